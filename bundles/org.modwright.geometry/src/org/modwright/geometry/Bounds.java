package org.modwright.geometry;

import java.util.ArrayList;
import java.util.List;

/** A box along the axes. */
public record Bounds(Vector min, Vector max) {
    /** The points in an array, each a stride after the last. */
    public static List<Vector> points(float[] values, int first, int stride) {
        List<Vector> points = new ArrayList<>(values.length / stride);
        for (int at = first; at + 3 <= values.length; at += stride) {
            points.add(Vector.at(values, at));
        }
        return points;
    }

    /** The smallest box around the points; the origin if there are none. */
    public static Bounds around(List<Vector> points) {
        Vector min = points.isEmpty() ? Vector.ZERO : points.get(0);
        Vector max = min;
        for (Vector point : points) {
            min = new Vector(Math.min(min.x(), point.x()), Math.min(min.y(), point.y()), Math.min(min.z(), point.z()));
            max = new Vector(Math.max(max.x(), point.x()), Math.max(max.y(), point.y()), Math.max(max.z(), point.z()));
        }
        return new Bounds(min, max);
    }

    public Vector middle() {
        return min.plus(max).times(0.5);
    }

    public Bounds grownBy(Vector margin) {
        return new Bounds(min.minus(margin), max.plus(margin));
    }

    /** How far outside the point lies, on the axis on which that is farthest; not above 0 if it is inside. */
    public double overshoot(Vector point) {
        Vector below = min.minus(point);
        Vector above = point.minus(max);
        return Math.max(
                Math.max(Math.max(below.x(), below.y()), below.z()),
                Math.max(Math.max(above.x(), above.y()), above.z()));
    }
}
