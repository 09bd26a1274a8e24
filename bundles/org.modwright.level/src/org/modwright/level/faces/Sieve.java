package org.modwright.level.faces;

import org.modwright.level.akev.Cube;

/**
 * Deals faces out among the eight parts of a cube, by exact tests.
 *
 * @param margin by how much a part is taken to be larger
 */
public record Sieve(Shapes shapes, float margin) {
    private static final int[] LOW_PARTS = {0b01010101, 0b00110011, 0b00001111};

    /** The faces must touch the cube. Each part has them in the same order. */
    public int[][] split(int[] faces, Cube cube) {
        float[] middle = {cube.middle(0), cube.middle(1), cube.middle(2)};
        byte[] masks = new byte[faces.length];
        int[] counts = new int[8];
        for (int i = 0; i < faces.length; i++) {
            int mask = partsNear(faces[i], middle);
            if ((mask & (mask - 1)) != 0 && !shapes.fillsBox(faces[i])) {
                mask = partsTouched(faces[i], mask, middle, cube.width() / 4.0);
            }
            masks[i] = (byte) mask;
            for (int left = mask; left != 0; left &= left - 1) {
                counts[lowestBit(left)]++;
            }
        }
        int[][] parts = new int[8][];
        for (int part = 0; part < 8; part++) {
            parts[part] = new int[counts[part]];
            counts[part] = 0;
        }
        for (int i = 0; i < faces.length; i++) {
            for (int left = masks[i] & 0xFF; left != 0; left &= left - 1) {
                int part = lowestBit(left);
                parts[part][counts[part]++] = faces[i];
            }
        }
        return parts;
    }

    private static int lowestBit(int mask) {
        int bit = mask & -mask;
        return ((bit & 0b10101010) == 0 ? 0 : 1) + ((bit & 0b11001100) == 0 ? 0 : 2) + (bit < 16 ? 0 : 4);
    }

    private int partsNear(int face, float[] middle) {
        float[] boxes = shapes.boxes();
        int mask = 0xFF;
        for (int axis = 0; axis < 3; axis++) {
            float low = boxes[6 * face + axis];
            float high = boxes[6 * face + 3 + axis];
            if (low > middle[axis] + margin) {
                mask &= ~LOW_PARTS[axis];
            }
            if (high < middle[axis] - margin) {
                mask &= LOW_PARTS[axis];
            }
        }
        return mask;
    }

    /** By separating axes, each of which is tried on all the parts at once. */
    private int partsTouched(int face, int near, float[] middle, double half) {
        int mask = near;
        mask &= notParted(face, shapes.normal(face, 0), shapes.normal(face, 1), shapes.normal(face, 2), middle, half);
        for (int corner = 0; corner < 4 && mask != 0; corner++) {
            int next = (corner + 1) & 3;
            double x = (double) shapes.coordinate(face, next, 0) - shapes.coordinate(face, corner, 0);
            double y = (double) shapes.coordinate(face, next, 1) - shapes.coordinate(face, corner, 1);
            double z = (double) shapes.coordinate(face, next, 2) - shapes.coordinate(face, corner, 2);
            mask &= notParted(face, 0, z, -y, middle, half)
                    & notParted(face, -z, 0, x, middle, half)
                    & notParted(face, y, -x, 0, middle, half);
        }
        return mask;
    }

    private int notParted(int face, double x, double y, double z, float[] middle, double half) {
        if ((x == 0 ? 0 : 1) + (y == 0 ? 0 : 1) + (z == 0 ? 0 : 1) < 2) {
            // The box has been tried along the axes of the world.
            return 0xFF;
        }
        float[] corners = shapes.corners();
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int at = Shapes.WIDTH * face; at < Shapes.WIDTH * (face + 1); at += 3) {
            double along = x * corners[at] + y * corners[at + 1] + z * corners[at + 2];
            low = along < low ? along : low;
            high = along > high ? along : high;
        }
        double reach = (half + margin) * (Math.abs(x) + Math.abs(y) + Math.abs(z));
        double first = x * (middle[0] - half) + y * (middle[1] - half) + z * (middle[2] - half);
        int mask = 0;
        for (int part = 0; part < 8; part++) {
            double centre = first + 2 * half * ((part & 1) * x + (part >> 1 & 1) * y + (part >> 2) * z);
            mask |= low <= centre + reach && high >= centre - reach ? 1 << part : 0;
        }
        return mask;
    }
}
