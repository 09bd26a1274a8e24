package org.modwright.level.rooms;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.geometry.IntList;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Tile;
import org.modwright.level.faces.Shapes;

/**
 * Cuts a region in two where few ways cross for much that is parted: along walls, and so through doorways. The AI takes
 * it that all of a room can be reached from within, so a region that falls apart is always cut.
 */
final class RegionDivider {
    /** Ways cut, for the root of the smaller side's area. The middle of an open square has 1.4. */
    private static final double NARROW = 0.75;

    /** In tiles. Larger rooms would be allowed, but make each search slow. */
    private static final int WIDEST = 96;

    /** In spots, of a part that is cut off without need. */
    private static final int SMALLEST = 12;

    private static final int RIGHT_ANGLE = 90;
    private static final int WALL_DIRECTIONS = 2;

    private record Cut(Plane plane, double cost) {}

    private final Lattice lattice;
    private final Obstacles obstacles;
    private final Shapes shapes;

    /** For each spot, the latest turn in which it was in the region, or was reached. */
    private final int[] stamps;

    private final int[] bins;
    private final IntList reached = new IntList();
    private int turn;

    RegionDivider(Lattice lattice, Obstacles obstacles, Shapes shapes) {
        this.lattice = lattice;
        this.obstacles = obstacles;
        this.shapes = shapes;
        stamps = new int[lattice.count()];
        bins = new int[lattice.count()];
    }

    /** The two halves, or none if it makes one room. */
    List<Region> divide(Region region) {
        turn += 2;
        for (int spot : region.free()) {
            stamps[spot] = turn;
        }
        List<Vector> directions = directionsOf(region);
        Optional<Cut> cut = cheapest(directions.stream().flatMap(across -> cuts(region, across, SMALLEST)));
        if (cut.filter(found -> found.cost < NARROW || isWide(region)).isEmpty()) {
            int[] stray = smallestPart(region);
            if (stray.length == region.free().length) {
                return List.of();
            }
            cut = cheapest(directions.stream()
                            .flatMap(across -> cuts(region, across, 1).filter(each -> spares(each.plane, stray))))
                    .or(() -> cheapest(directions.stream().flatMap(across -> cuts(region, across, 1))));
        }
        Plane plane = cut.orElseThrow().plane;
        return List.of(behind(region, plane), behind(region, plane.flipped()));
    }

    private static Optional<Cut> cheapest(Stream<Cut> cuts) {
        return cuts.min(Comparator.comparingDouble(Cut::cost));
    }

    /** The axes, and the ways in which most other walls face, each with the way square to it. */
    List<Vector> directionsOf(Region region) {
        int[] votes = new int[RIGHT_ANGLE];
        int[] examples = new int[RIGHT_ANGLE];
        for (int spot : region.rim()) {
            int wall = obstacles.wallOn(spot);
            if (wall != Lattice.NONE && shapes.normal(wall, 0) != 0 && shapes.normal(wall, 2) != 0) {
                double degrees = Math.toDegrees(StrictMath.atan2(shapes.normal(wall, 2), shapes.normal(wall, 0)));
                int angle = Math.floorMod(Math.round(degrees), RIGHT_ANGLE);
                votes[angle]++;
                examples[angle] = wall;
            }
        }
        List<Vector> directions = new ArrayList<>(List.of(Vector.X, Vector.Z));
        IntStream.range(1, RIGHT_ANGLE)
                .filter(angle -> votes[angle] > 2)
                .boxed()
                .sorted(Comparator.comparingInt(angle -> -votes[angle]))
                .limit(WALL_DIRECTIONS)
                .map(angle -> new Vector(shapes.normal(examples[angle], 0), 0, shapes.normal(examples[angle], 2)))
                .map(facing -> facing.unitOr(Vector.X))
                .forEach(facing -> directions.addAll(List.of(facing, facing.cross(Vector.Y))));
        return directions;
    }

    double along(Vector direction, int spot) {
        return direction.x() * Footprint.middleOf(lattice.x(spot))
                + direction.z() * Footprint.middleOf(lattice.z(spot));
    }

    /** One for each tile's width along a direction, of those that leave some number of spots on either side. */
    private Stream<Cut> cuts(Region region, Vector across, int least) {
        // Off by a little, so that no spot lies on a cut.
        double origin = along(across, region.free()[0]) + (across.x() * across.z() == 0 ? 0 : Math.PI / 100);
        int first = 0;
        int last = 0;
        double alongX = across.x();
        double alongZ = across.z();
        // With this much more no value is negative, so a cast rounds it down, far faster than Math.floor.
        double start = (alongX + alongZ) / 2 - origin / Tile.WIDTH + 0.5 + Cube.REACH;
        for (int spot : region.free()) {
            int bin = (int) (alongX * lattice.x(spot) + alongZ * lattice.z(spot) + start) - Cube.REACH;
            bins[spot] = bin;
            first = Math.min(first, bin);
            last = Math.max(last, bin);
        }
        int[] spots = new int[last - first + 1];
        int[] ways = new int[spots.length];
        for (int spot : region.free()) {
            spots[bins[spot] - first]++;
            for (int way = Lattice.EAST; way <= Lattice.SOUTH; way += 2) {
                int next = lattice.neighbour(spot, way);
                if (next != Lattice.NONE && stamps[next] >= turn && bins[next] != bins[spot]) {
                    int lower = bins[next] < bins[spot] ? next : spot;
                    // It is free to cut behind a door, since the game ties a door to the portal that is near it.
                    boolean leavesDoor = obstacles.isInDoor(lower) && !obstacles.isInDoor(spot + next - lower);
                    ways[bins[lower] - first] += leavesDoor ? 0 : 1;
                }
            }
        }
        List<Cut> cuts = new ArrayList<>();
        int behind = 0;
        for (int bin = 0, next = 1; next < spots.length; next++) {
            if (spots[next] > 0) {
                behind += spots[bin];
                int smaller = Math.min(behind, region.free().length - behind);
                if (smaller >= least) {
                    double place = origin + (first + (bin + next) / 2.0) * Tile.WIDTH;
                    cuts.add(new Cut(new Plane(across, -place), (ways[bin] + 1) / Math.sqrt(smaller)));
                }
                bin = next;
            }
        }
        return cuts.stream();
    }

    private boolean isWide(Region region) {
        return Stream.of(Vector.X, Vector.Z).anyMatch(axis -> {
            DoubleSummaryStatistics extent = Arrays.stream(region.free())
                    .mapToDouble(spot -> along(axis, spot))
                    .summaryStatistics();
            return extent.getMax() - extent.getMin() > WIDEST * Tile.WIDTH;
        });
    }

    /** Of the parts between which no way leads within the region. */
    private int[] smallestPart(Region region) {
        int[] smallest = region.free();
        for (int seed : region.free()) {
            if (stamps[seed] == turn) {
                stamps[seed]++;
                lattice.flood(seed, reached, spot -> stamps[spot] == turn && ++stamps[spot] > turn);
                smallest = reached.size() < smallest.length ? reached.toArray() : smallest;
            }
        }
        return smallest;
    }

    /** Whether a plane passes just by some spots. */
    private boolean spares(Plane plane, int[] spots) {
        DoubleSummaryStatistics values =
                Arrays.stream(spots).mapToDouble(spot -> valueAt(plane, spot)).summaryStatistics();
        return (values.getMin() > 0 && values.getMin() < 2 * Tile.WIDTH)
                || (values.getMax() < 0 && values.getMax() > -2 * Tile.WIDTH);
    }

    private double valueAt(Plane plane, int spot) {
        return along(plane.normal(), spot) + plane.offset();
    }

    private Region behind(Region region, Plane cut) {
        List<Plane> cuts = Stream.concat(region.cuts().stream(), Stream.of(cut)).toList();
        return new Region(region.plane(), behind(region.free(), cut), behind(region.rim(), cut), cuts);
    }

    /** A spot on the plane goes with one of its two sides. */
    private int[] behind(int[] spots, Plane cut) {
        Vector normal = cut.normal();
        double bias = normal.x() > 0 || (normal.x() == 0 && normal.z() > 0) ? 1e-7 : -1e-7;
        IntList kept = new IntList(spots.length / 2);
        for (int spot : spots) {
            if (valueAt(cut, spot) + bias < 0) {
                kept.add(spot);
            }
        }
        return kept.toArray();
    }
}
