package org.modwright.level.rooms;

import java.util.stream.Stream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.Tile;
import org.modwright.level.faces.Clipper;
import org.modwright.level.faces.Shapes;
import org.modwright.oni.model.terms.GunkFlag;

/**
 * Paints the grid of a room that a modder drew. Corners snap to tiles as they do for OniSplit, so that the doorways of
 * an existing level stay as wide for the AI as its maker tested them.
 */
final class GridPainter {
    private static final double BODY_HEIGHT = 20;

    /** How far above and below the room's floor the scenery's may lie. */
    private static final double FLOOR_SLACK = 6;

    /** On a slope, steps may stand out this far. */
    private static final double STEP_ON_SLOPE = 8;

    /** The walls along a slope are left out, since they would narrow its portals. */
    private static final double RIM_OF_SLOPE = 1.5 * Tile.WIDTH;

    private static final double UPRIGHT = 0.1;
    private static final double ROUNDING = 1e-3;

    private final Scenery scenery;
    private final Shapes shapes;
    private final Floor floor;
    private final Grid grid;
    private final double west;
    private final double north;
    private final Clipper polygon = new Clipper();
    private final int[] xs = new int[Clipper.MOST_CORNERS];
    private final int[] zs = new int[Clipper.MOST_CORNERS];

    private GridPainter(Scenery scenery, Floor floor) {
        this.scenery = scenery;
        this.floor = floor;
        shapes = scenery.shapes();
        grid = new Grid(floor.bounds());
        west = floor.bounds().min().x();
        north = floor.bounds().min().z();
    }

    static Grid paint(Scenery scenery, Floor floor) {
        return new GridPainter(scenery, floor).paint();
    }

    private Grid paint() {
        double reach = (Grid.MARGIN + 1) * Tile.WIDTH;
        Bounds around = floor.bounds().grownBy(new Vector(reach, FLOOR_SLACK, reach));
        int[] near = scenery.near(new Bounds(
                around.min(),
                new Vector(
                        around.max().x(),
                        floor.bounds().max().y() + BODY_HEIGHT,
                        around.max().z())));
        for (int face : near) {
            if (scenery.isFloor(face) && shapes.min(face, 1) <= around.max().y() && reachesUpInto(face, around)) {
                polygon.start(shapes, face);
                fill(Tile.CLEAR);
            }
        }
        for (int face : near) {
            if (isInTheWay(face)) {
                if (Math.abs(shapes.normal(face, 1)) <= UPRIGHT) {
                    drawWall(face);
                } else {
                    fill(Tile.IMPASSABLE);
                }
            }
        }
        closeCracks();
        for (int face : near) {
            if (scenery.has(face, GunkFlag.DANGER_VALUE)) {
                polygon.start(shapes, face);
                fill(Tile.DANGER);
            }
        }
        grid.addMargins();
        return grid;
    }

    /** The top of a slope may be level with the room although, where it passes by, it is a storey down. */
    private boolean reachesUpInto(int face, Bounds box) {
        return shapes.min(face, 1) >= box.min().y()
                || (polygon.start(shapes, face).keep(0, 1, 0, -box.min().y())
                        && Stream.of(Vector.X, Vector.Z)
                                .allMatch(axis -> polygon.keep(axis.x(), 0, axis.z(), -axis.dot(box.min()))
                                        && polygon.keep(-axis.x(), 0, -axis.z(), axis.dot(box.max()))));
    }

    /** Two floors that meet on a slant, but not at their corners, snap apart. That would shut a doorway. */
    private void closeCracks() {
        for (int z = -Grid.MARGIN; z <= grid.lastZ(); z++) {
            for (int x = -Grid.MARGIN; x <= grid.lastX(); x++) {
                if (grid.is(x, z, Tile.DANGER)
                        && (isFlanked(x, z, 1, 0) || isFlanked(x, z, 0, 1))
                        && floor.inset(middleOf(x, z)) > -Tile.WIDTH
                        && hasFloor(x, z)) {
                    grid.set(x, z, Tile.CLEAR);
                }
            }
        }
    }

    private boolean isFlanked(int x, int z, int dx, int dz) {
        return grid.is(x - dx, z - dz, Tile.CLEAR)
                && (grid.is(x + dx, z + dz, Tile.CLEAR) || grid.is(x + 2 * dx, z + 2 * dz, Tile.CLEAR));
    }

    private boolean hasFloor(int x, int z) {
        Vector middle = middleOf(x, z);
        Vector foot = middle.minus(Vector.Y.times(
                floor.plane().valueAt(middle) / floor.plane().normal().y()));
        Vector slack = Vector.Y.times(FLOOR_SLACK);
        return scenery.blocks(foot.plus(slack), foot.minus(slack));
    }

    private Vector middleOf(int x, int z) {
        return new Vector(west + (x + 0.5) * Tile.WIDTH, 0, north + (z + 0.5) * Tile.WIDTH);
    }

    /** If so, the polygon is the part of it that is. */
    private boolean isInTheWay(int face) {
        double low = (floor.isSloped() ? STEP_ON_SLOPE : Scenery.STEP) + ROUNDING;
        if (shapes.max(face, 1) <= floor.bounds().min().y() + 1
                || !scenery.isSolid(face)
                || scenery.has(face, GunkFlag.STAIRS_VALUE | GunkFlag.GRID_IGNORE_VALUE)) {
            return false;
        }
        Vector up = floor.plane().normal();
        double offset = floor.plane().offset();
        return polygon.start(shapes, face).keep(up.x(), up.y(), up.z(), offset - low)
                && polygon.keep(-up.x(), -up.y(), -up.z(), BODY_HEIGHT * up.y() - ROUNDING - offset);
    }

    private void snap() {
        for (int corner = 0; corner < polygon.count(); corner++) {
            xs[corner] = (int) ((float) (polygon.x(corner) - west) / Tile.WIDTH);
            zs[corner] = (int) ((float) (polygon.z(corner) - north) / Tile.WIDTH);
        }
    }

    /** Every row that the polygon spans but its last. */
    private void fill(Tile tile) {
        snap();
        int first = zs[0];
        int end = zs[0];
        for (int corner = 1; corner < polygon.count(); corner++) {
            first = Math.min(first, zs[corner]);
            end = Math.max(end, zs[corner]);
        }
        for (int z = Math.max(first, -Grid.MARGIN); z < end && z <= grid.lastZ(); z++) {
            int left = Integer.MAX_VALUE;
            int right = Integer.MIN_VALUE;
            for (int a = polygon.count() - 1, b = 0; b < polygon.count(); a = b++) {
                if ((zs[a] <= z) != (zs[b] <= z)) {
                    int run = (z - zs[a]) * (xs[b] - xs[a]);
                    left = Math.min(left, xs[a] - Math.floorDiv(-run, zs[b] - zs[a]));
                    right = Math.max(right, xs[a] + Math.floorDiv(run, zs[b] - zs[a]));
                }
            }
            for (int x = Math.max(left, -Grid.MARGIN); x <= right && x <= grid.lastX(); x++) {
                put(x, z, tile);
            }
        }
    }

    private void drawWall(int face) {
        snap();
        double alongX = Math.abs(shapes.normal(face, 2));
        double alongZ = shapes.normal(face, 2) > 0 ? -shapes.normal(face, 0) : shapes.normal(face, 0);
        int from = 0;
        int to = 0;
        for (int corner = 1; corner < polygon.count(); corner++) {
            double place = alongX * polygon.x(corner) + alongZ * polygon.z(corner);
            from = place < alongX * polygon.x(from) + alongZ * polygon.z(from) ? corner : from;
            to = place > alongX * polygon.x(to) + alongZ * polygon.z(to) ? corner : to;
        }
        int dx = xs[to] - xs[from];
        int dz = zs[to] - zs[from];
        int steps = Math.max(1, Math.max(Math.abs(dx), Math.abs(dz)));
        for (int step = 0; step <= steps; step++) {
            put(xs[from] + share(dx, step, steps), zs[from] + share(dz, step, steps), Tile.IMPASSABLE);
        }
    }

    /** To the nearest, and a half towards 0. */
    private static int share(int whole, int step, int steps) {
        return Integer.signum(whole) * ((2 * Math.abs(whole) * step + steps - 1) / (2 * steps));
    }

    private void put(int x, int z, Tile tile) {
        boolean isSpared = tile == Tile.IMPASSABLE && floor.isSloped() && floor.inset(middleOf(x, z)) <= RIM_OF_SLOPE;
        if (grid.has(x, z) && !isSpared && !(tile == Tile.DANGER && grid.is(x, z, Tile.IMPASSABLE))) {
            grid.set(x, z, tile);
        }
    }
}
