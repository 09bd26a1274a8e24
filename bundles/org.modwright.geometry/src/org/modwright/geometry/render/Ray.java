package org.modwright.geometry.render;

import java.util.Optional;
import java.util.OptionalDouble;
import org.modwright.geometry.Vector;

/** A half-line. Its direction has length 1. */
public record Ray(Vector origin, Vector direction) {
    /** Nearer to the horizon than this, one pixel of the screen is a great way on a plane. */
    private static final double GRAZING = 0.01;

    public Vector at(double distance) {
        return origin.plus(direction.times(distance));
    }

    /** Where it meets the plane through a point, unless it grazes the plane or leads away from it. */
    public Optional<Vector> meet(Vector point, Vector normal) {
        double approach = direction.dot(normal);
        double distance = point.minus(origin).dot(normal) / approach;
        return Math.abs(approach) > GRAZING * normal.length() && distance > 0
                ? Optional.of(at(distance))
                : Optional.empty();
    }

    /** The point of a line that is nearest to the ray, as a multiple of its direction; nothing if they are parallel. */
    OptionalDouble nearestAlong(Vector point, Vector along) {
        Vector across = along.minus(direction.times(along.dot(direction)));
        return across.length() > GRAZING * along.length()
                ? OptionalDouble.of(origin.minus(point).dot(across) / across.dot(across))
                : OptionalDouble.empty();
    }
}
