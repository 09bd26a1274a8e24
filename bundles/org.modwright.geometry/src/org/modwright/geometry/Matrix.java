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

    public Vector apply(Vector point) {
        return turn(point).plus(origin);
    }

    /** Below 0 if the transform mirrors, and 0 if it flattens. */
    public double determinant() {
        return x.dot(y.cross(z));
    }

    /** Not finite if the transform flattens. */
    public Matrix inverse() {
        Matrix back = forNormals().transposed().then(scaling(new Vector(1, 1, 1).times(1 / Math.abs(determinant()))));
        return new Matrix(back.x, back.y, back.z, back.turn(origin).times(-1));
    }

    /** What turns the normals of a surface that this transform moves. It does not keep their length. */
    public Matrix forNormals() {
        double side = determinant() < 0 ? -1 : 1;
        return new Matrix(
                y.cross(z).times(side), z.cross(x).times(side), x.cross(y).times(side), Vector.ZERO);
    }

    private Matrix transposed() {
        return new Matrix(
                new Vector(x.x(), y.x(), z.x()),
                new Vector(x.y(), y.y(), z.y()),
                new Vector(x.z(), y.z(), z.z()),
                Vector.ZERO);
    }

    public Vector turn(Vector direction) {
        double a = direction.x();
        double b = direction.y();
        double c = direction.z();
        return new Vector(
                x.x() * a + y.x() * b + z.x() * c,
                x.y() * a + y.y() * b + z.y() * c,
                x.z() * a + y.z() * b + z.z() * c);
    }
}
