package org.modwright.level.akev;

import org.modwright.geometry.Vector;
import org.modwright.oni.Limits;

/** A cell of the octree, by its lowest corner. */
public record Cube(int x, int y, int z, int width) {
    /** How far the world reaches from the origin along each axis. */
    public static final int REACH = Limits.REACH;

    public static final int SMALLEST = 16;
    /** How often the world can be halved. */
    public static final int LEVELS = Integer.numberOfTrailingZeros(2 * REACH / SMALLEST);

    /** Sets of the eight parts, with a bit for each. */
    public static final int ALL_PARTS = 0xFF;

    public static final int LOW_X = 0b01010101;
    public static final int LOW_Y = 0b00110011;
    public static final int LOW_Z = 0b00001111;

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

    /** A cube as a leaf holds it. */
    static int packed(int x, int y, int z, int width) {
        return Integer.numberOfTrailingZeros(width / SMALLEST) << 27
                | top(x, width) << 18
                | top(y, width) << 9
                | top(z, width);
    }

    public static Cube unpacked(int packed) {
        int width = SMALLEST << (packed >> 27);
        return new Cube(low(packed >> 18, width), low(packed >> 9, width), low(packed, width), width);
    }

    private static int top(int low, int width) {
        return (low + width + REACH) / SMALLEST - 1;
    }

    private static int low(int top, int width) {
        return ((top & 0x1FF) + 1) * SMALLEST - width - REACH;
    }

    @Override
    public String toString() {
        return "the cube of " + width + " units around (" + middle(0) + ", " + middle(1) + ", " + middle(2) + ")";
    }
}
