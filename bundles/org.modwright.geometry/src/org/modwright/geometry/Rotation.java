package org.modwright.geometry;

/** A turn, as a quaternion in the usual convention. */
public record Rotation(double x, double y, double z, double w) {
    public static final Rotation NONE = new Rotation(0, 0, 0, 1);

    /** What is left of a zero after a quarter turn in double precision is far below this. */
    private static final double NOISE = 1e-12;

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

    private Rotation clean() {
        return new Rotation(clean(x), clean(y), clean(z), clean(w));
    }

    private static double clean(double value) {
        return Math.abs(value) < NOISE ? 0 : value;
    }
}
