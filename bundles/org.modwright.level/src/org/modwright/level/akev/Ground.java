package org.modwright.level.akev;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.oni.Limits;

/** The quads that one stands on, as the octree of any AKEV lists them. */
public final class Ground {
    public record Slope(Vector near, double degrees) {}

    /** A room that takes in the head of a steep ramp reaches this far under its platform. */
    private static final double MOST_RISE = 6;

    private static final double ROUNDING = 0.1;

    /** How far from its floor a character may be placed and still be meant to stand on it. */
    private static final double FOOTING = 4;

    /** Where a floor is sampled, on the way from its middle to each corner. */
    private static final double[] SHARES = {0.3, 0.6, 0.9};

    /** How far feet may be under the floor that they stand on. */
    private static final double SUNKEN = 2;

    /** The height of the smallest leaf. */
    private static final double COLUMN_STEP = 16;

    /** The cosine of 5 degrees. */
    private static final double LEVEL = 0.996;

    /** That of 80. */
    private static final double UPRIGHT = 0.17;

    /** A damaged file may put a point or a room at any height. */
    private static final int MOST_STEPS = 512;

    /** How far outside a room the ground that leads to it is looked for. */
    private static final double BESIDE = 3;

    private static final double LOWEST_RAMP = 8;
    private static final int SAMPLES_OF_A_SIDE = 12;

    private final StoredWorld world;

    public Ground(StoredWorld world) {
        this.world = world;
    }

    /** How far most of the drawn ground lies above the floors of a room, which are as low as the lowest ground in it. */
    public double riseOver(List<List<Vector>> floors) {
        double[] rises = floors.stream()
                .flatMap(floor -> samplesOf(floor).stream())
                .flatMapToDouble(point -> riseOver(point).stream())
                .sorted()
                .toArray();
        return rises.length == 0 ? 0 : Math.max(0, rises[rises.length / 2]);
    }

    private static List<Vector> samplesOf(List<Vector> floor) {
        Vector middle = floor.stream().reduce(Vector.ZERO, Vector::plus).times(1.0 / floor.size());
        List<Vector> samples = new ArrayList<>();
        for (Vector corner : floor) {
            for (double share : SHARES) {
                samples.add(middle.plus(corner.minus(middle).times(share)));
            }
        }
        return samples;
    }

    private OptionalDouble riseOver(Vector point) {
        return quadsNear(point, -ROUNDING, MOST_RISE)
                .filter(quad -> (world.flags(quad) & Gunk.UNDRAWN) == 0)
                .mapToDouble(quad -> riseOver(point, world.cornersOf(quad)))
                .filter(rise -> rise >= -ROUNDING && rise <= MOST_RISE)
                .max();
    }

    /** The lowest drawn ground in a room that is straight above or below a point. */
    public Optional<Vector> inLineWith(Vector point, Bounds room) {
        return DoubleStream.iterate(room.min().y(), y -> y <= room.max().y(), y -> y + MOST_RISE)
                .limit(MOST_STEPS)
                .mapToObj(y -> new Vector(point.x(), y, point.z()))
                .filter(start -> room.overshoot(start) <= 0)
                .flatMap(start -> riseOver(start).stream().mapToObj(rise -> start.plus(Vector.Y.times(rise))))
                .findFirst();
    }

    /** Whether anything solid that faces up lies under a point, however far, or just over it. */
    public boolean carries(Vector feet) {
        return DoubleStream.iterate(SUNKEN, rise -> feet.y() + rise >= -Limits.REACH, rise -> rise - COLUMN_STEP)
                .limit(MOST_STEPS)
                .anyMatch(rise -> quadsNear(feet, rise - COLUMN_STEP, rise)
                        .filter(quad -> (world.flags(quad) & Gunk.PASSABLE) == 0)
                        .mapToObj(world::cornersOf)
                        .anyMatch(corners -> riseOver(feet, corners) <= SUNKEN && upOf(corners) > 0));
    }

    private static double upOf(List<Vector> corners) {
        return Vector.normalOf(corners.get(0), corners.get(1), corners.get(2))
                .unitOr(Vector.ZERO)
                .y();
    }

    /** Whether the only solid ground at a point faces down, as a floor with a flipped normal does. */
    public boolean isUpsideDown(Vector feet) {
        return solidAt(feet, FOOTING).mapToDouble(Ground::upOf).max().orElse(0) < 0;
    }

    private Stream<List<Vector>> solidAt(Vector point, double reach) {
        return quadsNear(point, -reach, reach)
                .filter(quad -> (world.flags(quad) & Gunk.PASSABLE) == 0)
                .mapToObj(world::cornersOf)
                .filter(corners -> Math.abs(riseOver(point, corners)) <= reach);
    }

    /** A point just outside a room where a ramp faces down. The underside of a slab has a top close over it. */
    public Optional<Vector> flippedRampBeside(Bounds room) {
        return around(room, BESIDE)
                .filter(point -> solidAt(point, FOOTING).anyMatch(face -> isSlope(-upOf(face))))
                .filter(point -> solidAt(point, COLUMN_STEP / 2).noneMatch(face -> isSlope(upOf(face))))
                .findFirst();
    }

    private static boolean isSlope(double up) {
        return up >= Gunk.FLOOR_SLOPE && up < LEVEL;
    }

    /** A ramp at a room's edge that is too steep to be a floor. The end of a tilted slab is steep too, but low. */
    public Optional<Slope> tooSteepBeside(Bounds room) {
        return Stream.of(-BESIDE, 0.0, BESIDE)
                .flatMap(margin -> around(room, margin))
                .flatMap(point -> solidAt(point, COLUMN_STEP / 2)
                        .filter(face -> upOf(face) > UPRIGHT && upOf(face) < Gunk.FLOOR_SLOPE)
                        .filter(face -> Bounds.around(face).max().y()
                                        - Bounds.around(face).min().y()
                                >= LOWEST_RAMP)
                        .map(face -> new Slope(point, Math.toDegrees(Math.acos(upOf(face))))))
                .findFirst();
    }

    private static Stream<Vector> around(Bounds room, double margin) {
        Vector size = room.max().minus(room.min());
        Vector start = room.min().minus(new Vector(margin, 0, margin));
        double width = size.x() + 2 * margin;
        double depth = size.z() + 2 * margin;
        return IntStream.range(0, SAMPLES_OF_A_SIDE)
                .mapToDouble(sample -> (sample + 0.5) / SAMPLES_OF_A_SIDE)
                .boxed()
                .flatMap(share -> Stream.of(
                        new Vector(share * width, 0, 0),
                        new Vector(share * width, 0, depth),
                        new Vector(0, 0, share * depth),
                        new Vector(width, 0, share * depth)))
                .map(start::plus);
    }

    /** The two heights must be no farther apart than the smallest leaf is high. */
    private IntStream quadsNear(Vector point, double lowest, double highest) {
        return DoubleStream.of(lowest, highest)
                .mapToObj(rise -> world.leafAt(point.plus(Vector.Y.times(rise))))
                .distinct()
                .flatMapToInt(leaf -> leaf.stream().flatMap(this::quadsOf))
                .filter(world.quads::has);
    }

    private IntStream quadsOf(int leaf) {
        int run = world.leaves.get(leaf, Columns.QUAD_RUN);
        int start = Leaves.quadStart(run);
        return IntStream.range(start, Math.min(start + Leaves.quadCount(run), world.quadLists.length))
                .map(at -> world.quadLists[at]);
    }

    /** Not a number if the polygon is neither above nor below the point. */
    private static double riseOver(Vector point, List<Vector> corners) {
        for (int last = 2; last < corners.size(); last++) {
            Vector a = corners.get(0).minus(point);
            Vector b = corners.get(last - 1).minus(point);
            Vector c = corners.get(last).minus(point);
            double ofA = b.cross(c).y();
            double ofB = c.cross(a).y();
            double ofC = a.cross(b).y();
            double whole = ofA + ofB + ofC;
            if (ofA / whole >= 0 && ofB / whole >= 0 && ofC / whole >= 0) {
                return (ofA * a.y() + ofB * b.y() + ofC * c.y()) / whole;
            }
        }
        return Double.NaN;
    }
}
