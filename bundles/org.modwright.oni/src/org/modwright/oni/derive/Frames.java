package org.modwright.oni.derive;

import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.oni.model.placed.PlacedObject;

/** Where placed objects stand. */
public final class Frames {
    private Frames() {}

    public static Vector positionOf(PlacedObject object) {
        return Vector.of(object.getHeader().getPosition());
    }

    /** The angles turn about x first, then y, then z. */
    public static Matrix of(PlacedObject object) {
        Vector degrees = Vector.of(object.getHeader().getRotation());
        Rotation turn = Rotation.about(Vector.X, degrees.x())
                .then(Rotation.about(Vector.Y, degrees.y()))
                .then(Rotation.about(Vector.Z, degrees.z()));
        return Matrix.of(1, turn, positionOf(object));
    }
}
