package org.modwright.level.akev;

import java.util.Arrays;
import java.util.OptionalInt;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomFlag;

/** Chooses the room of a point as the game does, among those that the octree lists there. */
public final class RoomFinder {
    private static final int END = -1;
    private static final double TOLERANCE = 1.0 / 1024;

    /** How far beside a room a point still counts as in it, if it is in no other. */
    private static final double NEAR_MISS = 5;

    private final StoredWorld world;

    public RoomFinder(StoredWorld world) {
        this.world = world;
    }

    public OptionalInt roomAt(Vector point) {
        int[] listed = listedAt(point);
        OptionalInt exact = best(listed, point, TOLERANCE);
        return exact.isPresent() ? exact : best(listed, point, NEAR_MISS);
    }

    private OptionalInt best(int[] listed, Vector point, double slack) {
        OptionalInt best = OptionalInt.empty();
        for (int room : listed) {
            if (room >= 0
                    && room < world.rooms.size()
                    && holds(world.rooms.get(room), point, slack)
                    && (best.isEmpty() || isBetter(world.rooms.get(room), world.rooms.get(best.getAsInt()), point))) {
                best = OptionalInt.of(room);
            }
        }
        return best;
    }

    /** Stairs come first, then the nearest floor, and then the smallest room. */
    private static boolean isBetter(Room room, Room other, Vector point) {
        int order = Boolean.compare(StoredWorld.has(other, RoomFlag.STAIRS), StoredWorld.has(room, RoomFlag.STAIRS));
        order = order != 0 ? order : Double.compare(heightOver(room, point), heightOver(other, point));
        return (order != 0 ? order : Double.compare(volumeOf(room), volumeOf(other))) < 0;
    }

    private static double heightOver(Room room, Vector point) {
        return Math.abs(point.y() - room.getBoundingBox().getMin()[1]);
    }

    private static double volumeOf(Room room) {
        Bounds box = StoredWorld.boundsOf(room);
        Vector size = box.max().minus(box.min());
        return size.x() * size.y() * size.z();
    }

    private int[] listedAt(Vector point) {
        OptionalInt leaf = world.leafAt(point);
        if (leaf.isEmpty()) {
            return new int[0];
        }
        int run = world.leaves.get(leaf.getAsInt(), Columns.ROOM_RUN);
        int start = Math.min(Leaves.roomStart(run) % Leaves.ROOM_STARTS, world.roomLists.length);
        return Arrays.copyOfRange(
                world.roomLists, start, Math.min(start + Leaves.roomCount(run), world.roomLists.length));
    }

    /** Whether a point is in a room, or at most some slack beside it. */
    public boolean holds(Room room, Vector point, double slack) {
        Bounds box = StoredWorld.boundsOf(room).grownBy(new Vector(slack, TOLERANCE, slack));
        if (!(box.overshoot(point) <= 0)) {
            return false;
        }
        if (StoredWorld.has(room, RoomFlag.STAIRS)) {
            double height = Plane.at(room.getFloor(), 0).valueAt(point);
            if (height < 0 || height > room.getHeight()) {
                return false;
            }
        }
        Table tree = world.roomTrees;
        int node = room.getTree();
        for (int steps = 0; steps < tree.count() && tree.has(node); steps++) {
            if (!world.hasPlane(tree.get(node, Columns.ROOM_PLANE))) {
                return false;
            }
            Plane plane = world.plane(tree.get(node, Columns.ROOM_PLANE));
            boolean isOuterWall = tree.get(node, Columns.FRONT) == END
                    && Math.abs(plane.normal().y()) < Gunk.WALL_SLOPE;
            boolean isBehind = plane.valueAt(point) <= (isOuterWall ? slack : TOLERANCE);
            node = tree.get(node, isBehind ? Columns.BACK : Columns.FRONT);
            if (node == END) {
                return isBehind;
            }
        }
        return false;
    }
}
