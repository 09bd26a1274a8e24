package org.modwright.geometry;

/** A transform: where it sends the three axes, and where it sends the origin. */
public record Matrix(Vector x, Vector y, Vector z, Vector origin) {
    /** The floats that one matrix takes in an array. */
    public static final int WIDTH = 12;

    /** Where, among those, the origin starts. */
    public static final int ORIGIN = 9;

    public static final Matrix IDENTITY = translation(Vector.ZERO);

    public static Matrix at(float[] values, int offset) {
        return new Matrix(
                Vector.at(values, offset),
                Vector.at(values, offset + 3),
                Vector.at(values, offset + 6),
                Vector.at(values, offset + ORIGIN));
    }

    public static Matrix translation(Vector by) {
        return new Matrix(Vector.X, Vector.Y, Vector.Z, by);
    }

    public static Matrix scaling(Vector by) {
        return new Matrix(Vector.X.times(by.x()), Vector.Y.times(by.y()), Vector.Z.times(by.z()), Vector.ZERO);
    }

    /** Scales, then turns, then moves. */
    public static Matrix of(double scale, Rotation rotation, Vector position) {
        return new Matrix(
                rotation.apply(Vector.X).times(scale),
                rotation.apply(Vector.Y).times(scale),
                rotation.apply(Vector.Z).times(scale),
                position);
    }

    public Matrix then(Matrix next) {
        return new Matrix(
                next.turn(x), next.turn(y), next.turn(z), next.turn(origin).plus(next.origin));
    }

    public float[] toFloats() {
        float[] values = new float[WIDTH];
        store(values, 0);
        return values;
    }

    public void store(float[] values, int offset) {
        x.store(values, offset);
        y.store(values, offset + 3);
        z.store(values, offset + 6);
        origin.store(values, offset + ORIGIN);
    }

    private Vector turn(Vector direction) {
        return x.times(direction.x()).plus(y.times(direction.y())).plus(z.times(direction.z()));
    }
}
