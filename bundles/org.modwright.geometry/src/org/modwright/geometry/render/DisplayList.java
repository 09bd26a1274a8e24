package org.modwright.geometry.render;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.modwright.geometry.Bounds;

/** All that a renderer needs to draw one moment. No shape in it is empty. */
public record DisplayList(List<Batch> batches) {
    public static final DisplayList EMPTY = new DisplayList(List.of());

    public DisplayList {
        batches = batches.stream()
                .filter(batch -> batch.shape().cornerCount() > 0)
                .toList();
    }

    public DisplayList showing(Set<Layer> layers) {
        return new DisplayList(
                batches.stream().filter(batch -> layers.contains(batch.layer())).toList());
    }

    public DisplayList ofItem(int item) {
        return new DisplayList(
                batches.stream().filter(batch -> batch.item() == item).toList());
    }

    /** Those that have something in them. */
    public Set<Layer> layers() {
        Set<Layer> layers = EnumSet.noneOf(Layer.class);
        batches.forEach(batch -> layers.add(batch.layer()));
        return layers;
    }

    public Bounds bounds() {
        return Bounds.around(batches.stream()
                .map(batch -> batch.shape().bounds())
                .flatMap(bounds -> Stream.of(bounds.min(), bounds.max()))
                .toList());
    }

    public int triangleCount() {
        return batches.stream()
                .filter(batch -> batch.shape().kind() == Shape.Kind.TRIANGLES)
                .mapToInt(batch -> batch.shape().cornerCount() / 3)
                .sum();
    }
}
