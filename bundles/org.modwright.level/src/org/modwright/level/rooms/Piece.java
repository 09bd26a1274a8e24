package org.modwright.level.rooms;

import java.util.List;
import org.modwright.geometry.Vector;

/**
 * A flat, convex polygon of the model of rooms.
 *
 * @param face the first face of the model that went into it
 */
record Piece(List<Vector> outline, int face) {
    Vector normal() {
        return Outlines.normalOf(outline).unitOr(Vector.Y);
    }
}
