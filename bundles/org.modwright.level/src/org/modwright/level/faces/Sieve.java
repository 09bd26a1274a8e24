package org.modwright.level.faces;

import static org.modwright.level.akev.Cube.ALL_PARTS;
import static org.modwright.level.akev.Cube.LOW_X;
import static org.modwright.level.akev.Cube.LOW_Y;
import static org.modwright.level.akev.Cube.LOW_Z;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.modwright.level.akev.Cube;

/** Deals faces, or plain boxes, out among the eight parts of a cube, by exact tests. */
public final class Sieve {
    /** By how much a part is taken to be larger: more than the rounding of a float at the edge of the world. */
    private static final float MARGIN = 1f / 512;

    private static final int[] NOTHING = {};
    /** The first part of each set. */
    private static final int[] FIRST = IntStream.rangeClosed(0, ALL_PARTS)
            .map(Integer::numberOfTrailingZeros)
            .toArray();

    /**
     * A span is a box in six fields, one for each way along each axis. A field counts the smallest cubes from the far side
     * of the world to the end of the box. Its top bit is spare, so one subtraction compares all six.
     */
    private static final int FIELD_BITS = Cube.LEVELS + 1;

    private static final int CUBES_ACROSS = 1 << Cube.LEVELS;
    private static final long SPARE_BITS = LongStream.range(0, 6)
            .map(way -> (long) CUBES_ACROSS << (FIELD_BITS * way))
            .sum();

    /** Multiplied by this, the spare bits end up side by side as the top six. */
    private static final long GATHER = LongStream.range(0, 6)
            .map(way -> 1L << (Long.SIZE - 6 - Cube.LEVELS * (way + 1)))
            .sum();

    /** The parts that a box reaches, by the ways in which it gets to the middle. */
    private static final int[] REACHED = IntStream.range(0, 1 << 6)
            .map(ways -> halves(ways, LOW_X) & halves(ways >> 2, LOW_Y) & halves(ways >> 4, LOW_Z))
            .toArray();

    /** Marks the span of what does not fill its box. */
    private static final long HOLLOW = 1L << (6 * FIELD_BITS);

    private final long[] spans;
    private final @Nullable Shapes shapes;

    /** Each box is its lowest corner and its highest. The shapes are what is in them, unless they are full. */
    public Sieve(float[] boxes, @Nullable Shapes shapes) {
        this.shapes = shapes;
        spans = new long[boxes.length / 6];
        for (int face = 0; face < spans.length; face++) {
            long span = shapes == null || shapes.fillsBox(face) ? SPARE_BITS : SPARE_BITS | HOLLOW;
            for (int axis = 0; axis < 3; axis++) {
                span |= fields(axis, cubesUpTo(-boxes[6 * face + axis]), cubesUpTo(boxes[6 * face + 3 + axis]));
            }
            spans[face] = span;
        }
    }

    private static int halves(int ways, int lowParts) {
        return ((ways & 1) == 0 ? 0 : lowParts) | ((ways & 2) == 0 ? 0 : ALL_PARTS & ~lowParts);
    }

    private static long fields(int axis, long down, long up) {
        return (down | up << FIELD_BITS) << (2 * FIELD_BITS * axis);
    }

    private static int cubesUpTo(double coordinate) {
        int cubes = (int) ((coordinate + MARGIN + Cube.REACH) / Cube.SMALLEST);
        return cubes < 0 ? 0 : cubes < CUBES_ACROSS ? cubes : CUBES_ACROSS - 1;
    }

    /** The faces must touch the cube. Each part has them in the same order, and one that has all is the given array. */
    public int[][] split(int[] faces, Cube cube) {
        long middle = 0;
        for (int axis = 0; axis < 3; axis++) {
            middle |= fields(axis, cubesUpTo(-cube.middle(axis)), cubesUpTo(cube.middle(axis)));
        }
        byte[] masks = new byte[faces.length];
        int[] counts = new int[8];
        for (int i = 0; i < faces.length; i++) {
            long span = spans[faces[i]];
            int mask = REACHED[(int) ((((span - middle) & SPARE_BITS) * GATHER) >>> (Long.SIZE - 6))];
            if (span >= HOLLOW && (mask & (mask - 1)) != 0 && shapes != null) {
                mask = partsTouched(
                        shapes,
                        faces[i],
                        mask,
                        new float[] {cube.middle(0), cube.middle(1), cube.middle(2)},
                        cube.width() / 4.0);
            }
            masks[i] = (byte) mask;
            for (int left = mask; left != 0; left &= left - 1) {
                counts[FIRST[left]]++;
            }
        }
        return dealt(faces, masks, counts);
    }

    private static int[][] dealt(int[] faces, byte[] masks, int[] counts) {
        int[][] parts = new int[8][];
        for (int part = 0; part < 8; part++) {
            parts[part] = counts[part] == 0
                    ? NOTHING
                    : counts[part] == faces.length ? faces : kept(faces, masks, part, counts[part]);
        }
        return parts;
    }

    /** It has no branch on the mask, which the processor would often guess wrong. */
    private static int[] kept(int[] faces, byte[] masks, int part, int count) {
        int[] kept = new int[count];
        for (int i = 0, size = 0; size < count; i++) {
            kept[size] = faces[i];
            size += masks[i] >> part & 1;
        }
        return kept;
    }

    /** By separating axes, each of which is tried on all the parts at once. */
    private static int partsTouched(Shapes shapes, int face, int near, float[] middle, double half) {
        int mask = near;
        mask &= notParted(
                shapes, face, shapes.normal(face, 0), shapes.normal(face, 1), shapes.normal(face, 2), middle, half);
        for (int corner = 0; corner < 4 && mask != 0; corner++) {
            int next = (corner + 1) & 3;
            double x = (double) shapes.coordinate(face, next, 0) - shapes.coordinate(face, corner, 0);
            double y = (double) shapes.coordinate(face, next, 1) - shapes.coordinate(face, corner, 1);
            double z = (double) shapes.coordinate(face, next, 2) - shapes.coordinate(face, corner, 2);
            mask &= notParted(shapes, face, 0, z, -y, middle, half)
                    & notParted(shapes, face, -z, 0, x, middle, half)
                    & notParted(shapes, face, y, -x, 0, middle, half);
        }
        return mask;
    }

    private static int notParted(Shapes shapes, int face, double x, double y, double z, float[] middle, double half) {
        if ((x == 0 ? 0 : 1) + (y == 0 ? 0 : 1) + (z == 0 ? 0 : 1) < 2) {
            // The box has been tried along the axes of the world.
            return ALL_PARTS;
        }
        float[] corners = shapes.corners();
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int at = Shapes.WIDTH * face; at < Shapes.WIDTH * (face + 1); at += 3) {
            double along = x * corners[at] + y * corners[at + 1] + z * corners[at + 2];
            low = along < low ? along : low;
            high = along > high ? along : high;
        }
        double reach = (half + MARGIN) * (Math.abs(x) + Math.abs(y) + Math.abs(z));
        double first = x * (middle[0] - half) + y * (middle[1] - half) + z * (middle[2] - half);
        int mask = 0;
        for (int part = 0; part < 8; part++) {
            double centre = first + 2 * half * ((part & 1) * x + (part >> 1 & 1) * y + (part >> 2) * z);
            mask |= low <= centre + reach && high >= centre - reach ? 1 << part : 0;
        }
        return mask;
    }
}
