package org.modwright.level.rooms;

import java.util.Arrays;
import org.modwright.geometry.IntList;
import org.modwright.level.Work;
import org.modwright.level.akev.Gunk;
import org.modwright.level.akev.Tile;
import org.modwright.level.faces.Clipper;
import org.modwright.level.faces.Shapes;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.model.terms.GunkFlag;

/** On which spots of the lattice a character can stand, and what is in the way on the others. */
final class Obstacles {
    static final double HEADROOM = 18;

    /** Fewer free spots than this that lead nowhere else are the top of a crate, or the inside of a pillar. */
    private static final int SMALLEST_ISLAND = 12;

    /** How much higher or lower the steepest floor is in the corner of a square than in its middle. */
    private static final double TILT = 5;

    private final Lattice lattice;
    private final Shapes shapes;
    private final Clipper polygon = new Clipper();
    private final boolean[] isFree;
    private final boolean[] isBlocked;
    private final boolean[] isInDoor;
    private final int[] walls;

    Obstacles(Scenery scenery, Lattice lattice, Work work) {
        this.lattice = lattice;
        shapes = scenery.shapes();
        isFree = new boolean[lattice.count()];
        isBlocked = new boolean[lattice.count()];
        isInDoor = new boolean[lattice.count()];
        walls = new int[lattice.count()];
        Arrays.fill(walls, Lattice.NONE);
        boolean[] isDangerous = new boolean[lattice.count()];
        Footprint footprint = new Footprint(shapes);
        for (int face = 0; face < shapes.count(); face++) {
            work.reached(face, shapes.count());
            int tag = scenery.objectTag(face);
            if (scenery.has(face, GunkFlag.DANGER_VALUE)) {
                footprint.each(face, (same, x, z, middle) -> mark(same, x, z, -Lattice.STEP, isDangerous));
            } else if (tag != Quads.NO_OBJECT && BakedKind.isDoor(tag)) {
                footprint.each(face, (same, x, z, middle) -> mark(same, x, z, Lattice.STEP, isInDoor));
            } else if (scenery.isSolid(face) && !scenery.has(face, GunkFlag.GRID_IGNORE_VALUE)) {
                footprint.each(face, (same, x, z, middle) -> mark(same, x, z, Lattice.STEP, isBlocked));
            }
        }
        for (int spot = 0; spot < isFree.length; spot++) {
            isFree[spot] = lattice.hasFloorInMiddle(spot) && !isBlocked[spot] && !isDangerous[spot];
        }
        dropIslands();
    }

    boolean isFree(int spot) {
        return spot != Lattice.NONE && isFree[spot];
    }

    boolean isBlocked(int spot) {
        return isBlocked[spot];
    }

    boolean isInDoor(int spot) {
        return isInDoor[spot];
    }

    /** An upright face that stands on the spot, or {@link Lattice#NONE}. */
    int wallOn(int spot) {
        return walls[spot];
    }

    private void mark(int face, int x, int z, double low, boolean[] marks) {
        for (int spot = lattice.firstIn(x, z), end = lattice.endIn(x, z); spot < end; spot++) {
            if (!marks[spot] && reachesOver(face, spot, low)) {
                marks[spot] = true;
                if (Math.abs(shapes.normal(face, 1)) < Gunk.WALL_SLOPE) {
                    walls[spot] = face;
                }
            }
        }
    }

    /** Whether some of a face that touches the spot's square is between a height above the spot and its headroom. */
    private boolean reachesOver(int face, int spot, double low) {
        int floor = lattice.face(spot);
        boolean isLevel = shapes.min(floor, 1) == shapes.max(floor, 1);
        double slack = isLevel ? 0 : TILT;
        if (shapes.max(face, 1) <= lattice.height(spot) + low - slack
                || shapes.min(face, 1) >= lattice.height(spot) + HEADROOM + slack) {
            return false;
        }
        if (isLevel && shapes.fillsBox(face)) {
            return true;
        }
        double west = lattice.x(spot) * Tile.WIDTH - Footprint.SHIFT;
        double north = lattice.z(spot) * Tile.WIDTH - Footprint.SHIFT;
        double slopeX = shapes.normal(floor, 0) / shapes.normal(floor, 1);
        double slopeZ = shapes.normal(floor, 2) / shapes.normal(floor, 1);
        double base = lattice.height(spot)
                + slopeX * Footprint.middleOf(lattice.x(spot))
                + slopeZ * Footprint.middleOf(lattice.z(spot));
        return polygon.start(shapes, face).keep(1, 0, 0, -west)
                && polygon.keep(-1, 0, 0, west + Tile.WIDTH)
                && polygon.keep(0, 0, 1, -north)
                && polygon.keep(0, 0, -1, north + Tile.WIDTH)
                && polygon.keep(slopeX, 1, slopeZ, -base - low)
                && polygon.keep(-slopeX, -1, -slopeZ, base + HEADROOM);
    }

    private void dropIslands() {
        boolean[] isSeen = new boolean[isFree.length];
        IntList island = new IntList();
        for (int seed = 0; seed < isFree.length; seed++) {
            if (isFree[seed] && !isSeen[seed]) {
                isSeen[seed] = true;
                lattice.flood(seed, island, spot -> {
                    boolean isNew = isFree[spot] && !isSeen[spot];
                    isSeen[spot] = true;
                    return isNew;
                });
                boolean isDropped = island.size() < SMALLEST_ISLAND || isRibbon(island);
                for (int i = 0; isDropped && i < island.size(); i++) {
                    isFree[island.get(i)] = false;
                }
            }
        }
    }

    /** Whether it is nowhere more than one tile wide, as the top of a wall is. */
    private boolean isRibbon(IntList island) {
        for (int i = 0; i < island.size(); i++) {
            int east = lattice.neighbour(island.get(i), Lattice.EAST);
            if (isFree(east)
                    && isFree(lattice.neighbour(island.get(i), Lattice.SOUTH))
                    && isFree(lattice.neighbour(east, Lattice.SOUTH))) {
                return false;
            }
        }
        return true;
    }
}
