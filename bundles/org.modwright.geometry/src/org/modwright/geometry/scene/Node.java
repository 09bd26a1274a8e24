package org.modwright.geometry.scene;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.modwright.geometry.Matrix;

/**
 * A place in a scene, which may hold a mesh.
 *
 * @param transform to its parent's coordinates, at rest
 * @param motions at most one for each clip; while that plays it replaces the transform
 * @param properties what a game says of the node; glTF carries them as custom properties
 * @param source what the node was made from, so that a view can lead back to it; no file carries it
 */
public record Node(
        String name,
        Matrix transform,
        @Nullable Mesh mesh,
        List<Node> children,
        List<Motion> motions,
        Map<String, String> properties,
        @Nullable Object source) {
    private static final String EQUIPMENT = "equipment";

    public Node {
        children = List.copyOf(children);
        motions = List.copyOf(motions);
        properties = Collections.unmodifiableMap(new TreeMap<>(properties));
    }

    public static Node named(String name) {
        return new Node(name, Matrix.IDENTITY, null, List.of(), List.of(), Map.of(), null);
    }

    public Node withName(String other) {
        return new Node(other, transform, mesh, children, motions, properties, source);
    }

    public Node withTransform(Matrix other) {
        return new Node(name, other, mesh, children, motions, properties, source);
    }

    public Node withMesh(@Nullable Mesh other) {
        return new Node(name, transform, other, children, motions, properties, source);
    }

    public Node withChildren(List<Node> others) {
        return new Node(name, transform, mesh, others, motions, properties, source);
    }

    public Node withMotions(List<Motion> others) {
        return new Node(name, transform, mesh, children, others, properties, source);
    }

    public Node withProperty(String key, String value) {
        Map<String, String> more = new TreeMap<>(properties);
        more.put(key, value);
        return new Node(name, transform, mesh, children, motions, more, source);
    }

    /** Marks a camera or a light, which a scene holds only as a place. */
    public Node asEquipment() {
        return withProperty(EQUIPMENT, "yes");
    }

    /** Marks a camera that a model file is to have. It looks along -z. */
    public Node asCamera() {
        return withProperty(EQUIPMENT, "camera");
    }

    public boolean isCamera() {
        return "camera".equals(properties.get(EQUIPMENT));
    }

    public boolean isEquipment() {
        return properties.containsKey(EQUIPMENT);
    }

    public Node withSource(@Nullable Object other) {
        return new Node(name, transform, mesh, children, motions, properties, other);
    }

    public Optional<Motion> motion(String clip) {
        return motions.stream().filter(motion -> motion.clip().equals(clip)).findFirst();
    }

    public Matrix transformAt(String clip, double seconds) {
        return motion(clip).map(motion -> motion.at(seconds).toMatrix()).orElse(transform);
    }

    Node map(UnaryOperator<Node> change) {
        return change.apply(
                withChildren(children.stream().map(child -> child.map(change)).toList()));
    }

    /** Parents come first. */
    public Stream<Node> andDescendants() {
        Stream.Builder<Node> all = Stream.builder();
        addTo(all);
        return all.build();
    }

    private void addTo(Stream.Builder<Node> all) {
        all.add(this);
        children.forEach(child -> child.addTo(all));
    }
}
