package org.modwright.project.picture;

import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Place;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.render.Layer;

/**
 * One thing in a picture.
 *
 * @param place where its source states it. For a file of the game, only the file's name is known
 * @param source its part of the file model
 * @param frame where it stands in the picture at the first frame
 * @param parent from the coordinates in which its source gives its position to those of the picture
 * @param isMovable whether the source gives it a position of its own
 */
public record Item(
        String label, Layer layer, Place place, EObject source, Matrix frame, Matrix parent, boolean isMovable) {
    /** One that stays where its geometry is. */
    static Item fixed(String label, Layer layer, Place place, EObject source) {
        return new Item(label, layer, place, source, Matrix.IDENTITY, Matrix.IDENTITY, false);
    }

    static Item movable(String label, Layer layer, Place place, EObject source, Matrix frame) {
        return new Item(label, layer, place, source, frame, Matrix.IDENTITY, true);
    }

    public Vector position() {
        return frame.origin();
    }

    /** What the source would have to say for the item to stand at a point of the picture. */
    public Vector toSource(Vector point) {
        return parent.inverse().apply(point);
    }
}
