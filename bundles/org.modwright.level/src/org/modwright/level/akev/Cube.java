package org.modwright.level.akev;

import org.modwright.geometry.Vector;
import org.modwright.oni.Limits;

/** A cell of the octree, by its lowest corner. */
public record Cube(int x, int y, int z, int width) {
    /** How far the world reaches from the origin along each axis. */
    public static final int REACH = Limits.REACH;

    public static final int SMALLEST = 16;
    public static final Cube WORLD = new Cube(-REACH, -REACH, -REACH, 2 * REACH);

    /** High x adds 1 to the index, high y 2 and high z 4. */
    public Cube child(int index) {
        int half = width / 2;
        return new Cube(x + (index & 1) * half, y + (index >> 1 & 1) * half, z + (index >> 2) * half, half);
    }

    public int childAt(Vector point) {
        return (point.x() > middle(0) ? 1 : 0) + (point.y() > middle(1) ? 2 : 0) + (point.z() > middle(2) ? 4 : 0);
    }

    public int middle(int axis) {
        return (axis == 0 ? x : axis == 1 ? y : z) + width / 2;
    }

    /** As a leaf holds it. */
    public int packed() {
        return Integer.numberOfTrailingZeros(width / SMALLEST) << 27 | top(x) << 18 | top(y) << 9 | top(z);
    }

    private int top(int low) {
        return (low + width + REACH) / SMALLEST - 1;
    }

    @Override
    public String toString() {
        return "the cube of " + width + " units around (" + middle(0) + ", " + middle(1) + ", " + middle(2) + ")";
    }
}
