package org.modwright.oni.environment;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE__BACK;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE__FRONT;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE__PLANE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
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
        Bounds box = new Bounds(
                Vector.of(room.getBoundingBox().getMin()),
                Vector.of(room.getBoundingBox().getMax()));
        List<Plane> limits = new ArrayList<>();
        if ((room.getFlags() & RoomFlag.STAIRS_VALUE) != 0) {
            Plane floor = Plane.at(room.getFloor(), 0);
            limits.add(floor.flipped());
            limits.add(new Plane(floor.normal(), floor.offset() - room.getHeight()));
        }
        List<List<Vector>> faces = new ArrayList<>();
        budget = MOST_NODES;
        walk(room.getTree(), limits, piece -> faces.addAll(Plane.facesWithin(box, piece)));
        return faces;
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
