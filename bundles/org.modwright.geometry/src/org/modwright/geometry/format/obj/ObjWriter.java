package org.modwright.geometry.format.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.modwright.geometry.format.Companions;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.format.ModelText;
import org.modwright.geometry.format.Rgba;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Scene;

/** Each mesh becomes an object where it is at rest, in the scene's own unit, since OBJ has no transforms or units. */
public final class ObjWriter {
    /** The lines of one keyword. Equal ones of a mesh are written once, so that an editor sees its faces as joined. */
    private final class Column {
        private final String keyword;
        private int count;

        Column(String keyword) {
            this.keyword = keyword;
        }

        int[] write(int vertices, IntFunction<String> values) {
            Map<String, Integer> known = new HashMap<>();
            int[] numbers = new int[vertices];
            Arrays.setAll(
                    numbers,
                    vertex -> known.computeIfAbsent(values.apply(vertex), fresh -> {
                        line(out, keyword, fresh);
                        return ++count;
                    }));
            return numbers;
        }
    }

    private final Scene scene;
    private final StringBuilder out = new StringBuilder();
    private final Map<Material, String> materials = new LinkedHashMap<>();
    private final Column positions = new Column("v");
    private final Column uvs = new Column("vt");
    private final Column normals = new Column("vn");

    public ObjWriter(Scene scene) {
        this.scene = scene;
    }

    public Map<String, byte[]> write(String baseName) {
        ModelText materialNames = new ModelText();
        scene.materials().forEach(material -> materials.put(material, materialNames.unique(oneWord(material.name()))));
        line(out, "#", ModelFormat.SIGNATURE);
        line(out, "mtllib", baseName + ".mtl");
        ModelText objectNames = new ModelText();
        for (Mesh mesh : scene.placedMeshes()) {
            line(out, "o", objectNames.unique(oneWord(mesh.name())));
            write(mesh);
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put(baseName + ".obj", out.toString().getBytes(UTF_8));
        files.put(baseName + ".mtl", library().getBytes(UTF_8));
        return files;
    }

    private void write(Mesh mesh) {
        int[] points = positions.write(
                mesh.vertexCount(),
                vertex -> triple(mesh.positions(), vertex)
                        + (mesh.colours().length == 0 ? "" : " " + triple(Rgba.unpack(mesh.colours()[vertex]), 0)));
        int[] places = uvs.write(
                mesh.uvs().length / 2,
                vertex -> ModelText.join(mesh.uvs()[vertex * 2], ModelText.flipped(mesh.uvs()[vertex * 2 + 1])));
        int[] directions = normals.write(mesh.normals().length / 3, vertex -> triple(mesh.normals(), vertex));
        for (int face = 0; face < mesh.faceCount(); face++) {
            if (face == 0 || mesh.faceMaterials()[face] != mesh.faceMaterials()[face - 1]) {
                line(out, "usemtl", materials.getOrDefault(mesh.material(face), ""));
            }
            out.append('f');
            for (int corner = 0; corner < mesh.cornerCount(face); corner++) {
                int vertex = mesh.vertex(face, corner);
                out.append(' ').append(points[vertex]);
                out.append(places.length > 0 ? "/" + places[vertex] : directions.length > 0 ? "/" : "");
                out.append(directions.length > 0 ? "/" + directions[vertex] : "");
            }
            out.append('\n');
        }
    }

    private String library() {
        StringBuilder library = new StringBuilder();
        materials.forEach((material, name) -> {
            float[] colour = Rgba.unpack(material.colour());
            line(library, "newmtl", name);
            line(library, "Kd", triple(colour, 0));
            line(library, "Ks", "0 0 0");
            line(library, "d", ModelText.join(colour[3]));
            if (!material.texture().isEmpty()) {
                // A leading hyphen would be read as an option.
                String image = Companions.imagePathOf(material).replaceFirst("^(?=[-#\\s])", "./");
                line(library, "map_Kd", image);
                if (material.transparent()) {
                    line(library, "map_d", image);
                }
            }
        });
        return library.toString();
    }

    private static String triple(float[] values, int index) {
        return ModelText.join(values[index * 3], values[index * 3 + 1], values[index * 3 + 2]);
    }

    private static String oneWord(String name) {
        return name.isEmpty() ? "unnamed" : name.replaceAll("[\\s\\p{Cntrl}\\p{Cs}#\\\\]", "_");
    }

    private static void line(StringBuilder text, String keyword, String rest) {
        text.append(keyword).append(' ').append(rest).append('\n');
    }
}
