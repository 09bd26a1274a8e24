package org.modwright.geometry.scene;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;

/**
 * Trees of nodes.
 *
 * @param metresPerUnit the length of 1 in its coordinates; {@link #NO_UNIT} if its file does not say
 */
public record Scene(String name, double metresPerUnit, List<Node> roots) {
    public static final double NO_UNIT = 0;

    /** Stands up what was made with +z up, as Blender's exporters do: +z becomes +y, and +y becomes -z. */
    public static final Rotation FROM_Z_UP = Rotation.about(Vector.X, -90);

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

    /** Every mesh, moved to where it is at rest. */
    public List<Mesh> placedMeshes() {
        List<Mesh> placed = new ArrayList<>();
        visit((node, world) -> {
            Mesh mesh = node.mesh();
            if (mesh != null) {
                placed.add(mesh.transformed(world).withName(node.name()));
            }
        });
        return placed;
    }

    public Scene withRoots(List<Node> others) {
        return new Scene(name, metresPerUnit, others);
    }

    /** The change is given children before their parents. */
    public Scene mapNodes(UnaryOperator<Node> change) {
        return withRoots(roots.stream().map(root -> root.map(change)).toList());
    }

    /** A mesh that nodes share is changed once, and stays shared. */
    public Scene mapMeshes(UnaryOperator<Mesh> change) {
        IdentityHashMap<Mesh, Mesh> changed = new IdentityHashMap<>();
        return mapNodes(node -> {
            Mesh mesh = node.mesh();
            return mesh == null ? node : node.withMesh(changed.computeIfAbsent(mesh, change));
        });
    }

    public Scene mapMaterials(UnaryOperator<Material> change) {
        return mapMeshes(
                mesh -> mesh.withMaterials(mesh.materials().stream().map(change).toList()));
    }

    /** The same size in another unit. A scene without a unit keeps its numbers. */
    public Scene inUnit(double metres) {
        double factor = metresPerUnit == NO_UNIT ? 1 : metresPerUnit / metres;
        return new Scene(name, metres, factor == 1 ? roots : rebased(Rotation.NONE, factor).roots);
    }

    /** Turns and scales the whole by doing so to the axes of every node. The turn takes each axis to an axis. */
    public Scene rebased(Rotation turn, double factor) {
        Matrix forth = Matrix.of(factor, turn, Vector.ZERO);
        Matrix plain = Matrix.of(1, turn, Vector.ZERO);
        Matrix back = Matrix.of(1, turn.inverse(), Vector.ZERO);
        UnaryOperator<Placement> rebase = old -> {
            Matrix scale = back.then(Matrix.scaling(old.scale())).then(plain);
            return new Placement(
                    forth.apply(old.position()),
                    turn.inverse().then(old.rotation()).then(turn),
                    new Vector(scale.x().x(), scale.y().y(), scale.z().z()));
        };
        return mapMeshes(mesh -> mesh.transformed(forth)).mapNodes(node -> {
            Matrix turned = back.then(node.transform()).then(plain);
            return node.withTransform(new Matrix(
                            turned.x(), turned.y(), turned.z(), turned.origin().times(factor)))
                    .withMotions(node.motions().stream()
                            .map(motion -> motion.map(rebase))
                            .toList());
        });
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
