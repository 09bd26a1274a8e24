package org.modwright.gmod.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.gmod.Faces;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.model.Animation;
import org.modwright.gmod.model.Corner;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.Frame;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.Mount;

/**
 * A model as one node with a mesh, whose morphs are the further frames and whose children are the mounts. It is stood
 * up so that Blender shows the file's own numbers.
 */
public final class GmodScenes {
    /** The game names no length. Its vehicles come out at about their true size with this one. */
    public static final double METRES_PER_UNIT = 1;

    /** In a material's name, the team's colour: names are all that every format and editor keeps. */
    static final String TINT_MARK = "+tint";

    /** Between the animation's name and the frame's number, in the name of a morph. */
    static final String FRAME_MARK = "#";

    private record Vertex(int index, float u, float v) {}

    private final Model model;
    private final Map<Vertex, Integer> vertices = new LinkedHashMap<>();

    private GmodScenes(Model model) {
        this.model = model;
    }

    /** A face that names a vertex which is not there is left out. */
    public static Scene of(String name, Model model) {
        List<Face> faces = drawnFaces(model);
        Node root = Node.named(name)
                .withSource(model)
                .withMesh(faces.isEmpty() ? null : new GmodScenes(model).mesh(name, faces))
                .withChildren(model.getMounts().stream().map(GmodScenes::mount).toList());
        return new Scene(name, METRES_PER_UNIT, List.of(Keepsakes.onNode(root, model))).rebased(Scene.FROM_Z_UP, 1);
    }

    /** The faces of the model that the scene's mesh has, in its order. */
    public static List<Face> drawnFaces(Model model) {
        List<Vector> rest = Faces.restPositions(model);
        return model.getFaces().stream()
                .filter(face -> !Faces.cornerPositions(face, rest).isEmpty())
                .toList();
    }

    private static Node mount(Mount mount) {
        return Node.named(mount.getName())
                .withTransform(Matrix.translation(Vector.of(mount.getPosition())))
                .withSource(mount);
    }

    private Mesh mesh(String name, List<Face> faces) {
        // In the file's order, so that a format which keeps the order of vertices keeps their numbers.
        faces.stream()
                .flatMap(face -> Faces.usedCorners(face).stream())
                .map(GmodScenes::vertexOf)
                .sorted(Comparator.comparingInt(Vertex::index))
                .forEachOrdered(vertex -> vertices.putIfAbsent(vertex, vertices.size()));
        IntStream.Builder corners = IntStream.builder();
        IntStream.Builder faceMaterials = IntStream.builder();
        Map<Material, Integer> materials = new LinkedHashMap<>();
        Map<String, Material> byPath = new HashMap<>();
        for (Face face : faces) {
            List<Corner> used = Faces.usedCorners(face);
            for (int i = 0; i < Mesh.FACE_WIDTH; i++) {
                corners.add(i < used.size() ? vertices.getOrDefault(vertexOf(used.get(i)), 0) : Mesh.NO_VERTEX);
            }
            Material plain = byPath.computeIfAbsent(face.getTexture(), path -> Material.textured(Gmods.stemOf(path)));
            Material material = (face.getFlags() & Faces.TINT) == 0 ? plain : plain.withName(plain.name() + TINT_MARK);
            faceMaterials.add(materials.computeIfAbsent(material, unknown -> materials.size()));
        }
        float[] uvs = new float[vertices.size() * 2];
        vertices.forEach((vertex, index) -> {
            uvs[index * 2] = vertex.u;
            uvs[index * 2 + 1] = vertex.v;
        });
        List<Mesh.Morph> frames = frames();
        return new Mesh(
                name,
                frames.get(0).positions(),
                frames.get(0).normals(),
                uvs,
                new int[0],
                corners.build().toArray(),
                faceMaterials.build().toArray(),
                List.copyOf(materials.keySet()),
                frames.subList(1, frames.size()),
                Keepsakes.ofFaces(faces, model));
    }

    private static Vertex vertexOf(Corner corner) {
        return new Vertex(corner.getVertex(), corner.getUv()[0], corner.getUv()[1]);
    }

    private List<Mesh.Morph> frames() {
        List<Mesh.Morph> frames = new ArrayList<>();
        for (Animation animation : model.getAnimations()) {
            for (int i = 0; i < animation.getFrames().size(); i++) {
                Frame frame = animation.getFrames().get(i);
                frames.add(new Mesh.Morph(animation.getName() + FRAME_MARK + i, column(frame, 0), column(frame, 3)));
            }
        }
        return frames;
    }

    private float[] column(Frame frame, int offset) {
        float[] column = new float[vertices.size() * 3];
        vertices.forEach((vertex, index) -> {
            int from = vertex.index * Gmods.VERTEX_WIDTH + offset;
            if (from + 3 <= frame.getVertices().length) {
                System.arraycopy(frame.getVertices(), from, column, index * 3, 3);
            }
        });
        return column;
    }
}
