package org.modwright.geometry.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.modwright.geometry.Vector;

/** Makes a mesh from polygons of any size. Corners that agree in everything become one vertex. */
public final class MeshBuilder {
    /** One corner of a polygon. What a file does not say of it is 0, and the colour white. */
    public record Corner(Vector position, Vector normal, float u, float v, int colour) {
        /** With nothing said of it but its position. */
        public static Corner at(Vector position) {
            return new Corner(position, Vector.ZERO, 0, 0, Material.WHITE);
        }

        public static Corner of(Mesh mesh, int vertex) {
            boolean mapped = mesh.uvs().length > 0;
            return new Corner(
                    mesh.position(vertex),
                    mesh.normals().length > 0 ? Vector.at(mesh.normals(), vertex * 3) : Vector.ZERO,
                    mapped ? mesh.uvs()[vertex * 2] : 0,
                    mapped ? mesh.uvs()[vertex * 2 + 1] : 0,
                    mesh.colours().length > 0 ? mesh.colours()[vertex] : Material.WHITE);
        }
    }

    private final Map<Corner, Integer> indices = new HashMap<>();
    private final List<Corner> vertices = new ArrayList<>();
    private final Map<Material, Integer> materials = new LinkedHashMap<>();
    private final IntStream.Builder faces = IntStream.builder();
    private final IntStream.Builder faceMaterials = IntStream.builder();
    private int faceCount;

    public int vertexCount() {
        return vertices.size();
    }

    public int faceCount() {
        return faceCount;
    }

    /** How many vertices these corners would add. */
    public int newVertices(List<Corner> corners) {
        return (int) corners.stream()
                .distinct()
                .filter(corner -> !indices.containsKey(corner))
                .count();
    }

    /** Triangles and quads stay as they are; anything larger is cut into triangles. */
    public void add(List<Corner> polygon, Material material) {
        int materialIndex = materials.computeIfAbsent(material, unknown -> materials.size());
        for (int[] face : Polygons.faces(polygon.stream().map(Corner::position).toList())) {
            for (int corner = 0; corner < Mesh.FACE_WIDTH; corner++) {
                faces.add(corner < face.length ? indexOf(polygon.get(face[corner])) : Mesh.NO_VERTEX);
            }
            faceMaterials.add(materialIndex);
            faceCount++;
        }
    }

    private int indexOf(Corner corner) {
        return indices.computeIfAbsent(corner, fresh -> {
            vertices.add(fresh);
            return vertices.size() - 1;
        });
    }

    /** Normals, UVs or colours of which nothing was said are left out. It can be called once. */
    public Mesh build(String name) {
        float[] positions = new float[vertices.size() * 3];
        float[] normals = new float[vertices.size() * 3];
        float[] uvs = new float[vertices.size() * 2];
        int[] colours = vertices.stream().mapToInt(Corner::colour).toArray();
        for (int i = 0; i < vertices.size(); i++) {
            Corner vertex = vertices.get(i);
            vertex.position.store(positions, i * 3);
            vertex.normal.store(normals, i * 3);
            uvs[i * 2] = vertex.u;
            uvs[i * 2 + 1] = vertex.v;
        }
        return new Mesh(
                name,
                positions,
                unlessZero(normals),
                unlessZero(uvs),
                Arrays.stream(colours).allMatch(colour -> colour == Material.WHITE) ? new int[0] : colours,
                faces.build().toArray(),
                faceMaterials.build().toArray(),
                List.copyOf(materials.keySet()),
                List.of(),
                Map.of());
    }

    private static float[] unlessZero(float[] values) {
        return IntStream.range(0, values.length).allMatch(i -> values[i] == 0) ? new float[0] : values;
    }
}
