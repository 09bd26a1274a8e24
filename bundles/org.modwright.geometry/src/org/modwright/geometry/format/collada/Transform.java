package org.modwright.geometry.format.collada;

import java.util.Map;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.BadModelException;

/** The elements that place a node. */
final class Transform {
    /** How many numbers each has. */
    static final Map<String, Integer> SIZES =
            Map.of("matrix", 16, "translate", 3, "rotate", 4, "scale", 3, "lookat", 9);

    private Transform() {}

    static float[] valuesOf(Element element, int size) throws BadModelException {
        float[] values = element.floats();
        if (values.length != size) {
            throw element.wrong("must have " + size + " numbers, but has " + values.length);
        }
        return values;
    }

    static Matrix of(String kind, float[] values) {
        return switch (kind) {
            case "translate" -> Matrix.translation(Vector.of(values));
            case "rotate" -> Matrix.of(1, Rotation.about(Vector.of(values), values[3]), Vector.ZERO);
            case "scale" -> Matrix.scaling(Vector.of(values));
            case "lookat" -> lookingAt(Vector.of(values), Vector.at(values, 3), Vector.at(values, 6));
            default -> matrixOf(values);
        };
    }

    /** COLLADA writes a matrix row by row. */
    static Matrix matrixOf(float[] rows) {
        Vector[] columns = new Vector[4];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = new Vector(rows[i], rows[4 + i], rows[8 + i]);
        }
        return new Matrix(columns[0], columns[1], columns[2], columns[3]);
    }

    static float[] rowsOf(Matrix matrix) {
        float[] columns = matrix.toFloats();
        float[] rows = new float[16];
        for (int i = 0; i < columns.length; i++) {
            rows[i % 3 * 4 + i / 3] = columns[i];
        }
        rows[15] = 1;
        return rows;
    }

    private static Matrix lookingAt(Vector eye, Vector target, Vector up) {
        Vector back = eye.minus(target).unitOr(Vector.Z);
        Vector right = up.cross(back).unitOr(Vector.X);
        return new Matrix(right, back.cross(right), back, eye);
    }
}
