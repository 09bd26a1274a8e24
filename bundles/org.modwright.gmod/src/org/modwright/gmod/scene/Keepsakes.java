package org.modwright.gmod.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Node;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.GmodFactory;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.TextureAnimation;
import org.modwright.schema.layout.StructLayout;

/**
 * What a scene has no place of its own for, as properties of the node and values of the faces. Exported files hold
 * these keys, so their meaning must stay.
 */
final class Keepsakes {
    private static final String ANIMATION = "gmod.animation";
    private static final String PATH = "gmod.texture.";
    private static final String FLAGS = "gmod.flags";
    private static final String SCALES = "gmod.textureScale";
    private static final String PATHS = "gmod.texture";
    private static final String VERTICES = "gmod.vertices";

    /** Frames, columns, and the bits of speed, du and dv; the frames are -1 on a face whose texture is still. */
    private static final String MOVES = "gmod.textureAnimation";

    private static final int MOVE_WIDTH = 5;

    private Keepsakes() {}

    static Node onNode(Node node, Model model) {
        Node marked = node.withProperty(
                ANIMATION,
                model.getAnimations().isEmpty()
                        ? ""
                        : model.getAnimations().get(0).getName());
        List<String> paths = paths(model);
        for (int i = 0; i < paths.size(); i++) {
            marked = marked.withProperty(PATH + i, paths.get(i));
        }
        return marked;
    }

    static Map<String, int[]> ofFaces(List<Face> faces, Model model) {
        List<String> paths = paths(model);
        int[] moves = new int[model.getTextureAnimations().isEmpty() ? 0 : faces.size() * MOVE_WIDTH];
        Arrays.fill(moves, -1);
        for (TextureAnimation move : model.getTextureAnimations()) {
            int face = move.getFace() < model.getFaces().size()
                    ? faces.indexOf(model.getFaces().get(move.getFace()))
                    : -1;
            int[] row = {
                move.getFrameCount(),
                move.getColumns(),
                Float.floatToRawIntBits(move.getSpeed()),
                Float.floatToRawIntBits(move.getStep()[0]),
                Float.floatToRawIntBits(move.getStep()[1])
            };
            if (face >= 0) {
                System.arraycopy(row, 0, moves, face * MOVE_WIDTH, MOVE_WIDTH);
            }
        }
        return Map.of(
                FLAGS,
                faces.stream().mapToInt(Face::getFlags).toArray(),
                SCALES,
                faces.stream()
                        .mapToInt(face -> Float.floatToRawIntBits(face.getTextureScale()))
                        .toArray(),
                PATHS,
                faces.stream()
                        .mapToInt(face -> paths.indexOf(face.getTexture()))
                        .toArray(),
                VERTICES,
                faces.stream()
                        .flatMapToInt(face -> face.getCorners().stream().mapToInt(corner -> corner.getVertex()))
                        .toArray(),
                MOVES,
                moves);
    }

    private static List<String> paths(Model model) {
        return model.getFaces().stream().map(Face::getTexture).distinct().toList();
    }

    static Optional<String> animationName(Node node) {
        return Optional.ofNullable(node.properties().get(ANIMATION));
    }

    /** The number that a corner's vertex had; -1 if that is not known. */
    static int vertexNumber(Mesh mesh, int face, int corner) {
        return row(mesh, VERTICES, face, Mesh.FACE_WIDTH)
                .map(row -> row[corner])
                .orElse(-1);
    }

    /** Gives the face that was last added to the model what was kept of it. */
    static void restore(Node node, Mesh mesh, int index, Model model) {
        Face face = model.getFaces().get(model.getFaces().size() - 1);
        row(mesh, FLAGS, index, 1).ifPresent(row -> face.setFlags(row[0] & 0xFFFF));
        row(mesh, SCALES, index, 1).ifPresent(row -> face.setTextureScale(Float.intBitsToFloat(row[0])));
        row(mesh, PATHS, index, 1)
                .map(row -> node.properties().get(PATH + row[0]))
                .filter(path -> Gmods.stemOf(path).equals(mesh.material(index).texture()))
                .ifPresent(face::setTexture);
        row(mesh, MOVES, index, MOVE_WIDTH).filter(row -> row[0] >= 0).ifPresent(row -> {
            TextureAnimation move = StructLayout.blank(GmodFactory.eINSTANCE.createTextureAnimation());
            move.setFace(model.getFaces().size() - 1);
            move.setFrameCount(row[0] & 0xFF);
            move.setColumns(row[1] & 0xFF);
            move.setSpeed(Float.intBitsToFloat(row[2]));
            move.setStep(new float[] {Float.intBitsToFloat(row[3]), Float.intBitsToFloat(row[4])});
            model.getTextureAnimations().add(move);
        });
    }

    private static Optional<int[]> row(Mesh mesh, String key, int face, int width) {
        return Optional.ofNullable(mesh.faceValues().get(key))
                .filter(values -> values.length == mesh.faceCount() * width)
                .map(values -> IntStream.range(0, width)
                        .map(i -> values[face * width + i])
                        .toArray());
    }
}
