package org.modwright.geometry.render;

import java.util.Optional;
import java.util.OptionalDouble;
import org.modwright.geometry.Vector;

/**
 * What the mouse does to a thing that it has taken hold of. Each answer is empty where the mouse points at nothing
 * that makes sense, such as above the horizon of a floor; the thing should then stay where it last was.
 *
 * @param grip the point of the thing that was under the mouse, and stays under it
 * @param position where the thing stood
 */
public record Drag(Vector grip, Vector position) {
    /** The thing's new position, in the plane with this normal. */
    public Optional<Vector> inPlane(Ray mouse, Vector normal) {
        Vector unit = normal.unitOr(Vector.Y);
        return mouse.meet(grip, unit)
                .map(point -> point.minus(grip))
                .map(move -> position.plus(move.minus(unit.times(move.dot(unit)))));
    }

    /** The thing's new position, on the line in this direction. */
    public Optional<Vector> along(Ray mouse, Vector direction) {
        OptionalDouble steps = mouse.nearestAlong(grip, direction);
        return steps.isPresent() ? Optional.of(position.plus(direction.times(steps.getAsDouble()))) : Optional.empty();
    }

    /** The nearest multiple of a step, so that a drag leaves short numbers in a source. */
    public static double snapped(double value, double step) {
        return Math.rint(value / step) / (1 / step) + 0;
    }
}
