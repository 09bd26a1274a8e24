package org.modwright.level.rooms;

import java.util.List;
import org.modwright.geometry.Vector;

/**
 * An upright quad between two rooms.
 *
 * @param corners four, of which the first two are the lowest
 */
public record Portal(List<Vector> corners, int first, int second) {
    static List<Vector> standingOn(Vector from, Vector to, double height) {
        return List.of(from, to, to.plus(Vector.Y.times(height)), from.plus(Vector.Y.times(height)));
    }

    double bottom() {
        return Math.min(corners.get(0).y(), corners.get(1).y());
    }

    double top() {
        return Math.max(corners.get(2).y(), corners.get(3).y());
    }
}
