package org.modwright.project.picture;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.modwright.core.finding.Place;
import org.modwright.geometry.render.Batch;
import org.modwright.geometry.render.DisplayList;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;

/** An asset, ready to be drawn at any frame. It never changes, so any thread may use it. */
public final class Picture {
    private final List<Prop> props;
    private final List<Item> items = new ArrayList<>();
    private final IdentityHashMap<Item, Integer> numbers = new IdentityHashMap<>();
    private final int framesPerSecond;
    private final List<String> missing;
    private final List<String> unconverted;

    Picture(List<Prop> props, int framesPerSecond, Collection<String> missing) {
        this(props, framesPerSecond, missing, List.of());
    }

    Picture(List<Prop> props, int framesPerSecond, Collection<String> missing, Collection<String> unconverted) {
        this.unconverted = List.copyOf(unconverted);
        this.props = List.copyOf(props);
        this.framesPerSecond = framesPerSecond;
        this.missing = List.copyOf(missing);
        for (Prop prop : props) {
            if (numbers.putIfAbsent(prop.item(), items.size()) == null) {
                items.add(prop.item());
            }
        }
    }

    /** Every layer. Each thing that moves repeats its own animation; the shapes of the others stay the same objects. */
    public DisplayList at(int frame) {
        List<Batch> batches = new ArrayList<>();
        for (Prop prop : props) {
            int number = numbers.getOrDefault(prop.item(), 0);
            for (Shape shape : prop.shapes().apply(Math.floorMod(frame, prop.frameCount()))) {
                batches.add(new Batch(shape, prop.item().layer(), number));
            }
        }
        return new DisplayList(batches);
    }

    /** A batch's item is an index into these. */
    public List<Item> items() {
        return Collections.unmodifiableList(items);
    }

    /** The smallest item whose text or bytes include an offset of a file: for the cursor, or for a finding. */
    public OptionalInt itemAt(String sourceName, int offset) {
        return IntStream.range(0, items.size())
                .filter(number -> {
                    Place place = items.get(number).place();
                    return place.start() <= offset
                            && offset < place.end()
                            && place.source().name().equals(sourceName);
                })
                .reduce((best, other) -> lengthOf(other) < lengthOf(best) ? other : best);
    }

    private int lengthOf(int item) {
        return items.get(item).place().end() - items.get(item).place().start();
    }

    /** Of the longest animation; 1 if nothing moves. */
    public int frameCount() {
        return props.stream().mapToInt(Prop::frameCount).max().orElse(1);
    }

    public int framesPerSecond() {
        return framesPerSecond;
    }

    /** The textures, meshes and classes that could not be found or read. Plain colours and markers stand for them. */
    public List<String> missing() {
        return missing;
    }

    /** Golgotha's textures that were found, but have no .gtx in the first of the folders that were searched. */
    public List<String> unconverted() {
        return unconverted;
    }

    /** For a model file: a node for each layer, under which what has only a marker is an empty node. */
    Scene toScene(String name, double metresPerUnit) {
        Map<Layer, List<Node>> layers = new EnumMap<>(Layer.class);
        for (Prop prop : props) {
            prop.node()
                    .ifPresent(node -> layers.computeIfAbsent(prop.item().layer(), first -> new ArrayList<>())
                            .add(node));
        }
        return new Scene(
                name,
                metresPerUnit,
                layers.entrySet().stream()
                        .map(layer -> Node.named(layer.getKey().label()).withChildren(layer.getValue()))
                        .toList());
    }
}
