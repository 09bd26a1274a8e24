package org.modwright.geometry.scene;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.modwright.geometry.FloatPool;
import org.modwright.geometry.IntList;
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

    /** The floats of a vertex, as {@link #vertex} takes them: its position, its normal, its UV and two spare. */
    public static final int WIDTH = 10;

    public static final int NORMAL = 3;
    public static final int UV = 6;
    private static final int COLOUR = 8;

    private final FloatPool vertices = new FloatPool(WIDTH, 0);
    private final Map<Material, Integer> materials = new LinkedHashMap<>();
    private final IntList faces = new IntList();
    private final IntList faceMaterials = new IntList();
    private @Nullable Material lastMaterial;
    private int lastMaterialIndex;

    public int vertexCount() {
        return vertices.count();
    }

    public int faceCount() {
        return faceMaterials.size();
    }

    /** How many vertices these corners would add. */
    public int newVertices(List<Corner> corners) {
        return (int) corners.stream()
                .distinct()
                .filter(corner -> !vertices.has(coloured(rowOf(corner), corner.colour), 0))
                .count();
    }

    private static float[] rowOf(Corner corner) {
        float[] row = new float[WIDTH];
        corner.position.store(row, 0);
        corner.normal.store(row, NORMAL);
        row[UV] = corner.u;
        row[UV + 1] = corner.v;
        return row;
    }

    private static float[] coloured(float[] row, int colour) {
        row[COLOUR] = colour >>> 16;
        row[COLOUR + 1] = colour & 0xFFFF;
        return row;
    }

    /** The number by which a polygon can name it. */
    public int vertex(float[] row, int colour) {
        return vertices.add(coloured(row, colour), 0);
    }

    /** Triangles and quads stay as they are; anything larger is cut into triangles. */
    public void add(List<Corner> polygon, Material material) {
        int[] numbers = new int[polygon.size()];
        Arrays.setAll(numbers, corner -> vertex(rowOf(polygon.get(corner)), polygon.get(corner).colour));
        add(numbers, 0, numbers.length, material);
    }

    /** Likewise, from a run of the numbers of vertices. */
    @SuppressWarnings("ReferenceEquality") // It only saves looking the material up.
    public void add(int[] numbers, int start, int count, Material material) {
        if (material != lastMaterial) {
            lastMaterial = material;
            lastMaterialIndex = materials.computeIfAbsent(material, unknown -> materials.size());
        }
        if (count == 3 || (count == 4 && !isFolded(numbers, start))) {
            for (int corner = 0; corner < Mesh.FACE_WIDTH; corner++) {
                faces.add(corner < count ? numbers[start + corner] : Mesh.NO_VERTEX);
            }
            faceMaterials.add(lastMaterialIndex);
            return;
        }
        List<Vector> corners = Arrays.stream(numbers, start, start + count)
                .mapToObj(vertex -> Vector.at(vertices.rows(), WIDTH * vertex))
                .toList();
        for (int[] face : Polygons.faces(corners)) {
            for (int corner = 0; corner < Mesh.FACE_WIDTH; corner++) {
                faces.add(corner < face.length ? numbers[start + face[corner]] : Mesh.NO_VERTEX);
            }
            faceMaterials.add(lastMaterialIndex);
        }
    }

    private boolean isFolded(int[] numbers, int at) {
        return Polygons.isFolded(
                vertices.rows(),
                WIDTH * numbers[at],
                WIDTH * numbers[at + 1],
                WIDTH * numbers[at + 2],
                WIDTH * numbers[at + 3]);
    }

    /** Vertices are in the order of their first use. Normals, UVs or colours of which nothing was said are left out. */
    public Mesh build(String name) {
        int[] corners = faces.toArray();
        int[] used = renumber(corners);
        float[] rows = vertices.rows();
        float[] positions = new float[3 * used.length];
        float[] normals = new float[3 * used.length];
        float[] uvs = new float[2 * used.length];
        int[] colours = new int[used.length];
        int allColours = Material.WHITE;
        for (int vertex = 0; vertex < used.length; vertex++) {
            int at = WIDTH * used[vertex];
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * vertex + axis] = rows[at + axis];
                normals[3 * vertex + axis] = rows[at + NORMAL + axis];
            }
            uvs[2 * vertex] = rows[at + UV];
            uvs[2 * vertex + 1] = rows[at + UV + 1];
            colours[vertex] = (int) rows[at + COLOUR] << 16 | (int) rows[at + COLOUR + 1];
            allColours &= colours[vertex];
        }
        return new Mesh(
                name,
                positions,
                unlessZero(normals),
                unlessZero(uvs),
                allColours == Material.WHITE ? new int[0] : colours,
                corners,
                faceMaterials.toArray(),
                List.copyOf(materials.keySet()),
                List.of(),
                Map.of());
    }

    /** For the next mesh, in the same memory. */
    public void clear() {
        vertices.clear();
        materials.clear();
        faces.clear();
        faceMaterials.clear();
        lastMaterial = null;
    }

    /** Gives the former number of each vertex. */
    private int[] renumber(int[] corners) {
        IntList used = new IntList(vertices.count());
        int[] countsWith = new int[vertices.count()];
        for (int at = 0; at < corners.length; at++) {
            int former = corners[at];
            if (former != Mesh.NO_VERTEX) {
                if (countsWith[former] == 0) {
                    used.add(former);
                    countsWith[former] = used.size();
                }
                corners[at] = countsWith[former] - 1;
            }
        }
        return used.toArray();
    }

    private static float[] unlessZero(float[] values) {
        for (float value : values) {
            if (value != 0) {
                return values;
            }
        }
        return new float[0];
    }
}
