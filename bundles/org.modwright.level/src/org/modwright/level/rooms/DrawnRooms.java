package org.modwright.level.rooms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
import org.modwright.level.TooLargeException;
import org.modwright.level.Work;
import org.modwright.level.akev.Tile;
import org.modwright.level.faces.FaceIndex;

/** A room for each floor that a modder drew. One that is hollow-sided or too large becomes several, with portals. */
final class DrawnRooms {
    private static final int NONE = -1;

    /** Of a room without a portal. */
    private static final double USUAL_HEIGHT = 20;

    private static final double LEAST_HEIGHT = 10;

    /** How far before and behind a portal its rooms are looked for: first as OniSplit does, then across a gap. */
    private static final double[] PROBES = {1, 4};

    private static final double PROBE_HEIGHT = 2;
    private static final double WAIST = 10;
    private static final double SAMPLE_SPACING = 2;

    /** Pieces with the same family were drawn as one. */
    private record Member(Piece piece, int family) {}

    private record Pair(int first, int second) {
        static final Pair UNJOINED = new Pair(NONE, NONE);

        static Pair of(int a, int b) {
            return a == NONE || b == NONE || a == b ? UNJOINED : new Pair(Math.min(a, b), Math.max(a, b));
        }

        boolean isJoined() {
            return first != NONE;
        }
    }

    private final Scenery scenery;
    private final RoomModel model;
    private final List<Member> members = new ArrayList<>();
    private final Set<Integer> dividedFamilies = new HashSet<>();
    private final List<Floor> floors;
    private final FaceIndex floorIndex;
    private final List<Portal> portals = new ArrayList<>();

    DrawnRooms(Scenery scenery, RoomModel model) {
        this.scenery = scenery;
        this.model = model;
        model.floorQuads().forEach(quad -> addWithinLimit(quad, quad.face()));
        FaceIndex portalIndex = indexOf(model.portals().stream().map(portal -> Bounds.around(portal.outline())));
        for (List<Piece> triangles : model.floorTriangles()) {
            boolean isOne = isOnePolygon(triangles);
            TriangleMerger.merge(
                            triangles,
                            (from, to) -> bearsPortal(from, to, portalIndex) || (!isOne && isWalled(from, to)))
                    .forEach(piece -> addWithinLimit(piece, triangles.get(0).face()));
        }
        members.sort(Comparator.comparingInt(member -> member.piece.face()));
        Set<Integer> families = new HashSet<>();
        members.stream()
                .map(Member::family)
                .filter(family -> !families.add(family))
                .forEach(dividedFamilies::add);
        floors = members.stream()
                .map(Member::piece)
                .map(piece -> Floor.of(
                        piece.outline(), Outlines.planeThrough(piece.outline().get(0), piece.normal())))
                .toList();
        floorIndex = indexOf(floors.stream().map(floor -> floor.bounds().grownBy(Vector.Y.times(USUAL_HEIGHT))));
    }

    RoomPlan plan(Work work) throws TooLargeException {
        model.portals().forEach(this::join);
        Set<Pair> joined = new HashSet<>();
        portals.forEach(portal -> joined.add(new Pair(portal.first(), portal.second())));
        for (int room = 0; room < floors.size(); room++) {
            work.reached(room, floors.size());
            if (isDivided(room)) {
                joinToFamily(room, joined);
            }
        }
        Steps.clearKerbs(scenery, floors, work);
        return new RoomPlan(prisms(), portals, room -> GridPainter.paint(scenery, floors.get(room)), work);
    }

    /** Whether a mesh is one convex polygon, cut from corner to corner. A wall along such a cut is chance. */
    private static boolean isOnePolygon(List<Piece> triangles) {
        List<Vector> corners = triangles.stream()
                .flatMap(triangle -> triangle.outline().stream())
                .toList();
        return Outlines.hull(corners, triangles.get(0).normal()).size() == triangles.size() + 2;
    }

    private static FaceIndex indexOf(Stream<Bounds> boxes) {
        List<Bounds> all = boxes.toList();
        float[] corners = new float[6 * all.size()];
        for (int i = 0; i < all.size(); i++) {
            all.get(i).min().store(corners, 6 * i);
            all.get(i).max().store(corners, 6 * i + 3);
        }
        return new FaceIndex(corners, item -> true);
    }

    private void addWithinLimit(Piece piece, int family) {
        Bounds box = Bounds.around(piece.outline());
        Vector extent = box.max().minus(box.min());
        if (Grid.tilesAcross(Math.max(extent.x(), extent.z())) <= Tile.MOST_A_SIDE) {
            members.add(new Member(piece, family));
            return;
        }
        Plane cut =
                Outlines.planeThrough(box.min().plus(extent.times(0.5)), extent.x() > extent.z() ? Vector.X : Vector.Z);
        for (Plane side : List.of(cut, cut.flipped())) {
            addWithinLimit(
                    new Piece(Outlines.withoutStraightCorners(side.clip(piece.outline())), piece.face()), family);
        }
    }

    private boolean bearsPortal(Vector from, Vector to, FaceIndex portalIndex) {
        Vector along = to.minus(from).unitOr(Vector.X);
        Vector across = along.cross(Vector.Y);
        double length = to.minus(from).length();
        for (int index :
                portalIndex.meeting(Bounds.around(List.of(from, to)).grownBy(new Vector(1, PROBE_HEIGHT, 1)))) {
            Vector a = model.portals().get(index).outline().get(0).minus(from);
            Vector b = model.portals().get(index).outline().get(1).minus(from);
            double overlap = Math.min(length, Math.max(a.dot(along), b.dot(along)))
                    - Math.max(0, Math.min(a.dot(along), b.dot(along)));
            if (Math.abs(a.dot(across)) < 1 && Math.abs(b.dot(across)) < 1 && overlap > 1) {
                return true;
            }
        }
        return false;
    }

    /** Whether there is a wall all along. */
    private boolean isWalled(Vector from, Vector to) {
        Vector across = to.minus(from).cross(Vector.Y).unitOr(Vector.X);
        return Stream.of(0.5, 0.2, 0.8).allMatch(share -> isBlocked(between(from, to, share), across));
    }

    private boolean isBlocked(Vector point, Vector across) {
        Vector waist = point.plus(Vector.Y.times(WAIST));
        return scenery.blocks(waist.minus(across.times(Tile.WIDTH)), waist.plus(across.times(Tile.WIDTH)));
    }

    private static Vector between(Vector from, Vector to, double share) {
        return from.plus(to.minus(from).times(share));
    }

    private boolean isDivided(int room) {
        return dividedFamilies.contains(members.get(room).family);
    }

    private void join(Piece portal) {
        Vector from = portal.outline().get(0);
        Vector to = portal.outline().get(1);
        Vector across = to.minus(from).cross(Vector.Y).unitOr(Vector.X);
        Pair pair = pairAt(between(from, to, 0.5), across);
        List<Portal> parts = pair.isJoined() && !isDivided(pair.first) && !isDivided(pair.second)
                ? List.of(new Portal(portal.outline(), pair.first, pair.second))
                : portalsAlong(from, to, portal.outline().get(2).y() - to.y(), point -> pairAt(point, across));
        if (parts.isEmpty()) {
            model.leaveOut(portal, "that does not stand between two floors");
        } else if (parts.size() == 1 && pair.isJoined()) {
            portals.add(new Portal(portal.outline(), pair.first, pair.second));
        } else {
            portals.addAll(parts);
        }
    }

    private Pair pairAt(Vector point, Vector across) {
        Pair pair = Pair.UNJOINED;
        for (int i = 0; i < PROBES.length && !pair.isJoined(); i++) {
            Vector step = across.times(PROBES[i]);
            int[] before = roomsOver(point.minus(step));
            int[] behind = roomsOver(point.plus(step));
            // Floors may overlap at a portal, so the second best on either side may have to do.
            for (int at = 0; at < before.length * behind.length && !pair.isJoined(); at++) {
                pair = Pair.of(before[at / behind.length], behind[at % behind.length]);
            }
        }
        return pair;
    }

    /** The nearest floor first, and of those the one in which the point lies deepest. */
    private int[] roomsOver(Vector foot) {
        Vector point = foot.plus(Vector.Y.times(PROBE_HEIGHT));
        return Arrays.stream(floorIndex.meeting(new Bounds(point, point)))
                .filter(room -> floors.get(room).inset(point) >= 0)
                .filter(room -> heightOver(room, point) >= 0 && heightOver(room, point) <= USUAL_HEIGHT)
                .boxed()
                .sorted(Comparator.comparingLong((Integer room) -> Math.round(heightOver(room, point)))
                        .thenComparingDouble(room -> -floors.get(room).inset(point)))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private double heightOver(int room, Vector point) {
        return floors.get(room).plane().valueAt(point);
    }

    private void joinToFamily(int room, Set<Pair> joined) {
        Floor floor = floors.get(room);
        for (int edge = 0; edge < floor.outline().size(); edge++) {
            Vector out = floor.sides().get(edge).normal();
            Function<Vector, Pair> pairs = point -> Arrays.stream(roomsOver(point.plus(out.times(0.05))))
                    .filter(other -> other > room && members.get(other).family == members.get(room).family)
                    .filter(other -> Math.abs(heightOver(other, point)) < PROBE_HEIGHT)
                    .mapToObj(other -> new Pair(room, other))
                    .filter(pair -> !joined.contains(pair) && !isBlocked(point, out))
                    .findFirst()
                    .orElse(Pair.UNJOINED);
            Vector to = floor.outline().get((edge + 1) % floor.outline().size());
            portals.addAll(portalsAlong(floor.outline().get(edge), to, USUAL_HEIGHT, pairs));
        }
    }

    /** One for each stretch that has the same rooms on its sides, and whose ends do not differ much in height. */
    private static List<Portal> portalsAlong(Vector from, Vector to, double height, Function<Vector, Pair> pairs) {
        int count = (int) Math.ceil(to.minus(from).length() / SAMPLE_SPACING);
        double rise = Math.abs(to.y() - from.y()) / count;
        List<Portal> found = new ArrayList<>();
        Pair current = Pair.UNJOINED;
        int start = 0;
        for (int i = 0; i <= count; i++) {
            Pair pair = i == count ? Pair.UNJOINED : pairs.apply(between(from, to, (i + 0.5) / count));
            if (!pair.equals(current) || (i + 1 - start) * rise > height / 2) {
                if (current.isJoined()) {
                    List<Vector> corners = Portal.standingOn(
                            between(from, to, (double) start / count), between(from, to, (double) i / count), height);
                    found.add(new Portal(corners, current.first, current.second));
                }
                current = pair;
                start = i;
            }
        }
        return found;
    }

    /** A room is as high as its tallest portal. */
    private List<RoomPlan.Prism> prisms() {
        double[] tops = new double[floors.size()];
        Arrays.fill(tops, Double.NEGATIVE_INFINITY);
        for (Portal portal : portals) {
            tops[portal.first()] = Math.max(tops[portal.first()], portal.top());
            tops[portal.second()] = Math.max(tops[portal.second()], portal.top());
        }
        List<RoomPlan.Prism> prisms = new ArrayList<>();
        for (int room = 0; room < floors.size(); room++) {
            Floor floor = floors.get(room);
            double toPortal = tops[room] - floor.bounds().max().y();
            double height = toPortal < LEAST_HEIGHT ? USUAL_HEIGHT : toPortal;
            Bounds box = new Bounds(floor.bounds().min(), floor.bounds().max().plus(Vector.Y.times(height)));
            prisms.add(new RoomPlan.Prism(
                    floor, box, height * floor.plane().normal().y()));
        }
        return prisms;
    }
}
