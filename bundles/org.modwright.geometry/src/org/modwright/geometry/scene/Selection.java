package org.modwright.geometry.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;

/**
 * A scene, or one node of it with all under that, and the animation that is meant.
 *
 * @param path the node's ancestors and then the node itself; empty for the whole scene
 * @param clip empty if nothing selected moves
 */
public record Selection(Scene scene, List<Node> path, String clip) {
    public static Selection all(Scene scene) {
        return new Selection(
                scene, List.of(), scene.clips().stream().findFirst().orElse(""));
    }

    /** The first node of that name; failing that, the whole scene in the animation of that name. */
    public static Optional<Selection> of(Scene scene, String name) {
        return all(scene).each().stream()
                .filter(selection -> selection.node().name().equals(name))
                .findFirst()
                .map(Selection::inOwnClip)
                .or(() -> Optional.of(new Selection(scene, List.of(), name))
                        .filter(whole -> scene.clips().contains(name)));
    }

    public boolean isAll() {
        return path.isEmpty();
    }

    /** The whole scene counts as one node. */
    public Node node() {
        return isAll() ? Node.named(scene.name()).withChildren(scene.roots()) : path.get(path.size() - 1);
    }

    /** Every selected node by itself, parents first, in this clip. */
    public List<Selection> each() {
        List<Selection> found = new ArrayList<>();
        addTo(found);
        return found;
    }

    private void addTo(List<Selection> found) {
        if (!isAll()) {
            found.add(this);
        }
        for (Node child : node().children()) {
            List<Node> longer = new ArrayList<>(path);
            longer.add(child);
            new Selection(scene, longer, clip).addTo(found);
        }
    }

    /** In the first animation that moves the node; failing that, one that moves what is above it, or under it. */
    public Selection inOwnClip() {
        List<Node> nearestFirst = new ArrayList<>();
        path.forEach(node -> nearestFirst.add(0, node));
        node().andDescendants().forEach(nearestFirst::add);
        return new Selection(
                scene,
                path,
                nearestFirst.stream()
                        .flatMap(node -> node.motions().stream())
                        .map(Motion::clip)
                        .findFirst()
                        .orElse(""));
    }

    /** The rest of the scene is dropped first, since a small part is often taken from a large file. */
    public Selection inUnit(double metres) {
        if (isAll()) {
            return new Selection(scene.inUnit(metres), path, clip);
        }
        Node branch = node();
        for (int i = path.size() - 2; i >= 0; i--) {
            branch = path.get(i).withMesh(null).withChildren(List.of(branch));
        }
        Scene scaled = scene.withRoots(List.of(branch)).inUnit(metres);
        return new Selection(scaled, scaled.nodes().limit(path.size()).toList(), clip);
    }

    /** Whether the node, or one above it, has a motion in any animation. */
    public boolean moves() {
        return path.stream().anyMatch(node -> !node.motions().isEmpty());
    }

    /** When the node comes to rest, in seconds. */
    public double duration() {
        return path.stream()
                .flatMap(node -> node.motion(clip).stream())
                .mapToDouble(Motion::duration)
                .max()
                .orElse(0);
    }

    /** From the node's coordinates to the scene's. */
    public Matrix worldAt(double seconds) {
        Matrix world = Matrix.IDENTITY;
        for (Node node : path) {
            world = node.transformAt(clip, seconds).then(world);
        }
        return world;
    }

    /**
     * What is selected, as a scene of its own about the node's origin. A node that stands still keeps the turn and size
     * that it is seen with; one that moves is in its own axes, since its animation supplies those.
     */
    public Scene alone() {
        Matrix world = moves() ? Matrix.IDENTITY : worldAt(0);
        return isAll()
                ? scene
                : scene.withRoots(
                        List.of(node().withTransform(new Matrix(world.x(), world.y(), world.z(), Vector.ZERO))));
    }
}
