package org.modwright.geometry.scene;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;

/**
 * Triangles and quads. One index selects a vertex's position, normal, place on the texture and colour together, and
 * every index is in range.
 *
 * @param positions x, y and z of each vertex
 * @param normals x, y and z of each vertex, or empty
 * @param uvs u and v of each vertex, or empty
 * @param colours 0xAARRGGBB of each vertex, or empty
 * @param faces four vertices for each face; a triangle's fourth is {@link #NO_VERTEX}. A quad is the triangles 0 1 2
 *     and 0 2 3
 * @param faceMaterials for each face, an index into the materials
 * @param morphs further frames of the vertices, which are shown in turn
 * @param faceValues a game's own numbers, as many for each face as for any other. Only our own glTF carries them
 */
@SuppressWarnings("ArrayRecordComponent")
public record Mesh(
        String name,
        float[] positions,
        float[] normals,
        float[] uvs,
        int[] colours,
        int[] faces,
        int[] faceMaterials,
        List<Material> materials,
        List<Morph> morphs,
        Map<String, int[]> faceValues) {
    public static final int NO_VERTEX = -1;

    /** The numbers that one face takes among the faces. */
    public static final int FACE_WIDTH = 4;

    /** The vertices in another frame: whole positions and normals, not differences. The normals may be empty. */
    public record Morph(String name, float[] positions, float[] normals) {}

    public Mesh {
        materials = List.copyOf(materials);
        morphs = List.copyOf(morphs);
        faceValues = Collections.unmodifiableMap(new TreeMap<>(faceValues));
    }

    /** A mesh of one material. */
    public static Mesh of(
            String name, float[] positions, float[] normals, float[] uvs, int[] faces, Material material) {
        int[] first = new int[faces.length / FACE_WIDTH];
        return new Mesh(
                name, positions, normals, uvs, new int[0], faces, first, List.of(material), List.of(), Map.of());
    }

    /** Three vertices for each triangle, as faces. */
    public static int[] facesOf(int[] triangles) {
        int[] faces = new int[triangles.length / 3 * FACE_WIDTH];
        for (int face = 0; face < triangles.length / 3; face++) {
            System.arraycopy(triangles, face * 3, faces, face * FACE_WIDTH, 3);
            faces[face * FACE_WIDTH + 3] = NO_VERTEX;
        }
        return faces;
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int faceCount() {
        return faceMaterials.length;
    }

    public int cornerCount(int face) {
        return faces[face * FACE_WIDTH + 3] == NO_VERTEX ? 3 : 4;
    }

    public int vertex(int face, int corner) {
        return faces[face * FACE_WIDTH + corner];
    }

    public Material material(int face) {
        return materials.get(faceMaterials[face]);
    }

    public int triangleCount() {
        int count = 0;
        for (int face = 0; face < faceCount(); face++) {
            count += cornerCount(face) - 2;
        }
        return count;
    }

    /** Three vertices for each triangle, in the order of the faces. */
    public int[] triangles() {
        int[] triangles = new int[triangleCount() * 3];
        int at = 0;
        for (int face = 0; face < faceCount(); face++) {
            for (int corner = 2; corner < cornerCount(face); corner++) {
                triangles[at++] = vertex(face, 0);
                triangles[at++] = vertex(face, corner - 1);
                triangles[at++] = vertex(face, corner);
            }
        }
        return triangles;
    }

    /** The numbers of the faces of each material that has any, in the order of their first use. */
    public Map<Material, int[]> facesByMaterial() {
        Map<Material, IntStream.Builder> found = new LinkedHashMap<>();
        for (int face = 0; face < faceCount(); face++) {
            found.computeIfAbsent(material(face), fresh -> IntStream.builder()).add(face);
        }
        Map<Material, int[]> groups = new LinkedHashMap<>();
        found.forEach(
                (material, numbers) -> groups.put(material, numbers.build().toArray()));
        return groups;
    }

    public Vector position(int vertex) {
        return Vector.at(positions, vertex * 3);
    }

    /** If the transform mirrors, the corners are reversed so that fronts stay fronts. */
    public Mesh transformed(Matrix by) {
        if (by.equals(Matrix.IDENTITY)) {
            return this;
        }
        List<Morph> frames = morphs.stream()
                .map(morph -> new Morph(morph.name, moved(morph.positions, by), turned(morph.normals, by)))
                .toList();
        Mesh moved = withVertices(moved(positions, by), turned(normals, by), uvs, frames);
        return by.determinant() < 0 ? moved.reversed() : moved;
    }

    private Mesh reversed() {
        int[] reversed = faces.clone();
        for (int face = 0; face < faceCount(); face++) {
            int last = cornerCount(face) - 1;
            reversed[face * FACE_WIDTH + 1] = vertex(face, last);
            reversed[face * FACE_WIDTH + last] = vertex(face, 1);
        }
        return new Mesh(name, positions, normals, uvs, colours, reversed, faceMaterials, materials, morphs, Map.of());
    }

    private static float[] moved(float[] points, Matrix by) {
        float[] moved = new float[points.length];
        for (int at = 0; at < points.length; at += 3) {
            by.apply(Vector.at(points, at)).store(moved, at);
        }
        return moved;
    }

    private static float[] turned(float[] directions, Matrix by) {
        Matrix turn = by.forNormals();
        float[] turned = new float[directions.length];
        for (int at = 0; at < directions.length; at += 3) {
            Vector direction = Vector.at(directions, at);
            turn.turn(direction).unitOr(Vector.ZERO).times(direction.length()).store(turned, at);
        }
        return turned;
    }

    public Mesh withName(String other) {
        return new Mesh(other, positions, normals, uvs, colours, faces, faceMaterials, materials, morphs, faceValues);
    }

    public Mesh withMaterials(List<Material> others) {
        return new Mesh(name, positions, normals, uvs, colours, faces, faceMaterials, others, morphs, faceValues);
    }

    public Mesh withColours(int[] others) {
        return new Mesh(name, positions, normals, uvs, others, faces, faceMaterials, materials, morphs, faceValues);
    }

    /** The same faces, on as many other vertices. */
    public Mesh withVertices(float[] otherPositions, float[] otherNormals, float[] otherUvs, List<Morph> frames) {
        return new Mesh(
                name,
                otherPositions,
                otherNormals,
                otherUvs,
                colours,
                faces,
                faceMaterials,
                materials,
                frames,
                faceValues);
    }
}
