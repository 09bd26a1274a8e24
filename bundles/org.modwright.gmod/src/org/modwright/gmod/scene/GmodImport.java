package org.modwright.gmod.scene;

import static org.modwright.schema.layout.StructLayout.blank;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Normals;
import org.modwright.geometry.scene.Scene;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.gmod.Faces;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.Sections;
import org.modwright.gmod.model.Animation;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.Frame;
import org.modwright.gmod.model.GmodFactory;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.Mount;

/** Makes one model of all the meshes of a scene. Nodes with nothing in or under them become mounts. */
public final class GmodImport {
    private static final GmodFactory FACTORY = GmodFactory.eINSTANCE;
    private static final int MOST_ITEMS = 0xFFFF;
    private static final String USUAL_ANIMATION = "still";
    private static final Pattern FRAME_NAME = Pattern.compile("(?s)(.*)" + GmodScenes.FRAME_MARK + "(\\d+)");

    @SuppressWarnings("ArrayRecordComponent")
    private record Part(Node node, Mesh mesh, Point[] corners) {}

    /**
     * Vertices are scarce and UVs lie on corners, so all corners that stay together in every frame are one vertex.
     *
     * @param number what our own export said the vertex's number was, or -1
     */
    private record Point(int number, List<Vector> track) {}

    private final Model model = blank(FACTORY.createModel());
    private final List<Part> parts = new ArrayList<>();
    private final Map<Point, Integer> numbers = new HashMap<>();
    private int frameCount = 1;

    private GmodImport() {}

    /** Whether the scene was made from a GMOD. */
    public static boolean isGolgothas(Scene scene) {
        return scene.nodes().anyMatch(node -> Keepsakes.animationName(node).isPresent());
    }

    public static Model of(Scene scene) throws UnfitSceneException {
        return new GmodImport().read(scene.inUnit(GmodScenes.METRES_PER_UNIT).rebased(Scene.FROM_Z_UP.inverse(), 1));
    }

    private Model read(Scene scene) throws UnfitSceneException {
        scene.visit((node, world) -> {
            Mesh mesh = node.mesh();
            if (mesh != null) {
                parts.add(new Part(node, Normals.completed(mesh.transformed(world)), new Point[mesh.faces().length]));
                frameCount = Math.max(frameCount, mesh.morphs().size() + 1);
            } else if (node.children().isEmpty() && !node.isEquipment()) {
                Mount mount = blank(FACTORY.createMount());
                mount.setName(node.name());
                mount.setPosition(world.origin().toFloats());
                model.getMounts().add(mount);
            }
        });
        if (parts.isEmpty()) {
            throw UnfitSceneException.noMesh();
        }
        checkCount(parts.stream().mapToInt(part -> part.mesh.faceCount()).sum(), "faces");
        numberVertices();
        checkCount(numbers.size(), "vertices");
        checkCount(frameCount, "frames");
        checkCount(model.getMounts().size(), "mounts");
        model.setVertexCount(numbers.size());
        IntStream.range(0, frameCount).forEach(this::addFrame);
        List<Vector> rest = Faces.restPositions(model);
        parts.forEach(part -> IntStream.range(0, part.mesh.faceCount()).forEach(face -> addFace(part, face, rest)));
        Sections.complete(model);
        return model;
    }

    private static void checkCount(int count, String things) throws UnfitSceneException {
        if (count > MOST_ITEMS) {
            throw UnfitSceneException.tooLarge(
                    "has " + count + " " + things + ", but a GMOD holds at most " + MOST_ITEMS,
                    "Simplify it, or make several models of it");
        }
    }

    private void numberVertices() {
        List<Point> points = new ArrayList<>();
        for (Part part : parts) {
            Mesh mesh = part.mesh;
            for (int at = 0; at < mesh.faces().length; at++) {
                int vertex = mesh.faces()[at];
                if (vertex != Mesh.NO_VERTEX) {
                    part.corners[at] = new Point(
                            Keepsakes.vertexNumber(mesh, at / Mesh.FACE_WIDTH, at % Mesh.FACE_WIDTH),
                            IntStream.range(0, frameCount)
                                    .mapToObj(frame ->
                                            Vector.at(frameOf(mesh, frame).positions(), vertex * 3))
                                    .toList());
                    points.add(part.corners[at]);
                }
            }
        }
        points.sort(Comparator.comparingInt(Point::number));
        points.forEach(point -> numbers.putIfAbsent(point, numbers.size()));
    }

    /** A mesh with fewer frames than another stays at rest in the others. */
    private static Mesh.Morph frameOf(Mesh mesh, int frame) {
        return frame == 0 || frame > mesh.morphs().size()
                ? new Mesh.Morph("", mesh.positions(), mesh.normals())
                : mesh.morphs().get(frame - 1);
    }

    private void addFrame(int index) {
        float[] vertices = new float[numbers.size() * Gmods.VERTEX_WIDTH];
        Map<Integer, Vector> sums = new HashMap<>();
        for (Part part : parts) {
            float[] normals = frameOf(part.mesh, index).normals();
            for (int at = 0; at < part.corners.length; at++) {
                if (part.corners[at] != null) {
                    sums.merge(numberOf(part, at), Vector.at(normals, part.mesh.faces()[at] * 3), Vector::plus);
                }
            }
        }
        numbers.forEach((point, number) -> {
            point.track.get(index).store(vertices, number * Gmods.VERTEX_WIDTH);
            sums.getOrDefault(number, Vector.Z).unitOr(Vector.Z).store(vertices, number * Gmods.VERTEX_WIDTH + 3);
        });
        Frame frame = blank(FACTORY.createFrame());
        frame.setVertices(vertices);
        animationOf(index).getFrames().add(frame);
    }

    /** A morph called {@code walk#0} starts another animation; any other goes on with the last. */
    private Animation animationOf(int frame) {
        Part longest = parts.stream()
                .max(Comparator.comparingInt(part -> part.mesh.morphs().size()))
                .orElseThrow();
        Matcher name = FRAME_NAME.matcher(frameOf(longest.mesh, frame).name());
        if (frame == 0 || (name.matches() && name.group(2).equals("0"))) {
            Animation animation = blank(FACTORY.createAnimation());
            animation.setName(
                    frame == 0 ? Keepsakes.animationName(longest.node).orElse(USUAL_ANIMATION) : name.group(1));
            model.getAnimations().add(animation);
        }
        return model.getAnimations().get(model.getAnimations().size() - 1);
    }

    private int numberOf(Part part, int corner) {
        return numbers.getOrDefault(part.corners[corner], Faces.NO_VERTEX);
    }

    private void addFace(Part part, int index, List<Vector> rest) {
        Mesh mesh = part.mesh;
        Face face = blank(FACTORY.createFace());
        for (int i = 0; i < Mesh.FACE_WIDTH; i++) {
            int vertex = mesh.vertex(index, i);
            face.getCorners().get(i).setVertex(numberOf(part, index * Mesh.FACE_WIDTH + i));
            if (vertex != Mesh.NO_VERTEX && mesh.uvs().length > 0) {
                face.getCorners().get(i).setUv(new float[] {mesh.uvs()[vertex * 2], mesh.uvs()[vertex * 2 + 1]});
            }
        }
        Material material = mesh.material(index);
        // The game cuts a name at its last dot, so one with a dot of its own needs an extension.
        face.setTexture(material.texture().isEmpty() ? "" : material.texture() + ".tga");
        face.setFlags(material.name().contains(GmodScenes.TINT_MARK) ? Faces.TINT : 0);
        face.setNormal(Faces.normal(face, rest));
        face.setTextureScale(Faces.textureScale(face, rest));
        model.getFaces().add(face);
        Keepsakes.restore(part.node, mesh, index, model);
    }
}
