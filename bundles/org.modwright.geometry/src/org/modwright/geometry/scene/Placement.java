package org.modwright.geometry.scene;

import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;

/** A transform in the parts that can be blended: it scales, then turns, then moves. */
public record Placement(Vector position, Rotation rotation, Vector scale) {
    public static final Vector UNSCALED = new Vector(1, 1, 1);

    /** Loses any shear. A mirror becomes a scale below 0 along x. */
    public static Placement of(Matrix matrix) {
        double side = matrix.determinant() < 0 ? -1 : 1;
        Vector x = matrix.x().times(side).unitOr(matrix.y().cross(matrix.z()).unitOr(Vector.X));
        Vector across = Math.abs(x.y()) < Math.abs(x.z()) ? x.cross(Vector.Y) : x.cross(Vector.Z);
        Vector z = x.cross(matrix.y()).unitOr(matrix.z().unitOr(across.unitOr(Vector.Z)));
        Vector y = z.cross(x).unitOr(across.unitOr(Vector.Y));
        return new Placement(
                matrix.origin(),
                Rotation.ofAxes(x, y, x.cross(y)),
                new Vector(
                        matrix.x().length() * side,
                        matrix.y().length(),
                        matrix.z().length()));
    }

    public Matrix toMatrix() {
        return Matrix.scaling(scale).then(Matrix.of(1, rotation, position));
    }

    public Placement towards(Placement goal, double part) {
        return new Placement(
                position.plus(goal.position.minus(position).times(part)),
                rotation.towards(goal.rotation, part),
                scale.plus(goal.scale.minus(scale).times(part)));
    }
}
