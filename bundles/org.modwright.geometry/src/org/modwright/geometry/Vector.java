package org.modwright.geometry;

/** A point or a direction, in double precision so that a result is rounded once, when it is stored. */
public record Vector(double x, double y, double z) {
    public static final Vector ZERO = new Vector(0, 0, 0);
    public static final Vector X = new Vector(1, 0, 0);
    public static final Vector Y = new Vector(0, 1, 0);
    public static final Vector Z = new Vector(0, 0, 1);

    public static Vector of(float[] values) {
        return at(values, 0);
    }

    /** The three numbers that start at an offset. */
    public static Vector at(float[] values, int offset) {
        return new Vector(values[offset], values[offset + 1], values[offset + 2]);
    }

    public Vector plus(Vector other) {
        return new Vector(x + other.x, y + other.y, z + other.z);
    }

    public Vector minus(Vector other) {
        return new Vector(x - other.x, y - other.y, z - other.z);
    }

    public Vector times(double factor) {
        return new Vector(x * factor, y * factor, z * factor);
    }

    public double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vector cross(Vector other) {
        return new Vector(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }

    /** This direction at length 1, or the fallback if it has none. */
    public Vector unitOr(Vector fallback) {
        double length = length();
        return length > 0 && Double.isFinite(length) ? new Vector(x / length, y / length, z / length) : fallback;
    }

    /** The normal of a counter-clockwise triangle, as long as twice its area. */
    public static Vector normalOf(Vector a, Vector b, Vector c) {
        return b.minus(a).cross(c.minus(a));
    }

    public float[] toFloats() {
        return new float[] {round(x), round(y), round(z)};
    }

    public void store(float[] values, int offset) {
        values[offset] = round(x);
        values[offset + 1] = round(y);
        values[offset + 2] = round(z);
    }

    /** Arithmetic leaves negative zeros, and NaNs whose sign depends on the processor. Neither is stored. */
    public static float round(double value) {
        return Double.isNaN(value) ? Float.NaN : (float) value + 0f;
    }
}
