package org.modwright.level.tests;

import static org.modwright.level.tests.Site.at;
import static org.modwright.level.tests.Site.floor;
import static org.modwright.level.tests.Site.wall;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.oni.model.terms.GunkFlag;

/**
 * Two storeys of chambers, turned and moved anywhere in the world, with doorways here and there, crates, a ramp, and
 * shards of any shape and slope above it all. It knows by itself which chambers are joined.
 */
final class RandomBuilding {
    enum Rooms {
        QUADS,
        TRIANGLES,
        DERIVED
    }

    private static final int SIDE = 3;
    private static final double HEIGHT = 40;
    private static final double STOREY = 50;
    private static final double HALF_DOOR = 11;
    private static final double RAMP = 100;

    final Site site = new Site();

    /** The middle of each chamber, which is kept free. */
    final List<Vector> middles = new ArrayList<>();

    /** Anywhere on a floor, but not under a crate or in a wall. */
    final List<Vector> floorPoints = new ArrayList<>();

    /** The middle of each crate. */
    final List<Vector> crates = new ArrayList<>();

    /** For each chamber, a number that those joined to it share. */
    final int[] zones = IntStream.range(0, 2 * SIDE * SIDE).toArray();

    private final Random random;
    private final Matrix toWorld;
    private final double[] xs;
    private final double[] zs;
    private final List<List<Vector>> floors = new ArrayList<>();
    private final List<List<Vector>> portals = new ArrayList<>();

    RandomBuilding(long seed, Rooms rooms) {
        random = new Random(seed * 7919);
        double turn = seed % 3 == 0 ? 0 : random.nextDouble(360);
        Vector origin = seed == 0
                ? Vector.ZERO
                : at(random.nextInt(-3000, 3000), random.nextDouble(-3000, 3000), random.nextDouble(-3000, 3000));
        toWorld = Matrix.of(1, Rotation.about(Vector.Y, turn), origin);
        xs = cuts();
        zs = cuts();
        for (int chamber = 0; chamber < zones.length; chamber++) {
            addChamber(chamber);
        }
        addRamp();
        addShards();
        switch (rooms) {
            case QUADS -> Stream.concat(floors.stream(), portals.stream()).forEach(site::room);
            case TRIANGLES -> site.triangulatedRooms(floors).triangulatedRooms(portals);
            case DERIVED -> {}
        }
    }

    private double[] cuts() {
        double[] cuts = new double[SIDE + 1];
        for (int i = 1; i <= SIDE; i++) {
            cuts[i] = cuts[i - 1] + random.nextDouble(80, 130);
        }
        return cuts;
    }

    private List<Vector> placed(List<Vector> corners) {
        return corners.stream().map(toWorld::apply).toList();
    }

    private void addChamber(int chamber) {
        int column = chamber % SIDE;
        int row = chamber / SIDE % SIDE;
        double y = chamber < SIDE * SIDE ? 0 : STOREY;
        double west = xs[column];
        double east = xs[column + 1];
        double north = zs[row];
        double south = zs[row + 1];
        addFloor(floor(west, north, east, south, y));
        middles.add(toWorld.apply(at((west + east) / 2, y, (north + south) / 2)));
        addCrate(at(west + 22, y, north + 22));
        for (int i = 0; i < 20; i++) {
            floorPoints.add(toWorld.apply(
                    at(random.nextDouble(west + 34, east - 7), y, random.nextDouble(north + 7, south - 7))));
        }
        // The ramp leaves the first chamber of the lower storey to the west, and comes back to the last row above.
        boolean opensToRamp = chamber == 0 || chamber == SIDE * SIDE + SIDE * (SIDE - 1);
        addWall(at(west, y, north), at(west, y, south), opensToRamp || (column > 0 && mayJoin(chamber, chamber - 1)));
        addWall(at(west, y, north), at(east, y, north), row > 0 && mayJoin(chamber, chamber - SIDE));
        if (column == SIDE - 1) {
            addWall(at(east, y, north), at(east, y, south), false);
        }
        if (row == SIDE - 1) {
            addWall(at(west, y, south), at(east, y, south), false);
        }
    }

    private void addFloor(List<Vector> corners) {
        floors.add(placed(corners));
        int tiles = random.nextInt(1, 8);
        Vector u = corners.get(1).minus(corners.get(0)).times(1.0 / tiles);
        Vector v = corners.get(3).minus(corners.get(0)).times(1.0 / tiles);
        for (int i = 0; i < tiles; i++) {
            for (int j = 0; j < tiles; j++) {
                Vector start = corners.get(0).plus(u.times(i)).plus(v.times(j));
                site.scenery(placed(List.of(start, start.plus(u), start.plus(u).plus(v), start.plus(v))));
            }
        }
    }

    private void addCrate(Vector middle) {
        List<Vector> base = floor(middle.x() - 5, middle.z() - 5, middle.x() + 5, middle.z() + 5, middle.y());
        for (int side = 0; side < 4; side++) {
            site.scenery(placed(wall(base.get(side), base.get((side + 1) % 4), 10)));
        }
        site.scenery(
                placed(base.stream().map(corner -> corner.plus(at(0, 10, 0))).toList()));
        crates.add(toWorld.apply(middle));
    }

    private boolean mayJoin(int chamber, int other) {
        boolean joins = random.nextInt(10) < 6;
        if (joins) {
            join(chamber, other);
        }
        return joins;
    }

    private void join(int chamber, int other) {
        int old = zones[chamber];
        int joint = zones[other];
        Arrays.setAll(zones, each -> zones[each] == old ? joint : zones[each]);
    }

    private void addWall(Vector from, Vector to, boolean hasDoorway) {
        if (!hasDoorway) {
            site.scenery(placed(wall(from, to, HEIGHT)));
            return;
        }
        Vector along = to.minus(from).unitOr(Vector.X);
        Vector middle = from.plus(to).times(0.5).plus(along.times(random.nextDouble(-10, 10)));
        Vector start = middle.minus(along.times(HALF_DOOR));
        Vector end = middle.plus(along.times(HALF_DOOR));
        site.scenery(placed(wall(from, start, HEIGHT))).scenery(placed(wall(end, to, HEIGHT)));
        site.scenery(placed(wall(start.plus(at(0, 28, 0)), end.plus(at(0, 28, 0)), HEIGHT - 28)));
        portals.add(placed(wall(start, end, HEIGHT)));
    }

    private void addRamp() {
        double foot = zs[1];
        double head = Math.max(zs[SIDE - 1], foot + RAMP);
        addFloor(floor(-60, zs[0], 0, foot, 0));
        addFloor(floor(-60, head, 0, zs[SIDE], STOREY));
        addFloor(List.of(at(-60, 0, foot), at(-60, STOREY, head), at(0, STOREY, head), at(0, 0, foot)));
        portals.add(placed(wall(at(-60, 0, foot), at(0, 0, foot), HEIGHT)));
        portals.add(placed(wall(at(-60, STOREY, head), at(0, STOREY, head), HEIGHT)));
        for (double share = 0.1; share < 1; share += 0.1) {
            floorPoints.add(
                    toWorld.apply(at(random.nextDouble(-50, -10), share * STOREY, foot + share * (head - foot))));
        }
        join(0, SIDE * SIDE + SIDE * (SIDE - 1));
    }

    private void addShards() {
        for (int shard = 0; shard < 400; shard++) {
            Vector middle = at(random.nextDouble(xs[SIDE]), random.nextDouble(200, 300), random.nextDouble(zs[SIDE]));
            double size = shard % 20 == 0 ? 90 : 12;
            List<Vector> corners = Stream.generate(() -> middle.plus(direction().times(size)))
                    .limit(random.nextInt(3, 7))
                    .toList();
            site.scenery(
                    placed(corners),
                    GunkFlag.NO_CHARACTER_COLLISION,
                    shard % 4 == 0 ? GunkFlag.TRANSPARENT : GunkFlag.TWO_SIDED);
        }
    }

    Vector direction() {
        return at(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .unitOr(Vector.X);
    }

    /** In the building, among the shards, or a little outside. */
    Vector anywhere() {
        return toWorld.apply(at(
                random.nextDouble(-80, xs[SIDE] + 20),
                random.nextDouble(-10, 300),
                random.nextDouble(-20, zs[SIDE] + 20)));
    }
}
