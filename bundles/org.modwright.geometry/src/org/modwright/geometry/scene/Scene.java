package org.modwright.geometry.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;

/**
 * Trees of nodes.
 *
 * @param metresPerUnit the length of 1 in its coordinates; {@link #NO_UNIT} if its file does not say
 */
public record Scene(String name, double metresPerUnit, List<Node> roots) {
    public static final double NO_UNIT = 0;

    public Scene {
        roots = List.copyOf(roots);
    }

    /** Every node, parents first. */
    public Stream<Node> nodes() {
        return roots.stream().flatMap(Node::andDescendants);
    }

    /** The names of the animations. */
    public List<String> clips() {
        return nodes().flatMap(node -> node.motions().stream())
                .map(Motion::clip)
                .distinct()
                .toList();
    }

    public List<Material> materials() {
        return nodes().flatMap(node -> Stream.ofNullable(node.mesh()))
                .flatMap(mesh -> mesh.materials().stream())
                .distinct()
                .toList();
    }

    /** The time of the clip's last key, in seconds. */
    public double duration(String clip) {
        return nodes().flatMap(node -> node.motion(clip).stream())
                .mapToDouble(Motion::duration)
                .max()
                .orElse(0);
    }

    /** Visits every node, parents first, with its transform to the scene's coordinates at rest. */
    public void visit(BiConsumer<Node, Matrix> visitor) {
        visit(roots, Matrix.IDENTITY, Node::transform, visitor);
    }

    /** The same, at one moment of a clip. */
    public void visit(String clip, double seconds, BiConsumer<Node, Matrix> visitor) {
        visit(roots, Matrix.IDENTITY, node -> node.transformAt(clip, seconds), visitor);
    }

    private static void visit(
            List<Node> nodes, Matrix parent, Function<Node, Matrix> local, BiConsumer<Node, Matrix> visitor) {
        for (Node node : nodes) {
            Matrix world = local.apply(node).then(parent);
            visitor.accept(node, world);
            visit(node.children(), world, local, visitor);
        }
    }

    /** The box around all vertices at rest. */
    public Bounds bounds() {
        List<Vector> extremes = new ArrayList<>();
        visit((node, world) -> {
            Mesh mesh = node.mesh();
            if (mesh != null && mesh.vertexCount() > 0) {
                Bounds box = Bounds.around(Bounds.points(mesh.positions(), 0, 3).stream()
                        .map(world::apply)
                        .toList());
                extremes.add(box.min());
                extremes.add(box.max());
            }
        });
        return Bounds.around(extremes);
    }
}
