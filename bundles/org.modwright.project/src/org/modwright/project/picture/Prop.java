package org.modwright.project.picture;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.render.Batch;
import org.modwright.geometry.render.DisplayList;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.scene.Node;

/**
 * What is drawn for an item, or for part of one.
 *
 * @param node the same for a model file, in the picture's coordinates, if it belongs in one
 * @param frameCount 1 if it does not move
 * @param shapes at each frame
 */
record Prop(Item item, Optional<Node> node, int frameCount, IntFunction<List<Shape>> shapes) {
    static Prop still(Item item, Optional<Node> node, List<Shape> shapes) {
        return new Prop(item, node, 1, frame -> shapes);
    }

    Bounds bounds() {
        return new DisplayList(shapes.apply(0).stream()
                        .map(shape -> new Batch(shape, item.layer(), 0))
                        .toList())
                .bounds();
    }
}
