package org.modwright.dsl.decompile;

import java.util.Arrays;
import org.modwright.dsl.defaults.Pose;
import org.modwright.dsl.syntax.Literals;
import org.modwright.geometry.Matrix;
import org.modwright.schema.layout.Items;

/** Positions, turns and matrices. An angle is written only if it gives back the very bits that the file has. */
final class PoseText {
    /** People give angles to a thousandth of a degree at most. */
    private static final double STEPS_IN_A_DEGREE = 1000;

    private PoseText() {}

    static String position(float[] position) {
        return Items.same(position, new float[3]) ? "" : "at " + Literals.tuple(position);
    }

    static String scale(float scale) {
        return scale == 1 ? "" : "scale " + Literals.number(scale);
    }

    /** Spells a stored quaternion, and gives the pose that turn as reading the text would. */
    static String turn(float[] quaternion, Pose pose) {
        if (Items.same(quaternion, pose.quaternion())) {
            return "";
        }
        float degrees = rounded(2 * StrictMath.atan2(quaternion[1], -quaternion[3]));
        if (Float.isFinite(degrees)
                && Items.same(quaternion, pose.facing(degrees).quaternion())) {
            return "facing " + Literals.number(degrees);
        }
        pose.withQuaternion(quaternion);
        return "quaternion " + Literals.tuple(quaternion);
    }

    static String matrix(float[] matrix) {
        float[] origin = originOf(matrix);
        float degrees = rounded(StrictMath.atan2(matrix[6], matrix[8]));
        float scale = matrix[4];
        Pose upright = new Pose().at(origin).facing(degrees).scaled(scale);
        if (!Float.isFinite(degrees) || !Items.same(matrix, upright.matrix())) {
            return Lines.words(position(origin), axes(matrix));
        }
        return Lines.words(position(origin), degrees == 0 ? "" : "facing " + Literals.number(degrees), scale(scale));
    }

    static String inBraces(float[] matrix) {
        String text = matrix(matrix);
        return text.isEmpty() ? "{}" : "{ " + text + " }";
    }

    static String axes(float[] matrix) {
        return Lines.words("axes", vectorAt(matrix, 0), vectorAt(matrix, 3), vectorAt(matrix, 6));
    }

    static String vectorAt(float[] values, int offset) {
        return Literals.tuple(Arrays.copyOfRange(values, offset, offset + 3));
    }

    static float[] originOf(float[] matrix) {
        return Arrays.copyOfRange(matrix, Matrix.ORIGIN, Matrix.WIDTH);
    }

    private static float rounded(double radians) {
        return (float) (Math.rint(StrictMath.toDegrees(radians) * STEPS_IN_A_DEGREE) / STEPS_IN_A_DEGREE) + 0f;
    }
}
