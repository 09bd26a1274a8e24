package org.modwright.geometry;

import java.util.ArrayList;
import java.util.List;

/** The points at which {@code normal · point + offset} is 0. The normal has length 1, and points to the front. */
public record Plane(Vector normal, double offset) {
    /** A point this near to a plane is on it. */
    private static final double THICKNESS = 0.01;

    /** The four numbers that start at an offset. */
    public static Plane at(float[] values, int offset) {
        return new Plane(Vector.at(values, offset), values[offset + 3]);
    }

    public double valueAt(Vector point) {
        return normal.dot(point) + offset;
    }

    public Plane flipped() {
        return new Plane(normal.times(-1), -offset);
    }

    /** The faces of the part of a box that is behind all the planes, each counter-clockwise from inside. */
    public static List<List<Vector>> facesWithin(Bounds box, List<Plane> planes) {
        List<Plane> all = new ArrayList<>(planes);
        for (Vector axis : List.of(Vector.X, Vector.Y, Vector.Z)) {
            all.add(new Plane(axis, -axis.dot(box.max())));
            all.add(new Plane(axis, -axis.dot(box.min())).flipped());
        }
        List<List<Vector>> faces = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Plane plane = all.get(i);
            List<Vector> face = plane.squareAcross(box);
            for (Plane other : all) {
                face = other.clip(face);
            }
            List<Vector> clipped = face;
            boolean isRepeated = all.subList(0, i).stream()
                    .anyMatch(earlier ->
                            clipped.stream().allMatch(point -> Math.abs(earlier.valueAt(point)) <= THICKNESS));
            if (face.size() >= 3 && !isRepeated) {
                faces.add(face);
            }
        }
        return faces;
    }

    private List<Vector> squareAcross(Bounds box) {
        Vector middle = box.middle();
        Vector foot = middle.minus(normal.times(valueAt(middle)));
        double reach = box.max().minus(box.min()).length();
        Vector along = normal.cross(Math.abs(normal.y()) < 0.9 ? Vector.Y : Vector.X)
                .unitOr(Vector.Z)
                .times(reach);
        Vector across = along.cross(normal);
        return List.of(foot.plus(along), foot.plus(across), foot.minus(along), foot.minus(across));
    }

    /** The part of a convex polygon that is not in front. */
    public List<Vector> clip(List<Vector> polygon) {
        List<Vector> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Vector from = polygon.get(i);
            Vector to = polygon.get((i + 1) % polygon.size());
            double here = valueAt(from);
            double there = valueAt(to);
            if (here <= THICKNESS) {
                kept.add(from);
            }
            if (Math.min(here, there) < -THICKNESS && Math.max(here, there) > THICKNESS) {
                kept.add(from.plus(to.minus(from).times(here / (here - there))));
            }
        }
        return kept;
    }
}
