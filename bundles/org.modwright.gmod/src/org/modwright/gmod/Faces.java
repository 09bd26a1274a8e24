package org.modwright.gmod;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.gmod.model.Corner;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.Frame;
import org.modwright.gmod.model.Model;

/** The normals and texture scales of faces, by the methods of the game's own tools. Sources rely on these bits. */
public final class Faces {
    /** As the fourth vertex, it makes a triangle. */
    public static final int NO_VERTEX = 0xFFFF;

    public static final int TRANSLUCENCY = 0x1F;
    public static final int TINT = 0x20;
    public static final int SELECTED = 0x40;
    public static final int INVALID = 0x80;
    public static final int UNKNOWN_FLAGS = 0xFF00;

    private Faces() {}

    public static boolean isTriangle(Face face) {
        return face.getCorners().get(3).getVertex() == NO_VERTEX;
    }

    public static List<Corner> usedCorners(Face face) {
        return face.getCorners().subList(0, isTriangle(face) ? 3 : 4);
    }

    public static List<Vector> positions(Frame frame) {
        return Bounds.points(frame.getVertices(), 0, Gmods.VERTEX_WIDTH);
    }

    /** The first frame of the first animation, if there is one. */
    public static List<Vector> restPositions(Model model) {
        return model.getAnimations().isEmpty()
                        || model.getAnimations().get(0).getFrames().isEmpty()
                ? List.of()
                : positions(model.getAnimations().get(0).getFrames().get(0));
    }

    /** Where the face's corners are; nothing if one of them is no vertex. */
    public static List<Vector> cornerPositions(Face face, List<Vector> positions) {
        List<Vector> corners = new ArrayList<>(4);
        for (Corner corner : usedCorners(face)) {
            if (corner.getVertex() >= positions.size()) {
                return List.of();
            }
            corners.add(positions.get(corner.getVertex()));
        }
        return corners;
    }

    /** The normal of the larger half of a quad, or of the second if they are equal; not yet of length 1. */
    public static Vector areaNormal(List<Vector> corners) {
        if (corners.isEmpty()) {
            return Vector.ZERO;
        }
        Vector first = Vector.normalOf(corners.get(0), corners.get(1), corners.get(2));
        Vector second =
                corners.size() == 3 ? Vector.ZERO : Vector.normalOf(corners.get(0), corners.get(2), corners.get(3));
        return second.length() >= first.length() ? second : first;
    }

    public static float[] normal(Face face, List<Vector> positions) {
        return areaNormal(cornerPositions(face, positions)).unitOr(Vector.Z).toFloats();
    }

    /** The length of the first edge, over its length on the texture; or the length alone if that is 0. */
    public static float textureScale(Face face, List<Vector> positions) {
        List<Vector> corners = cornerPositions(face, positions);
        double length =
                corners.isEmpty() ? 0 : corners.get(1).minus(corners.get(0)).length();
        float[] from = face.getCorners().get(0).getUv();
        float[] to = face.getCorners().get(1).getUv();
        double span = new Vector((double) to[0] - from[0], (double) to[1] - from[1], 0).length();
        float scale = (float) (span > 0 ? length / span : length);
        return scale > 0 && Float.isFinite(scale) ? scale : 1;
    }

    /** For each vertex, the mean direction of the faces that use it. */
    public static List<float[]> vertexNormals(List<Face> faces, List<Vector> positions) {
        List<Vector> sums = new ArrayList<>(Collections.nCopies(positions.size(), Vector.ZERO));
        for (Face face : positions.isEmpty() ? List.<Face>of() : faces) {
            List<Vector> corners = cornerPositions(face, positions);
            Vector normal = areaNormal(corners).unitOr(Vector.ZERO);
            usedCorners(face).stream()
                    .limit(corners.size())
                    .mapToInt(Corner::getVertex)
                    .distinct()
                    .forEach(vertex -> sums.set(vertex, sums.get(vertex).plus(normal)));
        }
        return sums.stream().map(sum -> sum.unitOr(Vector.Z).toFloats()).toList();
    }
}
