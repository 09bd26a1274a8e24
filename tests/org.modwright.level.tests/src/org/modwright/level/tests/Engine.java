package org.modwright.level.tests;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.modwright.geometry.Vector;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.FaceTreeArray;
import org.modwright.oni.model.environment.Octree;
import org.modwright.oni.model.environment.OctreeLeafArray;
import org.modwright.oni.model.environment.OctreeNodeArray;
import org.modwright.oni.model.environment.PlaneArray;
import org.modwright.oni.model.environment.QuadArray;
import org.modwright.oni.model.environment.QuadCollisionArray;
import org.modwright.oni.model.environment.QuadTextureArray;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomArray;
import org.modwright.oni.model.environment.RoomNeighbourArray;
import org.modwright.oni.model.environment.RoomSideArray;
import org.modwright.oni.model.environment.RoomTreeArray;
import org.modwright.oni.model.environment.TransparencyTree;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.schema.layout.Link;

/** Uses an AKEV as the game does. It goes by the offsets of the format, and shares no code with the level bundle. */
final class Engine {
    static final int PORTAL = 0xE;
    static final int MARKER = 0xF;
    static final double MISS = Double.POSITIVE_INFINITY;

    /** The passage is the edge between two points. */
    record Passage(int from, int to, int quad, Vector start, Vector end) {}

    private record Spot(int room, int x, int z) {}

    final Environment world;
    final List<Room> rooms;
    final ByteBuffer quads;
    final ByteBuffer quadTextures;
    final ByteBuffer collision;
    final ByteBuffer transparency;
    final ByteBuffer nodes;
    final ByteBuffer leaves;
    final ByteBuffer faceTrees;
    final ByteBuffer roomTrees;
    final ByteBuffer sides;
    final ByteBuffer neighbours;
    final float[] points;
    final float[] planes;
    final int[] quadLists;
    final int[] roomLists;
    private final Map<Integer, int[]> grids = new HashMap<>();

    Engine(Environment world) {
        this.world = world;
        Octree octree = part(world.getOctree(), Octree.class);
        rooms = part(world.getRooms(), RoomArray.class).getRooms();
        quads = wrap(part(world.getQuads(), QuadArray.class).getQuads());
        quadTextures =
                wrap(part(world.getQuadTextures(), QuadTextureArray.class).getQuads());
        collision =
                wrap(part(world.getQuadCollision(), QuadCollisionArray.class).getQuads());
        transparency =
                wrap(part(world.getTransparencyTree(), TransparencyTree.class).getNodes());
        nodes = wrap(part(octree.getNodes(), OctreeNodeArray.class).getNodes());
        leaves = wrap(part(octree.getLeaves(), OctreeLeafArray.class).getLeaves());
        faceTrees = wrap(part(octree.getFaceTrees(), FaceTreeArray.class).getNodes());
        roomTrees = wrap(part(world.getRoomTrees(), RoomTreeArray.class).getNodes());
        sides = wrap(part(world.getRoomSides(), RoomSideArray.class).getSides());
        neighbours =
                wrap(part(world.getRoomNeighbours(), RoomNeighbourArray.class).getNeighbours());
        points = part(world.getPoints(), PointArray.class).getPositions();
        planes = part(world.getPlanes(), PlaneArray.class).getPlanes();
        quadLists = part(octree.getQuadLists(), IndexArray.class).getIndices();
        roomLists = part(octree.getRoomLists(), IndexArray.class).getIndices();
    }

    static <T extends EObject> T part(Link link, Class<T> type) {
        return link.target(type).orElseThrow();
    }

    private static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    int quadCount() {
        return quads.limit() / 56;
    }

    int flags(int quad) {
        return quads.getInt(56 * quad + 48);
    }

    List<Vector> corners(int quad) {
        return IntStream.range(0, (flags(quad) & 0x40) == 0 ? 4 : 3)
                .mapToObj(corner -> Vector.at(points, 3 * quads.getInt(56 * quad + 4 * corner)))
                .toList();
    }

    double area(int quad) {
        List<Vector> corners = corners(quad);
        return corners.get(2)
                        .minus(corners.get(0))
                        .cross(corners.get(corners.size() - 1).minus(corners.get(1)))
                        .length()
                / 2;
    }

    double value(int plane, Vector point) {
        int at = 4 * (plane & 0x7FFFFFFF);
        return (Vector.at(planes, at).dot(point) + planes[at + 3]) * (plane < 0 ? -1 : 1);
    }

    /** How many times the direction a ray goes until it meets a quad. */
    private double hit(int quad, Vector from, Vector direction) {
        int plane = collision.getInt(28 * quad);
        double distance = value(plane, from) / (value(plane, from) - value(plane, from.plus(direction)));
        if ((flags(quad) & MARKER) != 0 || !(distance >= 0 && distance < MISS)) {
            return MISS;
        }
        Vector point = from.plus(direction.times(distance));
        List<Vector> corners = corners(quad);
        for (int i = 0; i < corners.size(); i++) {
            Vector turn =
                    corners.get((i + 1) % corners.size()).minus(corners.get(i)).cross(point.minus(corners.get(i)));
            if (value(plane, turn) - value(plane, Vector.ZERO) < 0) {
                return MISS;
            }
        }
        return distance;
    }

    double castAgainstAll(Vector from, Vector direction) {
        return IntStream.range(0, quadCount())
                .mapToDouble(quad -> hit(quad, from, direction))
                .min()
                .orElse(MISS);
    }

    /** From leaf to leaf, by their neighbours. */
    double castThroughOctree(Vector from, Vector direction) {
        int leaf = leafAt(from);
        while (true) {
            int packed = leaves.getInt(36 * leaf + 28);
            int width = 16 << (packed >>> 27);
            double[] low = new double[3];
            double exit = MISS;
            int face = 0;
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = ((packed >> (18 - 9 * axis) & 511) - 255) * 16 - width;
                boolean rises = along(direction, axis) > 0;
                double distance =
                        Math.abs((low[axis] + (rises ? width : 0) - along(from, axis)) / along(direction, axis));
                if (distance < exit) {
                    exit = distance;
                    face = 2 * axis + (rises ? 1 : 0);
                }
            }
            int run = leaves.getInt(36 * leaf);
            double nearest = Arrays.stream(quadLists, run >>> 12, (run >>> 12) + (run & 0xFFF))
                    .mapToDouble(quad -> hit(quad, from, direction))
                    .min()
                    .orElse(MISS);
            int next = leaves.getInt(36 * leaf + 4 + 4 * face);
            if (nearest <= exit || next == -1) {
                return nearest;
            }
            Vector point = from.plus(direction.times(exit));
            int u = face < 2 ? 1 : 0;
            int v = face < 4 ? 2 : 1;
            leaf = leafAcross(next, (along(point, u) - low[u]) / width, (along(point, v) - low[v]) / width);
        }
    }

    private int leafAcross(int entry, double u, double v) {
        if (entry < 0) {
            return entry & 0x7FFFFFFF;
        }
        int right = u > 0.5 ? 1 : 0;
        int top = v > 0.5 ? 1 : 0;
        return leafAcross(faceTrees.getInt(16 * entry + 4 * (right + 2 * top)), 2 * u - right, 2 * v - top);
    }

    private static double along(Vector vector, int axis) {
        return axis == 0 ? vector.x() : axis == 1 ? vector.y() : vector.z();
    }

    int leafAt(Vector point) {
        double[] centre = new double[3];
        int entry = 0;
        for (double step = 2048; entry >= 0; step /= 2) {
            int child = 0;
            for (int axis = 0; axis < 3; axis++) {
                boolean isHigh = along(point, axis) > centre[axis];
                child += isHigh ? 1 << axis : 0;
                centre[axis] += isHigh ? step : -step;
            }
            entry = nodes.getInt(32 * entry + 4 * child);
        }
        return entry & 0x7FFFFFFF;
    }

    /** Of a point 1 unit above the feet. Sloped rooms come first, and then the nearest floor. */
    Optional<Integer> roomAt(Vector feet) {
        Vector point = feet.plus(Vector.Y);
        int run = leaves.getInt(36 * leafAt(point) + 32);
        int start = run >> 8 & 0xFFFF;
        return Arrays.stream(roomLists, start, start + (run & 0xFF))
                .filter(room -> holds(rooms.get(room), point))
                .boxed()
                .min(Comparator.comparingInt((Integer room) -> -(rooms.get(room).getFlags() & 1))
                        .thenComparingDouble(room ->
                                point.y() - rooms.get(room).getBoundingBox().getMin()[1]));
    }

    private boolean holds(Room room, Vector point) {
        double height = Vector.of(room.getFloor()).dot(point) + room.getFloor()[3];
        boolean isInside = (room.getFlags() & 1) == 0 || (height >= 0 && height <= room.getHeight());
        for (int node = room.getTree(); node != -1; ) {
            boolean isBehind = value(roomTrees.getInt(12 * node), point) <= 1.0 / 1024;
            node = roomTrees.getInt(12 * node + (isBehind ? 4 : 8));
            isInside &= isBehind || node != -1;
        }
        return isInside;
    }

    List<Passage> passagesOf(int room) {
        List<Passage> passages = new ArrayList<>();
        for (int side = rooms.get(room).getFirstSide(); side < rooms.get(room).getEndSide(); side++) {
            for (int at = sides.getInt(28 * side + 4); at < sides.getInt(28 * side + 8); at++) {
                int quad = neighbours.getInt(12 * at + 4);
                List<Vector> corners = corners(quad).stream()
                        .sorted(Comparator.comparingDouble(Vector::y))
                        .toList();
                if ((flags(quad) & PORTAL) != 0) {
                    passages.add(new Passage(room, neighbours.getInt(12 * at), quad, corners.get(0), corners.get(1)));
                }
            }
        }
        return passages;
    }

    int[] grid(int room) {
        return grids.computeIfAbsent(room, unread -> {
            ByteBuffer runs = wrap(rooms.get(room).getGrid());
            IntStream.Builder tiles = IntStream.builder();
            while (runs.hasRemaining()) {
                int first = runs.get() & 0xFF;
                IntStream.range(0, first < 16 ? runs.get() & 0xFF : first >> 4).forEach(tile -> tiles.add(first & 15));
            }
            return tiles.build().toArray();
        });
    }

    private Spot spotAt(int index, Vector point) {
        Room room = rooms.get(index);
        Vector within = point.minus(Vector.of(room.getBoundingBox().getMin())).times(1 / room.getTileSize());
        return new Spot(
                index,
                (int) Math.floor(within.x()) - room.getGridXOffset(),
                (int) Math.floor(within.z()) - room.getGridZOffset());
    }

    private boolean isWalkable(Spot spot) {
        Room room = rooms.get(spot.room);
        return spot.x >= 0
                && spot.z >= 0
                && spot.x < room.getGridXTiles()
                && spot.z < room.getGridZTiles()
                && grid(spot.room)[spot.z * room.getGridXTiles() + spot.x] < 8;
    }

    boolean isWalkable(Vector feet) {
        return roomAt(feet).filter(room -> isWalkable(spotAt(room, feet))).isPresent();
    }

    /** Tells which points can be walked to from one, tile by tile. */
    Predicate<Vector> reachedFrom(Vector start) {
        Map<Spot, List<Spot>> crossings = new HashMap<>();
        IntStream.range(0, rooms.size())
                .boxed()
                .flatMap(room -> passagesOf(room).stream())
                .forEach(passage -> {
                    Vector edge = passage.end.minus(passage.start);
                    for (double done = 0.5; done < edge.length(); done++) {
                        Vector point = passage.start.plus(edge.times(done / edge.length()));
                        crossings
                                .computeIfAbsent(spotAt(passage.from, point), first -> new ArrayList<>())
                                .add(spotAt(passage.to, point));
                    }
                });
        Set<Spot> reached = new HashSet<>();
        Deque<Spot> open = new ArrayDeque<>(List.of(spotAt(roomAt(start).orElseThrow(), start)));
        while (!open.isEmpty()) {
            Spot spot = open.pop();
            if (isWalkable(spot) && reached.add(spot)) {
                open.addAll(crossings.getOrDefault(spot, List.of()));
                for (int step : new int[] {-1, 1}) {
                    open.add(new Spot(spot.room, spot.x + step, spot.z));
                    open.add(new Spot(spot.room, spot.x, spot.z + step));
                }
            }
        }
        return end ->
                roomAt(end).filter(room -> reached.contains(spotAt(room, end))).isPresent();
    }
}
