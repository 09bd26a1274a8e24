package org.modwright.level.rooms;

import org.modwright.level.akev.Tile;
import org.modwright.level.faces.Shapes;

/** The squares of the world's lattice of tiles that a face touches, seen from above. For one thread. */
final class Footprint {
    /** Squares start this much early, so that a wall on a line of the lattice takes one square and not two. */
    static final double SHIFT = 0.01;

    @FunctionalInterface
    interface Visitor {
        void visit(int face, int x, int z, boolean coversMiddle);
    }

    private final Shapes shapes;
    private double west;
    private double east;

    Footprint(Shapes shapes) {
        this.shapes = shapes;
    }

    static int squareOf(double coordinate) {
        return (int) Math.floor((coordinate + SHIFT) / Tile.WIDTH);
    }

    static double middleOf(int square) {
        return (square + 0.5) * Tile.WIDTH;
    }

    void each(int face, Visitor visitor) {
        int last = squareOf(shapes.max(face, 2));
        for (int z = squareOf(shapes.min(face, 2)); z <= last; z++) {
            span(face, middleOf(z) - SHIFT, middleOf(z) + SHIFT);
            double coveredFrom = west - SHIFT;
            double coveredTo = east + SHIFT;
            span(face, z * Tile.WIDTH - SHIFT, (z + 1) * Tile.WIDTH - SHIFT);
            for (int x = squareOf(west), end = squareOf(east); x <= end; x++) {
                visitor.visit(face, x, z, middleOf(x) >= coveredFrom && middleOf(x) <= coveredTo);
            }
        }
    }

    /** Finds how far the face reaches along x, between two values of z. */
    private void span(int face, double north, double south) {
        west = Double.POSITIVE_INFINITY;
        east = Double.NEGATIVE_INFINITY;
        for (int a = 3, b = 0; b < 4; a = b++) {
            double az = shapes.coordinate(face, a, 2);
            double bz = shapes.coordinate(face, b, 2);
            if ((az >= north || bz >= north) && (az <= south || bz <= south)) {
                double ax = shapes.coordinate(face, a, 0);
                double bx = shapes.coordinate(face, b, 0);
                double slope = az == bz ? 0 : (bx - ax) / (bz - az);
                include(ax + slope * (az < north ? north - az : az > south ? south - az : 0));
                include(bx + slope * (bz < north ? north - bz : bz > south ? south - bz : 0));
            }
        }
    }

    private void include(double x) {
        west = x < west ? x : west;
        east = x > east ? x : east;
    }
}
