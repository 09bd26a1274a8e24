package org.modwright.geometry.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.modwright.geometry.Vector;

/** Cuts polygons, hollow-sided ones included, into the faces that a mesh can hold. */
public final class Polygons {
    /** Beyond this the search for ears would take too long, and a fan is used. */
    private static final int MOST_CORNERS_SEARCHED = 500;

    private Polygons() {}

    /** As indices into the corners. */
    static List<int[]> faces(List<Vector> corners) {
        if (corners.size() <= 3) {
            return corners.size() < 3 ? List.of() : List.of(new int[] {0, 1, 2});
        }
        if (corners.size() == 4) {
            float[] points = new float[12];
            IntStream.range(0, 4).forEach(corner -> corners.get(corner).store(points, 3 * corner));
            boolean otherDiagonal = isFolded(points, 0, 3, 6, 9) && !isFolded(points, 3, 6, 9, 0);
            return List.of(otherDiagonal ? new int[] {1, 2, 3, 0} : new int[] {0, 1, 2, 3});
        }
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, corners.size()).boxed().toList());
        List<int[]> triangles = new ArrayList<>();
        if (corners.size() <= MOST_CORNERS_SEARCHED) {
            clipEars(corners, left, triangles);
        }
        for (int i = 2; i < left.size(); i++) {
            triangles.add(new int[] {left.get(0), left.get(i - 1), left.get(i)});
        }
        return triangles;
    }

    /** Whether the triangles on the diagonal from a to c face opposite ways. Each corner is where its x, y and z start. */
    public static boolean isFolded(float[] points, int a, int b, int c, int d) {
        double bx = (double) points[b] - points[a];
        double by = (double) points[b + 1] - points[a + 1];
        double bz = (double) points[b + 2] - points[a + 2];
        double cx = (double) points[c] - points[a];
        double cy = (double) points[c + 1] - points[a + 1];
        double cz = (double) points[c + 2] - points[a + 2];
        double dx = (double) points[d] - points[a];
        double dy = (double) points[d + 1] - points[a + 1];
        double dz = (double) points[d + 2] - points[a + 2];
        return (by * cz - bz * cy) * (cy * dz - cz * dy)
                        + (bz * cx - bx * cz) * (cz * dx - cx * dz)
                        + (bx * cy - by * cx) * (cx * dy - cy * dx)
                < 0;
    }

    private static void clipEars(List<Vector> corners, List<Integer> left, List<int[]> triangles) {
        Vector front = Vector.ZERO;
        for (int i = 2; i < corners.size(); i++) {
            front = front.plus(Vector.normalOf(corners.get(0), corners.get(i - 1), corners.get(i)));
        }
        int tip = 1;
        int tried = 0;
        while (left.size() > 3 && tried < left.size()) {
            int count = left.size();
            tip %= count;
            int[] ear = {left.get((tip + count - 1) % count), left.get(tip), left.get((tip + 1) % count)};
            if (isEar(corners.get(ear[0]), corners.get(ear[1]), corners.get(ear[2]), corners, front)) {
                triangles.add(ear);
                left.remove(tip);
                tried = 0;
            } else {
                tip++;
                tried++;
            }
        }
    }

    private static boolean isEar(Vector a, Vector b, Vector c, List<Vector> all, Vector front) {
        return Vector.normalOf(a, b, c).dot(front) > 0
                && all.stream()
                        .filter(point -> !point.equals(a) && !point.equals(b) && !point.equals(c))
                        .noneMatch(point -> Vector.normalOf(a, b, point).dot(front) >= 0
                                && Vector.normalOf(b, c, point).dot(front) >= 0
                                && Vector.normalOf(c, a, point).dot(front) >= 0);
    }
}
