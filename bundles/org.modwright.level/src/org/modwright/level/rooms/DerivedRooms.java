package org.modwright.level.rooms;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.IntList;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
import org.modwright.level.TooLargeException;
import org.modwright.level.Work;
import org.modwright.level.akev.Tile;
import org.modwright.level.faces.Shapes;

/**
 * Rooms for a level that has none: the walkable floor is sampled, gathered into planes, and cut up at its narrows. Grids
 * and portals come from the same samples, so wherever one can walk, the AI finds a way.
 */
final class DerivedRooms {
    /** How far above or below the plane of a room its floor may lie. */
    private static final double UNEVENNESS = 2;

    /** How far a room reaches beyond its free floor, where there is more under something. */
    private static final double RIM = 8 * Tile.WIDTH;

    private static final double HEIGHT = 40;

    /** How far from its plane a room's grid follows the floor of other rooms, just beyond a portal. */
    private static final double GRID_REACH = 12;

    private final Scenery scenery;
    private final Lattice lattice;
    private final Obstacles obstacles;
    private final RegionDivider divider;

    DerivedRooms(Scenery scenery, Work work) throws TooLargeException {
        this.scenery = scenery;
        lattice = new Lattice(scenery, work);
        obstacles = new Obstacles(scenery, lattice, work);
        divider = new RegionDivider(lattice, obstacles, scenery.shapes());
    }

    RoomPlan plan(Work work) throws TooLargeException {
        List<Region> rooms = new ArrayList<>();
        int[] roomOfSpot = new int[lattice.count()];
        Arrays.fill(roomOfSpot, Lattice.NONE);
        Deque<Region> waiting = new ArrayDeque<>(planes());
        int done = 0;
        while (!waiting.isEmpty()) {
            work.reached(done, lattice.count());
            Region region = waiting.pop();
            List<Region> halves = divider.divide(region);
            halves.forEach(waiting::push);
            if (halves.isEmpty()) {
                Arrays.stream(region.free()).forEach(spot -> roomOfSpot[spot] = rooms.size());
                rooms.add(region);
                done += region.free().length;
            }
        }
        List<RoomPlan.Prism> prisms = work.map(rooms.size(), room -> prismOf(rooms.get(room)));
        Steps.clearKerbs(scenery, prisms.stream().map(RoomPlan.Prism::floor).toList(), work);
        return new RoomPlan(
                prisms,
                PortalFinder.find(lattice, roomOfSpot),
                room -> gridOf(rooms.get(room), prisms.get(room).box()),
                work);
    }

    /** Level floors first. Those of one height are one region even if they do not touch, so that no rooms overlap. */
    private List<Region> planes() {
        Map<Plane, IntList> planes = new LinkedHashMap<>();
        boolean[] isTaken = new boolean[lattice.count()];
        IntList reached = new IntList();
        for (boolean wantsLevel : new boolean[] {true, false}) {
            for (int seed = 0; seed < isTaken.length; seed++) {
                if (!isTaken[seed] && obstacles.isFree(seed) && isLevel(seed) == wantsLevel) {
                    Plane plane = planeAt(seed);
                    isTaken[seed] = true;
                    lattice.flood(seed, reached, spot -> {
                        boolean joins = !isTaken[spot] && Math.abs(lattice.heightOver(spot, plane)) <= UNEVENNESS;
                        isTaken[spot] |= joins;
                        return joins;
                    });
                    planes.computeIfAbsent(plane, fresh -> new IntList()).addAll(reached.toArray());
                }
            }
        }
        List<Region> regions = new ArrayList<>();
        planes.forEach((plane, spots) -> regions.add(new Region(
                plane,
                Arrays.stream(spots.toArray()).filter(obstacles::isFree).toArray(),
                Arrays.stream(spots.toArray())
                        .filter(spot -> !obstacles.isFree(spot))
                        .toArray(),
                List.of())));
        return regions;
    }

    private boolean isLevel(int spot) {
        return Math.abs(scenery.shapes().normal(lattice.face(spot), 1)) >= Floor.LEVEL;
    }

    private Plane planeAt(int spot) {
        if (isLevel(spot)) {
            return new Plane(Vector.Y, 0.0 - Math.round(lattice.height(spot)));
        }
        Plane plane = scenery.shapes().plane(lattice.face(spot));
        return plane.normal().y() < 0 ? plane.flipped() : plane;
    }

    private RoomPlan.Prism prismOf(Region region) {
        DoubleSummaryStatistics xs = extent(Vector.X, region.free());
        DoubleSummaryStatistics zs = extent(Vector.Z, region.free());
        int[] spots = IntStream.concat(
                        Arrays.stream(region.free()),
                        Arrays.stream(region.rim())
                                .filter(spot -> isNear(divider.along(Vector.X, spot), xs))
                                .filter(spot -> isNear(divider.along(Vector.Z, spot), zs)))
                .toArray();
        Vector up = region.plane().normal();
        double lowest = Arrays.stream(spots)
                .mapToDouble(spot -> lowestOver(spot, region.plane()))
                .min()
                .orElseThrow();
        Plane bottom = new Plane(up, region.plane().offset() - lowest * up.y());
        double margin = RIM + Tile.WIDTH;
        List<Vector> outline = List.of(
                on(bottom, xs.getMin() - margin, zs.getMin() - margin),
                on(bottom, xs.getMin() - margin, zs.getMax() + margin),
                on(bottom, xs.getMax() + margin, zs.getMax() + margin),
                on(bottom, xs.getMax() + margin, zs.getMin() - margin));
        List<Plane> limits = new ArrayList<>(region.cuts());
        for (Vector direction : divider.directionsOf(region).stream().limit(4).toList()) {
            DoubleSummaryStatistics extent = extent(direction, spots);
            double half = (Math.abs(direction.x()) + Math.abs(direction.z())) * Tile.WIDTH / 2;
            limits.add(new Plane(direction, -extent.getMax() - half));
            limits.add(new Plane(direction, -extent.getMin() + half).flipped());
        }
        for (Plane limit : limits) {
            outline = limit.clip(outline);
        }
        Floor floor = Floor.of(Outlines.withoutStraightCorners(outline), bottom);
        // A slope wins over a level room that holds the same point, so it must not reach up into one.
        double height = floor.isSloped() ? Obstacles.HEADROOM : HEIGHT;
        Vector min = floor.bounds().min();
        Bounds box = new Bounds(
                new Vector(snapped(min.x()), min.y(), snapped(min.z())),
                floor.bounds().max().plus(Vector.Y.times(height)));
        return new RoomPlan.Prism(floor, box, height * up.y());
    }

    /** How far above a plane the floor is in the lowest corner of a spot. */
    private double lowestOver(int spot, Plane plane) {
        Vector up = plane.normal();
        Shapes shapes = scenery.shapes();
        int face = lattice.face(spot);
        double tilt = Math.abs(shapes.normal(face, 0) / shapes.normal(face, 1) - up.x() / up.y())
                + Math.abs(shapes.normal(face, 2) / shapes.normal(face, 1) - up.z() / up.y());
        double drop = tilt * Tile.WIDTH / 2;
        return up.y() == 1
                ? lattice.heightOver(spot, plane) - Math.min(drop, lattice.height(spot) - shapes.min(face, 1))
                : lattice.heightOver(spot, plane) - drop - Footprint.SHIFT;
    }

    private static double snapped(double coordinate) {
        return Footprint.squareOf(coordinate) * Tile.WIDTH;
    }

    private DoubleSummaryStatistics extent(Vector direction, int[] spots) {
        return Arrays.stream(spots)
                .mapToDouble(spot -> divider.along(direction, spot))
                .summaryStatistics();
    }

    private static boolean isNear(double value, DoubleSummaryStatistics extent) {
        return value >= extent.getMin() - RIM && value <= extent.getMax() + RIM;
    }

    private static Vector on(Plane plane, double x, double z) {
        return new Vector(
                x, -plane.valueAt(new Vector(x, 0, z)) / plane.normal().y(), z);
    }

    /** Clear are the room's own spots, and those that lead on from them. */
    private Grid gridOf(Region region, Bounds box) {
        Grid grid = new Grid(box);
        int west = Footprint.squareOf(box.min().x());
        int north = Footprint.squareOf(box.min().z());
        IntList reached = new IntList();
        reached.addAll(region.free());
        Arrays.stream(region.free())
                .forEach(spot -> grid.set(lattice.x(spot) - west, lattice.z(spot) - north, Tile.CLEAR));
        DoubleFunction<IntPredicate> within = reach -> spot -> {
            boolean joins = obstacles.isFree(spot)
                    && grid.is(lattice.x(spot) - west, lattice.z(spot) - north, Tile.DANGER)
                    && Math.abs(lattice.heightOver(spot, region.plane())) <= reach;
            if (joins) {
                grid.set(lattice.x(spot) - west, lattice.z(spot) - north, Tile.CLEAR);
            }
            return joins;
        };
        // A grid is flat, so if it followed a ramp any farther, what is up there would seem to be on the room's floor.
        lattice.spread(reached, Grid.MARGIN, within.apply(GRID_REACH));
        lattice.spread(reached, within.apply(Lattice.STEP));
        for (int z = -Grid.MARGIN; z <= grid.lastZ(); z++) {
            for (int x = -Grid.MARGIN; x <= grid.lastX(); x++) {
                if (grid.is(x, z, Tile.DANGER) && isWalledIn(west + x, north + z, region.plane())) {
                    grid.set(x, z, Tile.IMPASSABLE);
                }
            }
        }
        grid.addMargins();
        return grid;
    }

    /** Whether what keeps one out of a square is something in the way, rather than a drop. */
    private boolean isWalledIn(int x, int z, Plane plane) {
        for (int spot = lattice.firstIn(x, z); spot < lattice.endIn(x, z); spot++) {
            double height = lattice.heightOver(spot, plane);
            if (height < Obstacles.HEADROOM && height > (obstacles.isBlocked(spot) ? -GRID_REACH : Lattice.STEP)) {
                return true;
            }
        }
        return false;
    }
}
