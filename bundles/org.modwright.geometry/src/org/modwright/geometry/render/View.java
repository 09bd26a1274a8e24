package org.modwright.geometry.render;

import java.util.List;
import java.util.Optional;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;

/** A camera and the size of its picture. On the screen x runs right and y down, and the first pixel's middle is 0.5. */
public record View(Camera camera, int width, int height) {
    /** What can be seen at a point of the screen. */
    public Ray rayAt(double x, double y) {
        Vector direction = camera.right()
                .times(x - width / 2.0)
                .plus(camera.up().times(height / 2.0 - y))
                .plus(camera.forward().times(focalLength()));
        return new Ray(camera.eye(), direction.unitOr(Vector.Z));
    }

    /** The screen's x and y, and the depth as z; nothing if the point is behind the eye. */
    public Optional<Vector> project(Vector point) {
        Vector scaled = toScreen().apply(point);
        return scaled.z() < camera.near()
                ? Optional.empty()
                : Optional.of(new Vector(scaled.x() / scaled.z(), scaled.y() / scaled.z(), scaled.z()));
    }

    /** For OpenGL: 16 numbers, column by column, from world space to clip space. Nothing is too far to be drawn. */
    public float[] clipMatrix() {
        Matrix screen = toScreen();
        List<Vector> columns = List.of(screen.x(), screen.y(), screen.z(), screen.origin());
        float[] matrix = new float[16];
        for (int i = 0; i < columns.size(); i++) {
            Vector column = columns.get(i);
            matrix[4 * i] = (float) (2 * column.x() / width - column.z());
            matrix[4 * i + 1] = (float) (column.z() - 2 * column.y() / height);
            matrix[4 * i + 2] = (float) (column.z() * (1 - 0x1p-20) - (i == 3 ? 2 * camera.near() : 0));
            matrix[4 * i + 3] = (float) column.z();
        }
        return matrix;
    }

    /** Gives the depth as z, and the screen's x and y times that. */
    Matrix toScreen() {
        Vector depth = camera.forward();
        Vector x = camera.right().times(focalLength()).plus(depth.times(width / 2.0));
        Vector y = camera.up().times(-focalLength()).plus(depth.times(height / 2.0));
        Vector back = camera.eye().times(-1);
        return new Matrix(
                new Vector(x.x(), y.x(), depth.x()),
                new Vector(x.y(), y.y(), depth.y()),
                new Vector(x.z(), y.z(), depth.z()),
                new Vector(x.dot(back), y.dot(back), depth.dot(back)));
    }

    /** The pixels that one unit covers at a depth of one. */
    double focalLength() {
        return height / 2.0 / Camera.HALF_HEIGHT;
    }
}
