package org.modwright.geometry.format.collada;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import org.modwright.geometry.format.ModelText;
import org.modwright.geometry.format.Rgba;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;

/** Writes one mesh. Equal rows of a source are written once, so that an editor sees the faces as joined. */
final class ColladaGeometry {
    @SuppressWarnings("ArrayRecordComponent")
    private record Input(String semantic, int[] rows) {}

    private final String id;
    private final Mesh mesh;
    private final Markup out;
    private final List<Input> inputs = new ArrayList<>();

    ColladaGeometry(String id, Mesh mesh, Markup out) {
        this.id = id;
        this.mesh = mesh;
        this.out = out;
    }

    void write(Function<Material, String> symbols) {
        float[] uvs = mesh.uvs().clone();
        for (int at = 1; at < uvs.length; at += 2) {
            uvs[at] = ModelText.flipped(uvs[at]);
        }
        out.open("geometry", "id", id, "name", mesh.name()).open("mesh");
        source("POSITION", mesh.positions(), "X", "Y", "Z");
        source("NORMAL", mesh.normals(), "X", "Y", "Z");
        source("TEXCOORD", uvs, "S", "T");
        source("COLOR", Rgba.unpack(mesh.colours()), "R", "G", "B", "A");
        out.open("vertices", "id", id + "-VERTEX");
        out.empty("input", "semantic", "POSITION", "source", "#" + id + "-POSITION")
                .close(1);
        mesh.facesByMaterial().forEach((material, faces) -> polygons(symbols.apply(material), faces));
        out.close(2);
    }

    private void source(String semantic, float[] values, String... parameters) {
        if (values.length == 0) {
            return;
        }
        int width = parameters.length;
        FloatBuffer distinct = FloatBuffer.allocate(values.length);
        Map<FloatBuffer, Integer> known = new HashMap<>();
        int[] rows = new int[mesh.vertexCount()];
        Arrays.setAll(
                rows,
                vertex -> known.computeIfAbsent(FloatBuffer.wrap(values, vertex * width, width), fresh -> {
                    distinct.put(values, vertex * width, width);
                    return known.size();
                }));
        out.source(id + "-" + semantic, Arrays.copyOf(distinct.array(), distinct.position()), parameters);
        inputs.add(new Input(semantic.equals("POSITION") ? "VERTEX" : semantic, rows));
    }

    private void polygons(String symbol, int[] faces) {
        out.open("polylist", "material", symbol, "count", faces.length);
        for (int offset = 0; offset < inputs.size(); offset++) {
            String semantic = inputs.get(offset).semantic;
            List<Object> attributes = new ArrayList<>(
                    List.of("semantic", semantic, "source", "#" + id + "-" + semantic, "offset", offset));
            if (semantic.equals("TEXCOORD")) {
                attributes.addAll(List.of("set", 0));
            }
            out.empty("input", attributes.toArray());
        }
        StringJoiner counts = new StringJoiner(" ");
        StringJoiner indices = new StringJoiner(" ");
        for (int face : faces) {
            counts.add(Integer.toString(mesh.cornerCount(face)));
            for (int corner = 0; corner < mesh.cornerCount(face); corner++) {
                for (Input input : inputs) {
                    indices.add(Integer.toString(input.rows[mesh.vertex(face, corner)]));
                }
            }
        }
        out.text("vcount", counts.toString()).text("p", indices.toString()).close(1);
    }
}
