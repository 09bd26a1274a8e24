package org.modwright.geometry;

/** A turn, as a quaternion in the usual convention. */
public record Rotation(double x, double y, double z, double w) {
    public static final Rotation NONE = new Rotation(0, 0, 0, 1);

    /** What is left of a zero after a quarter turn in double precision is far below this. */
    private static final double NOISE = 1e-12;

    private static final double POLE = 1e-6;

    /** Counter-clockwise, seen from where the axis points. */
    public static Rotation about(Vector axis, double degrees) {
        double half = StrictMath.toRadians(degrees) / 2;
        Vector part = axis.unitOr(Vector.Y).times(StrictMath.sin(half));
        return new Rotation(part.x(), part.y(), part.z(), StrictMath.cos(half)).clean();
    }

    /** Turns about z first, then y, then x, as OniSplit's Euler angles do. */
    public static Rotation euler(Vector degrees) {
        return about(Vector.Z, degrees.z()).then(about(Vector.Y, degrees.y())).then(about(Vector.X, degrees.x()));
    }

    public Rotation then(Rotation next) {
        return new Rotation(
                        next.w * x + next.x * w + next.y * z - next.z * y,
                        next.w * y - next.x * z + next.y * w + next.z * x,
                        next.w * z + next.x * y - next.y * x + next.z * w,
                        next.w * w - next.x * x - next.y * y - next.z * z)
                .clean();
    }

    public Vector apply(Vector point) {
        Vector axis = new Vector(x, y, z);
        double squaredLength = axis.dot(axis) + w * w;
        if (squaredLength == 0) {
            return point;
        }
        Vector side = axis.cross(point);
        Vector turned = point.plus(side.times(w).plus(axis.cross(side)).times(2 / squaredLength));
        return new Vector(clean(turned.x()), clean(turned.y()), clean(turned.z()));
    }

    /** The four numbers that start at an offset. */
    public static Rotation at(float[] values, int offset) {
        return new Rotation(values[offset], values[offset + 1], values[offset + 2], values[offset + 3]);
    }

    /** The turn that takes the three axes to these, which are of length 1 and right-handed. */
    public static Rotation ofAxes(Vector x, Vector y, Vector z) {
        // Each candidate is the quaternion times one of its own components; the longest is the most exact.
        Rotation[] candidates = {
            new Rotation(y.z() - z.y(), z.x() - x.z(), x.y() - y.x(), 1 + x.x() + y.y() + z.z()),
            new Rotation(1 + x.x() - y.y() - z.z(), x.y() + y.x(), z.x() + x.z(), y.z() - z.y()),
            new Rotation(x.y() + y.x(), 1 - x.x() + y.y() - z.z(), y.z() + z.y(), z.x() - x.z()),
            new Rotation(z.x() + x.z(), y.z() + z.y(), 1 - x.x() - y.y() + z.z(), x.y() - y.x())
        };
        Rotation best = candidates[0];
        for (Rotation candidate : candidates) {
            if (candidate.dot(candidate) > best.dot(best)) {
                best = candidate;
            }
        }
        return best.unit().nearest(NONE);
    }

    /** The degrees from which {@link #euler} makes this turn; of all that would do, those nearest to some others. */
    public Vector toEuler(Vector near) {
        Vector first = apply(Vector.X);
        Vector second = apply(Vector.Y);
        Vector third = apply(Vector.Z);
        double level = StrictMath.hypot(third.y(), third.z());
        // A quarter turn about y makes the other two axes one, and then the turn about x may stay as it was.
        double aboutX = level < POLE ? StrictMath.toRadians(near.x()) : StrictMath.atan2(-third.y(), third.z());
        Vector turnedY = new Vector(0, StrictMath.cos(aboutX), StrictMath.sin(aboutX));
        Vector degrees = new Vector(
                        aboutX,
                        StrictMath.atan2(third.x(), level),
                        StrictMath.atan2(turnedY.dot(first), turnedY.dot(second)))
                .times(180 / Math.PI);
        Vector one = unwound(degrees, near);
        Vector other = unwound(new Vector(degrees.x() + 180, 180 - degrees.y(), degrees.z() + 180), near);
        return one.minus(near).length() <= other.minus(near).length() ? one : other;
    }

    private static Vector unwound(Vector degrees, Vector near) {
        Vector turns = degrees.minus(near).times(1.0 / 360);
        return degrees.minus(new Vector(Math.rint(turns.x()), Math.rint(turns.y()), Math.rint(turns.z())).times(360));
    }

    public Rotation inverse() {
        return new Rotation(-x, -y, -z, w);
    }

    public double dot(Rotation other) {
        return x * other.x + y * other.y + z * other.z + w * other.w;
    }

    /** At length 1; no turn if it has no length. */
    public Rotation unit() {
        double length = Math.sqrt(dot(this));
        return length > 0 && Double.isFinite(length)
                ? new Rotation(x / length, y / length, z / length, w / length).clean()
                : NONE;
    }

    /** Of the two quaternions of this turn, the one from which the way to the other turn is short. */
    public Rotation nearest(Rotation other) {
        return dot(other) < 0 ? new Rotation(-x, -y, -z, -w) : this;
    }

    /** A part of the shortest way to another turn, at even speed. */
    public Rotation towards(Rotation goal, double part) {
        Rotation from = unit();
        Rotation to = goal.unit().nearest(from);
        double angle = StrictMath.acos(Math.min(1, from.dot(to)));
        double a = angle < 1e-6 ? 1 - part : StrictMath.sin(angle * (1 - part));
        double b = angle < 1e-6 ? part : StrictMath.sin(angle * part);
        return new Rotation(from.x * a + to.x * b, from.y * a + to.y * b, from.z * a + to.z * b, from.w * a + to.w * b)
                .unit();
    }

    public void store(float[] values, int offset) {
        new Vector(x, y, z).store(values, offset);
        values[offset + 3] = Vector.round(w);
    }

    private Rotation clean() {
        return new Rotation(clean(x), clean(y), clean(z), clean(w));
    }

    private static double clean(double value) {
        return Math.abs(value) < NOISE ? 0 : value;
    }
}
