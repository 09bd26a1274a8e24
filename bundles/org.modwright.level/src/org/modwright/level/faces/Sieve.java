package org.modwright.level.faces;

import static org.modwright.level.akev.Cube.ALL_PARTS;
import static org.modwright.level.akev.Cube.LOW_X;
import static org.modwright.level.akev.Cube.LOW_Y;
import static org.modwright.level.akev.Cube.LOW_Z;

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
    /** The first part of each set. */
    private static final int[] FIRST = IntStream.rangeClosed(0, ALL_PARTS)
            .map(Integer::numberOfTrailingZeros)
            .toArray();

    /** The faces must touch the cube. Each part has them in the same order, and one that has all is the given array. */
    public int[][] split(int[] faces, Cube cube) {
        float x = cube.middle(0);
        float y = cube.middle(1);
        float z = cube.middle(2);
        float[] boxes = this.boxes;
        byte[] masks = new byte[faces.length];
        int[] counts = new int[8];
        for (int i = 0; i < faces.length; i++) {
            int at = 6 * faces[i];
            int mask = (boxes[at] > x + MARGIN ? ~LOW_X : boxes[at + 3] < x - MARGIN ? LOW_X : ALL_PARTS)
                    & (boxes[at + 1] > y + MARGIN ? ~LOW_Y : boxes[at + 4] < y - MARGIN ? LOW_Y : ALL_PARTS)
                    & (boxes[at + 2] > z + MARGIN ? ~LOW_Z : boxes[at + 5] < z - MARGIN ? LOW_Z : ALL_PARTS)
                    & ALL_PARTS;
            if ((mask & (mask - 1)) != 0 && shapes != null && !shapes.fillsBox(faces[i])) {
                mask = partsTouched(shapes, faces[i], mask, new float[] {x, y, z}, cube.width() / 4.0);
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
