package org.modwright.level.faces;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.modwright.level.akev.Cube;

/**
 * Deals faces, or plain boxes, out among the eight parts of a cube, by exact tests.
 *
 * @param boxes the lowest and the highest corner of each
 * @param shapes what is in the boxes, unless they are full
 */
@SuppressWarnings("ArrayRecordComponent")
public record Sieve(float[] boxes, @Nullable Shapes shapes) {
    /** By how much a part is taken to be larger: more than the rounding of a float at the edge of the world. */
    private static final float MARGIN = 1f / 512;

    private static final int[] NOTHING = {};
    /** Sets of parts, with a bit for each. */
    private static final int ALL = 0xFF;

    private static final int LOW_X = 0b01010101;
    private static final int LOW_Y = 0b00110011;
    private static final int LOW_Z = 0b00001111;

    /** The first part of each set. */
    private static final int[] FIRST =
            IntStream.rangeClosed(0, ALL).map(Integer::numberOfTrailingZeros).toArray();

    /** The faces must touch the cube. Each part has them in the same order. */
    public int[][] split(int[] faces, Cube cube) {
        float[] middle = {cube.middle(0), cube.middle(1), cube.middle(2)};
        float[] low = {middle[0] - MARGIN, middle[1] - MARGIN, middle[2] - MARGIN};
        float[] high = {middle[0] + MARGIN, middle[1] + MARGIN, middle[2] + MARGIN};

        byte[] masks = new byte[faces.length];
        int[] counts = new int[8];
        for (int i = 0; i < faces.length; i++) {
            int at = 6 * faces[i];
            int mask = (boxes[at] > high[0] ? ~LOW_X : boxes[at + 3] < low[0] ? LOW_X : ALL)
                    & (boxes[at + 1] > high[1] ? ~LOW_Y : boxes[at + 4] < low[1] ? LOW_Y : ALL)
                    & (boxes[at + 2] > high[2] ? ~LOW_Z : boxes[at + 5] < low[2] ? LOW_Z : ALL)
                    & ALL;
            if ((mask & (mask - 1)) != 0 && shapes != null && !shapes.fillsBox(faces[i])) {
                mask = partsTouched(shapes, faces[i], mask, middle, cube.width() / 4.0);
            }
            masks[i] = (byte) mask;
            for (int left = mask; left != 0; left &= left - 1) {
                counts[FIRST[left]]++;
            }
        }
        int[][] parts = new int[8][];
        for (int part = 0; part < 8; part++) {
            parts[part] = counts[part] == 0 ? NOTHING : new int[counts[part]];
            counts[part] = 0;
        }
        for (int i = 0; i < faces.length; i++) {
            for (int left = masks[i] & ALL; left != 0; left &= left - 1) {
                int part = FIRST[left];
                parts[part][counts[part]++] = faces[i];
            }
        }
        return parts;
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
            return ALL;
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
