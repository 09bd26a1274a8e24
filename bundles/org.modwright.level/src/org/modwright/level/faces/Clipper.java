package org.modwright.level.faces;

/** Cuts a face down by planes, in memory that it uses again. For one thread. */
public final class Clipper {
    public static final int MOST_CORNERS = 32;

    private double[] corners = new double[3 * MOST_CORNERS];
    private double[] spare = new double[3 * MOST_CORNERS];
    private int count;

    public Clipper start(Shapes shapes, int face) {
        count = 4;
        float[] all = shapes.corners();
        for (int i = 0; i < Shapes.WIDTH; i++) {
            corners[i] = all[Shapes.WIDTH * face + i];
        }
        return this;
    }

    /** Keeps the part where ax + by + cz + d is not negative, and tells whether it is positive anywhere. */
    public boolean keep(double a, double b, double c, double d) {
        if (isAllOnSide(a, b, c, d)) {
            return count > 0;
        }
        int kept = 0;
        boolean isLeft = false;
        int last = 3 * (count - 1);
        double before = count == 0 ? 0 : a * corners[last] + b * corners[last + 1] + c * corners[last + 2] + d;
        for (int at = 0; at < 3 * count && kept + 6 <= spare.length; at += 3) {
            double here = a * corners[at] + b * corners[at + 1] + c * corners[at + 2] + d;
            if (before * here < 0) {
                double share = before / (before - here);
                for (int axis = 0; axis < 3; axis++) {
                    spare[kept++] = corners[last + axis] + share * (corners[at + axis] - corners[last + axis]);
                }
            }
            for (int axis = 0; axis < 3 && here >= 0; axis++) {
                spare[kept++] = corners[at + axis];
            }
            isLeft |= here > 0;
            before = here;
            last = at;
        }
        double[] old = corners;
        corners = spare;
        spare = old;
        count = kept / 3;
        return isLeft;
    }

    private boolean isAllOnSide(double a, double b, double c, double d) {
        for (int at = 0; at < 3 * count; at += 3) {
            if (!(a * corners[at] + b * corners[at + 1] + c * corners[at + 2] + d > 0)) {
                return false;
            }
        }
        return true;
    }

    public int count() {
        return count;
    }

    public double x(int corner) {
        return corners[3 * corner];
    }

    public double z(int corner) {
        return corners[3 * corner + 2];
    }
}
