package org.modwright.level.rules;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Rule;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Gunk;
import org.modwright.level.akev.Leaves;
import org.modwright.level.akev.RoomFinder;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.akev.Tile;
import org.modwright.oni.environment.PathGrids;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomFlag;

/** The grid, the box and the passages of each room, and whether the octree has it. */
final class RoomCheck extends Coverage {
    private static final int END = -1;

    /** How far a room may reach beyond its box. */
    private static final double SLACK = 1;

    /** The nodes of one room's tree that are looked at, since they may be shared many times over. */
    private static final int MOST_NODES = 600;

    private record Passage(int from, int to, int quad) {}

    private final Breaches breaches;
    private int index;
    private int nodesLeft;

    RoomCheck(StoredWorld world, int[] nodes, Breaches breaches) {
        super(world, nodes);
        this.breaches = breaches;
    }

    void check(boolean hasOctree) {
        Map<Passage, Integer> passages = new LinkedHashMap<>();
        for (index = 0; index < world.rooms.size(); index++) {
            Room room = room();
            checkGrid(room);
            checkBounds(room);
            float[] box = Arrays.copyOf(room.getBoundingBox().getMin(), 6);
            System.arraycopy(room.getBoundingBox().getMax(), 0, box, 3, 3);
            Cube gap = hasOctree ? gapIn(box, false) : null;
            if (gap != null) {
                report(WorldRules.ROOM_UNLISTED, () -> "is missing from the octree in " + gap);
            }
            for (int row : world.neighboursOf(room)) {
                int other = world.neighbours.get(row, Columns.NEIGHBOUR_ROOM);
                passages.putIfAbsent(new Passage(index, other, world.neighbours.get(row, Columns.PORTAL)), row);
            }
        }
        checkPassages(passages);
    }

    private Room room() {
        return world.rooms.get(index);
    }

    private void checkGrid(Room room) {
        int width = room.getGridXTiles();
        int depth = room.getGridZTiles();
        byte[] runs = Objects.requireNonNullElse(room.getGrid(), new byte[0]);
        if (Math.max(width, depth) > Tile.MOST_A_SIDE) {
            report(
                    WorldRules.GRID_TOO_LARGE,
                    () -> "has a grid of " + width + " by " + depth + " tiles, but the game handles " + Tile.MOST_A_SIDE
                            + " each way");
            return;
        }
        if (runs.length == 0) {
            return;
        }
        byte[] tiles = PathGrids.expand(runs);
        if (width < 0 || tiles.length != (long) width * depth) {
            report(
                    WorldRules.GRID_LENGTH,
                    () -> "has a grid of " + width + " by " + depth + " tiles, but its data make " + tiles.length);
        }
        for (byte tile : tiles) {
            if (tile > Tile.IMPASSABLE.value()) {
                report(WorldRules.BAD_TILE, () -> "has a tile of value " + tile + ", but the highest is 9");
                break;
            }
        }
        Bounds box = StoredWorld.boundsOf(room);
        if (!covers(
                        room.getGridXOffset(),
                        width,
                        room.getTileSize(),
                        box.max().x() - box.min().x())
                || !covers(
                        room.getGridZOffset(),
                        depth,
                        room.getTileSize(),
                        box.max().z() - box.min().z())) {
            report(WorldRules.WRONG_BOUNDS, () -> "has a grid that does not cover its box");
        }
    }

    private static boolean covers(int offset, int tiles, double tileSize, double extent) {
        return offset <= 0 && (offset + (double) tiles) * tileSize >= extent - SLACK;
    }

    /** No part of a wall that is built around the box may be in the room. Above and below, the box is its limit. */
    private void checkBounds(Room room) {
        Bounds box = StoredWorld.boundsOf(room).grownBy(new Vector(SLACK, 0, SLACK));
        Vector low = box.min();
        Vector size = box.max().minus(low);
        Vector up = Vector.Y.times(size.y());
        List<Vector> feet = List.of(
                low, low.plus(Vector.X.times(size.x())), box.max().minus(up), low.plus(Vector.Z.times(size.z())));
        for (int side = 0; side < feet.size(); side++) {
            Vector from = feet.get(side);
            Vector to = feet.get((side + 1) % feet.size());
            nodesLeft = MOST_NODES;
            if (isPartlyInside(room.getTree(), List.of(from, to, to.plus(up), from.plus(up)))) {
                report(WorldRules.WRONG_BOUNDS, () -> "reaches beyond its box");
                return;
            }
        }
    }

    private boolean isPartlyInside(int node, List<Vector> wall) {
        if (nodesLeft-- <= 0) {
            return false;
        }
        Plane plane = world.plane(world.roomTrees.get(node, Columns.ROOM_PLANE));
        int back = world.roomTrees.get(node, Columns.BACK);
        int front = world.roomTrees.get(node, Columns.FRONT);
        List<Vector> behind = plane.clip(wall);
        if (behind.size() > 2 && (back == END || isPartlyInside(back, behind))) {
            return true;
        }
        List<Vector> before = front == END ? List.of() : plane.flipped().clip(wall);
        return before.size() > 2 && isPartlyInside(front, before);
    }

    private void checkPassages(Map<Passage, Integer> passages) {
        Map<Integer, Passage> firstOfQuad = new HashMap<>();
        passages.forEach((passage, row) -> {
            Supplier<String> name = () -> "the passage from room " + passage.from + " to room " + passage.to;
            if (StoredWorld.has(world.rooms.get(passage.from), RoomFlag.ROOM)
                    && !StoredWorld.has(world.rooms.get(passage.to), RoomFlag.ROOM)) {
                breaches.add(
                        WorldRules.DEAD_NEIGHBOUR,
                        world.neighbours,
                        row,
                        () -> name.get() + " leads to a room without flag 4");
            }
            Passage first = firstOfQuad.computeIfAbsent(passage.quad, quad -> passage);
            String flaw = flawOf(passage, first, passages.keySet());
            if (flaw != null) {
                breaches.add(WorldRules.BAD_PORTAL, world.neighbours, row, () -> name.get() + " " + flaw);
            }
        });
    }

    /** @param first the first that goes through the same quad */
    private @Nullable String flawOf(Passage passage, Passage first, Set<Passage> all) {
        if ((world.flags(passage.quad) & Gunk.PORTAL) == 0) {
            return "goes through quad " + passage.quad + ", which has none of Ghost, StairsUp and StairsDown";
        }
        if (passage.from == passage.to) {
            return "leads nowhere";
        }
        if (!all.contains(new Passage(passage.to, passage.from, passage.quad))) {
            return "has no twin that leads back";
        }
        if (!passage.equals(first) && (passage.from != first.to || passage.to != first.from)) {
            return "shares quad " + passage.quad + " with rooms " + first.from + " and " + first.to;
        }
        List<Vector> base = world.baseOf(passage.quad);
        boolean hasWidth = base.get(0).x() != base.get(1).x()
                || base.get(0).z() != base.get(1).z();
        return hasWidth
                ? null
                : "has no width, since the two lowest corners of quad " + passage.quad + " are on one spot";
    }

    @Override
    boolean isListedIn(int leaf) {
        int run = world.leaves.get(leaf, Columns.ROOM_RUN);
        return Leaves.roomCount(run) > 0 && holds(world.roomLists, Leaves.roomStart(run), Leaves.roomCount(run), index);
    }

    /** By the middle of what the cube and the box have in common. */
    @Override
    boolean reachesInto(Cube cube) {
        float[] middle = new float[3];
        for (int axis = 0; axis < 3; axis++) {
            float low = Math.max(room().getBoundingBox().getMin()[axis], cube.middle(axis) - cube.width() / 2f);
            float high = Math.min(room().getBoundingBox().getMax()[axis], cube.middle(axis) + cube.width() / 2f);
            middle[axis] = (low + high) / 2;
        }
        return new RoomFinder(world).holds(room(), Vector.of(middle), 0);
    }

    private void report(Rule rule, Supplier<String> words) {
        breaches.addRoom(rule, world, index, words);
    }
}
