package org.modwright.geometry.render;

import java.util.List;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;

/**
 * One triangle as the screen sees it; it is loaded again for the next. Its edges are the planes through the eye and two
 * corners, so a corner behind the eye needs no clipping, and two triangles get the very same bits for an edge that they
 * share, which leaves no gap and no overlap.
 */
final class Triangle {
    private static final int PLANES = 4;

    /** The box is this many pixels larger, so that rounding leaves the last word to the edges. */
    private static final double SLACK = 1e-6;

    /** For each corner, the screen's x and y times the depth, and the depth. */
    private final double[] corners = new double[9];

    /** For each corner its weight, then what lies beyond the near plane, as a x + b y + c. Inside, none is negative. */
    final double[] planes = new double[3 * PLANES];

    /** For each plane, the x at which it is 0, as slope times y plus offset. */
    private final double[] crossings = new double[2 * PLANES];

    /** The transform to the screen, row by row. */
    private final double[] screen = new double[Matrix.WIDTH];

    private final double near;
    private final int width;
    private final int height;
    private int planeCount;
    private double minX;
    private double maxX;
    private double minY;
    private double maxY;

    /** The nearness as a x + b y + c. */
    double nearnessX;

    double nearnessY;
    double nearnessAtOrigin;
    int top;
    int bottom;
    int left;
    int right;

    Triangle(View view) {
        Matrix matrix = view.toScreen();
        List<Vector> columns = List.of(matrix.x(), matrix.y(), matrix.z(), matrix.origin());
        for (int i = 0; i < columns.size(); i++) {
            screen[i] = columns.get(i).x();
            screen[4 + i] = columns.get(i).y();
            screen[8 + i] = columns.get(i).z();
        }
        near = view.camera().near();
        width = view.width();
        height = view.height();
    }

    /** Takes the three corners that start at one. */
    void load(Shape shape, int corner) {
        float[] positions = shape.positions();
        double[] m = screen;
        for (int i = 0; i < 9; i += 3) {
            double x = positions[3 * corner + i];
            double y = positions[3 * corner + i + 1];
            double z = positions[3 * corner + i + 2];
            corners[i] = x * m[0] + y * m[1] + z * m[2] + m[3];
            corners[i + 1] = x * m[4] + y * m[5] + z * m[6] + m[7];
            corners[i + 2] = x * m[8] + y * m[9] + z * m[10] + m[11];
        }
    }

    double meanDepth() {
        return (corners[2] + corners[5] + corners[8]) / 3;
    }

    /** Finds the rows and columns that it may touch, and tells whether there are any. */
    boolean findBox() {
        minX = Double.POSITIVE_INFINITY;
        maxX = Double.NEGATIVE_INFINITY;
        minY = minX;
        maxY = maxX;
        planeCount = 3;
        for (int at = 0; at < corners.length; at += 3) {
            if (corners[at + 2] >= near) {
                include(corners[at], corners[at + 1], corners[at + 2]);
            } else {
                planeCount = PLANES;
                includeCrossing(at, (at + 3) % corners.length);
                includeCrossing(at, (at + 6) % corners.length);
            }
        }
        top = firstAfter(minY - SLACK, height);
        bottom = firstAfter(maxY + SLACK, height);
        return top < bottom && firstAfter(minX - SLACK, width) < firstAfter(maxX + SLACK, width);
    }

    /** The point at which an edge from a corner that is too near passes the near plane, if it does. */
    private void includeCrossing(int from, int to) {
        if (corners[to + 2] >= near) {
            double part = (near - corners[from + 2]) / (corners[to + 2] - corners[from + 2]);
            include(
                    corners[from] + part * (corners[to] - corners[from]),
                    corners[from + 1] + part * (corners[to + 1] - corners[from + 1]),
                    near);
        }
    }

    private void include(double scaledX, double scaledY, double depth) {
        double x = scaledX / depth;
        double y = scaledY / depth;
        minX = x < minX ? x : minX;
        maxX = x > maxX ? x : maxX;
        minY = y < minY ? y : minY;
        maxY = y > maxY ? y : maxY;
    }

    /** Whether its corners run counter-clockwise, as seen from the eye. */
    boolean facesEye() {
        return volume() < 0;
    }

    private double volume() {
        double[] c = corners;
        return c[0] * (c[4] * c[8] - c[5] * c[7])
                + c[1] * (c[5] * c[6] - c[3] * c[8])
                + c[2] * (c[3] * c[7] - c[4] * c[6]);
    }

    /** Works out the corners' weights and the nearness. */
    void findPlanes() {
        double volume = volume();
        double sign = Math.signum(volume);
        for (int i = 0; i < corners.length; i += 3) {
            int a = i == 6 ? 0 : i + 3;
            int b = i == 0 ? 6 : i - 3;
            planes[i] = sign * (corners[a + 1] * corners[b + 2] - corners[a + 2] * corners[b + 1]);
            planes[i + 1] = sign * (corners[a + 2] * corners[b] - corners[a] * corners[b + 2]);
            planes[i + 2] = sign * (corners[a] * corners[b + 1] - corners[a + 1] * corners[b]);
        }
        double scale = sign / volume;
        nearnessX = (planes[0] + planes[3] + planes[6]) * scale;
        nearnessY = (planes[1] + planes[4] + planes[7]) * scale;
        nearnessAtOrigin = (planes[2] + planes[5] + planes[8]) * scale;
    }

    /** After {@link #findBox}, prepares for {@link #findSpan}. */
    void findEdges() {
        findPlanes();
        planes[9] = -nearnessX;
        planes[10] = -nearnessY;
        planes[11] = 1 / near - nearnessAtOrigin;
        for (int i = 0; i < planeCount; i++) {
            crossings[2 * i] = -planes[3 * i + 1] / planes[3 * i];
            crossings[2 * i + 1] = -planes[3 * i + 2] / planes[3 * i];
        }
    }

    /** Finds the pixels of a row whose middles are inside: from {@code left}, and before {@code right}. */
    void findSpan(int row) {
        double y = row + 0.5;
        double from = 0;
        double to = width;
        for (int i = 0; i < planeCount; i++) {
            double x = crossings[2 * i] * y + crossings[2 * i + 1];
            if (planes[3 * i] > 0) {
                from = x > from ? x : from;
            } else if (planes[3 * i] < 0) {
                to = x < to ? x : to;
            } else {
                double value = planes[3 * i + 1] * y + planes[3 * i + 2];
                to = value > 0 || (value == 0 && planes[3 * i + 1] > 0) ? to : 0;
            }
        }
        left = firstAfter(from, width);
        right = firstAfter(to, width);
    }

    /** The first pixel whose middle is beyond a coordinate. */
    private static int firstAfter(double coordinate, int size) {
        return Math.max(0, Math.min(size, (int) (coordinate + 0.5)));
    }
}
