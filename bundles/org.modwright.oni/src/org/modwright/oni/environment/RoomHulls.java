package org.modwright.oni.environment;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE__BACK;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE__FRONT;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE__PLANE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.PlaneArray;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomFlag;
import org.modwright.oni.model.environment.RoomTreeArray;
import org.modwright.oni.scene.LinkTargets;

/** The shapes of rooms. A file has only the planes that tell whether a point is inside one. */
public final class RoomHulls {
    /** Ends the walk of a tree that leads in a circle. */
    private static final int MOST_NODES = 200;

    /** Of the normal of a floor. */
    private static final double LEAST_RISE = 0.1;

    private static final int LEAF = -1;

    private final float[] planes;
    private final Rows nodes;
    private int budget;

    public RoomHulls(Environment world, LinkTargets targets) {
        planes = targets.find(world.getPlanes(), PlaneArray.class)
                .map(PlaneArray::getPlanes)
                .orElse(new float[0]);
        nodes = Rows.of(
                targets.find(world.getRoomTrees(), RoomTreeArray.class).map(RoomTreeArray::getNodes), ROOM_TREE_NODE);
    }

    /** The faces of its convex pieces, each counter-clockwise from inside, so that a floor faces up. */
    public List<List<Vector>> facesOf(Room room) {
        return piecesOf(room).stream()
                .flatMap(piece -> Plane.facesWithin(boxOf(room), piece).stream())
                .toList();
    }

    private static Bounds boxOf(Room room) {
        return Meshes.bounds(room.getBoundingBox());
    }

    /** Each as its planes, which face out. */
    private List<List<Plane>> piecesOf(Room room) {
        List<Plane> limits = new ArrayList<>();
        if ((room.getFlags() & RoomFlag.STAIRS_VALUE) != 0) {
            Plane floor = Plane.at(room.getFloor(), 0);
            limits.add(floor.flipped());
            limits.add(new Plane(floor.normal(), floor.offset() - room.getHeight()));
        }
        List<List<Plane>> pieces = new ArrayList<>();
        budget = MOST_NODES;
        walk(room.getTree(), limits, pieces::add);
        return pieces;
    }

    /** One for each of its convex pieces. */
    public List<List<Vector>> floorsOf(Room room) {
        return piecesOf(room).stream()
                .flatMap(piece -> floorOf(boxOf(room), piece).stream())
                .toList();
    }

    /** Where a tilted floor meets the bottom of the box, a piece has several. The largest is then extended under all of it. */
    private static Optional<List<Vector>> floorOf(Bounds box, List<Plane> piece) {
        List<List<Vector>> floors = Plane.facesWithin(box, piece).stream()
                .filter(RoomHulls::isFloor)
                .toList();
        Optional<List<Vector>> largest = floors.stream()
                .max(Comparator.comparingDouble(face -> normalOf(face).y()));
        if (floors.size() < 2) {
            return largest;
        }
        Vector up = normalOf(largest.orElseThrow()).unitOr(Vector.Y);
        List<Plane> others = piece.stream()
                .filter(plane -> plane.normal().y() >= -LEAST_RISE)
                .toList();
        Plane bottom = new Plane(up.times(-1), up.dot(largest.orElseThrow().get(0)));
        Bounds deeper = new Bounds(
                box.min().minus(Vector.Y.times(box.max().minus(box.min()).length())), box.max());
        return Plane.facesWithin(deeper, with(others, bottom)).stream()
                .filter(RoomHulls::isFloor)
                .max(Comparator.comparingDouble(face -> normalOf(face).y()));
    }

    public static boolean isFloor(List<Vector> face) {
        return normalOf(face).unitOr(Vector.X).y() > LEAST_RISE;
    }

    /** As long as twice its area. */
    private static Vector normalOf(List<Vector> face) {
        return IntStream.range(2, face.size())
                .mapToObj(i -> Vector.normalOf(face.get(0), face.get(i - 1), face.get(i)))
                .reduce(Vector.ZERO, Vector::plus);
    }

    private void walk(int node, List<Plane> limits, Consumer<List<Plane>> pieces) {
        int index = nodes.has(node) ? nodes.integer(node, ROOM_TREE_NODE__PLANE) : Integer.MAX_VALUE;
        if (budget-- <= 0 || (index & Integer.MAX_VALUE) >= planes.length / 4) {
            return;
        }
        Plane stored = Plane.at(planes, 4 * (index & Integer.MAX_VALUE));
        Plane plane = index < 0 ? stored.flipped() : stored;
        int back = nodes.integer(node, ROOM_TREE_NODE__BACK);
        if (back == LEAF) {
            pieces.accept(with(limits, plane));
        } else {
            walk(back, with(limits, plane), pieces);
        }
        walk(nodes.integer(node, ROOM_TREE_NODE__FRONT), with(limits, plane.flipped()), pieces);
    }

    private static List<Plane> with(List<Plane> planes, Plane more) {
        return Stream.concat(planes.stream(), Stream.of(more)).toList();
    }
}
