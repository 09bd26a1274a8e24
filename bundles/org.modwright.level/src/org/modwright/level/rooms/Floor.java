package org.modwright.level.rooms;

import java.util.ArrayList;
import java.util.List;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;

/**
 * The convex bottom of a room.
 *
 * @param outline counter-clockwise from above
 * @param sides upright planes through its edges, facing out
 */
record Floor(List<Vector> outline, Plane plane, List<Plane> sides, Bounds bounds) {
    /** Below this, the y of a floor's normal is that of a slope. */
    static final double LEVEL = 0.999;

    static Floor of(List<Vector> outline, Plane plane) {
        List<Plane> sides = new ArrayList<>();
        for (int i = 0; i < outline.size(); i++) {
            Vector edge = outline.get((i + 1) % outline.size()).minus(outline.get(i));
            sides.add(Outlines.planeThrough(outline.get(i), edge.cross(Vector.Y).unitOr(Vector.X)));
        }
        return new Floor(outline, plane, sides, Bounds.around(outline));
    }

    boolean isSloped() {
        return plane.normal().y() < LEVEL;
    }

    /** How far a point lies within the outline, seen from above. It is negative outside. */
    double inset(Vector point) {
        double inset = Double.POSITIVE_INFINITY;
        for (Plane side : sides) {
            inset = Math.min(inset, -side.valueAt(point));
        }
        return inset;
    }
}
