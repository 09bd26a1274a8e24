package org.modwright.level.rooms;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;

/** Flat, convex polygons. */
final class Outlines {
    /** A corner this near to the line between its neighbours is none. */
    private static final double STRAIGHT = 0.01;

    private Outlines() {}

    static Plane planeThrough(Vector point, Vector normal) {
        return new Plane(normal, -normal.dot(point));
    }

    /** As long as twice the area. */
    static Vector normalOf(List<Vector> outline) {
        Vector sum = Vector.ZERO;
        for (int i = 2; i < outline.size(); i++) {
            sum = sum.plus(Vector.normalOf(outline.get(0), outline.get(i - 1), outline.get(i)));
        }
        return sum;
    }

    static double area(List<Vector> outline) {
        return normalOf(outline).length() / 2;
    }

    /** The smallest convex polygon around some points, counter-clockwise about a normal. */
    static List<Vector> hull(List<Vector> points, Vector normal) {
        Vector across = normal.cross(Math.abs(normal.y()) < 0.9 ? Vector.Y : Vector.X);
        Vector along = normal.cross(across);
        List<Vector> sorted = points.stream()
                .distinct()
                .sorted(Comparator.comparingDouble((Vector point) -> point.dot(across) + 0.0)
                        .thenComparingDouble(along::dot))
                .toList();
        List<Vector> hull = new ArrayList<>();
        for (int half = 0; half < 2; half++) {
            int kept = hull.size() + 2;
            for (int i = 0; i < sorted.size(); i++) {
                Vector point = sorted.get(half == 0 ? i : sorted.size() - 1 - i);
                while (hull.size() >= kept && !turnsLeft(hull, point, normal)) {
                    hull.remove(hull.size() - 1);
                }
                hull.add(point);
            }
            hull.remove(hull.size() - 1);
        }
        return withoutStraightCorners(hull);
    }

    private static boolean turnsLeft(List<Vector> path, Vector next, Vector normal) {
        Vector turn = Vector.normalOf(path.get(path.size() - 2), path.get(path.size() - 1), next);
        return turn.dot(normal) > 0;
    }

    static List<Vector> withoutStraightCorners(List<Vector> outline) {
        List<Vector> kept = new ArrayList<>(outline);
        for (int i = kept.size() - 1; i >= 0 && kept.size() > 3; i--) {
            Vector before = kept.get((i + kept.size() - 1) % kept.size());
            Vector after = kept.get((i + 1) % kept.size());
            if (Vector.normalOf(before, kept.get(i), after).length()
                    <= STRAIGHT * after.minus(before).length()) {
                kept.remove(i);
            }
        }
        return kept;
    }
}
