package org.modwright.dsl.defaults;

import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Quaternions;

/** A position, a turn and a scale. Numbers that were stated reach the file with their very bits. */
public final class Pose {
    private float[] position = new float[3];
    private float[] quaternion = {0, 0, 0, 1};
    private Rotation rotation = Rotation.NONE;
    private float scale = 1;
    private float[] axes = {};
    private Rotation beforeTurn = Rotation.NONE;

    public Pose at(float[] where) {
        position = where;
        return this;
    }

    public Pose facing(float degrees) {
        return turned(Rotation.about(Vector.Y, degrees));
    }

    public Pose turned(Rotation by) {
        rotation = by;
        quaternion = Quaternions.stored(by);
        return this;
    }

    public Pose withQuaternion(float[] stored) {
        rotation = Quaternions.rotationOf(stored);
        quaternion = stored;
        return this;
    }

    public Pose scaled(float by) {
        scale = by;
        return this;
    }

    /** Nine numbers that replace the turn and the scale in the matrix. */
    public Pose withAxes(float[] images) {
        axes = images;
        return this;
    }

    /** For a mesh that has z up: the matrix stands it upright before it turns it. */
    Pose fromZUp() {
        beforeTurn = Rotation.about(Vector.X, -90);
        return this;
    }

    public float[] position() {
        return position;
    }

    public float[] quaternion() {
        return quaternion;
    }

    public float scale() {
        return scale;
    }

    public float[] matrix() {
        float[] matrix =
                Matrix.of(scale, beforeTurn.then(rotation), Vector.ZERO).toFloats();
        System.arraycopy(axes, 0, matrix, 0, axes.length);
        System.arraycopy(position, 0, matrix, Matrix.ORIGIN, position.length);
        return matrix;
    }
}
