package org.modwright.geometry.format.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Budget;
import org.modwright.geometry.format.Rgba;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.ModelRules;

/** Joins the primitives of a glTF mesh into one mesh, with its morph targets as frames. */
final class GltfMeshes {
    /** A primitive, and the number that each of its faces had in a mesh of ours; none if it is from elsewhere. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Part(Mesh mesh, int[] numbers) {}

    private record Face(Part part, int index, int firstVertex) {}

    private final GltfData data;
    private final GltfMaterials materials;
    private final Findings findings;
    private final Budget budget;
    private final IdentityHashMap<Json, Long> faceCounts = new IdentityHashMap<>();
    private final IdentityHashMap<Json, Mesh> known = new IdentityHashMap<>();

    GltfMeshes(GltfData data, GltfMaterials materials, Budget budget, Findings findings) {
        this.budget = budget;
        this.data = data;
        this.materials = materials;
        this.findings = findings;
    }

    /** Counts one more use of a mesh against the limits, by what its accessors declare. Each morph counts as the mesh again. */
    void measure(Json json, Place use) throws BadModelException {
        Long faces = faceCounts.get(json);
        if (faces == null) {
            faces = 0L;
            for (Json primitive : json.get("primitives").items()) {
                faces += isSurface(primitive) ? measurePrimitive(primitive) : 0;
            }
            faceCounts.put(json, faces);
        }
        budget.faces(faces, use);
    }

    private long measurePrimitive(Json primitive) throws BadModelException {
        Json attributes = primitive.get("attributes");
        int vertices = data.measure(attributes.get("POSITION"));
        for (Json column : List.of(attributes.get("NORMAL"), attributes.get("COLOR_0"), uvsOf(primitive))) {
            data.measure(column);
        }
        List<Json> targets = primitive.get("targets").items();
        for (Json target : targets) {
            // A morph has every position, whether it moves any or not.
            data.measure(target.get("POSITION").isPresent() ? target.get("POSITION") : attributes.get("POSITION"));
            data.measure(target.get("NORMAL"));
        }
        int corners = primitive.get("indices").isPresent() ? data.measure(primitive.get("indices")) : vertices;
        int triangles = modeOf(primitive) == Gltf.TRIANGLES ? corners / 3 : Math.max(0, corners - 2);
        int noted =
                primitive.get("extras").get(Gltf.OURS).get(Gltf.CORNERS).items().size();
        return (noted <= triangles && triangles <= 2L * noted ? noted : triangles) * (1L + targets.size());
    }

    private static int modeOf(Json primitive) throws BadModelException {
        int mode = primitive.get("mode").count(Gltf.TRIANGLES);
        if (mode > Gltf.TRIANGLE_FAN) {
            throw primitive.get("mode").wrong("is " + mode + ", which is no mode of glTF");
        }
        return mode;
    }

    private static boolean isSurface(Json primitive) throws BadModelException {
        return modeOf(primitive) >= Gltf.TRIANGLES;
    }

    /** Of a mesh that has been measured. */
    Mesh read(Json json) throws BadModelException {
        Mesh mesh = known.get(json);
        if (mesh == null) {
            List<Part> parts = new ArrayList<>();
            for (Json primitive : json.get("primitives").items()) {
                if (!isSurface(primitive)) {
                    findings.report(
                            ModelRules.DETAIL_LOST,
                            primitive.place(),
                            primitive + " is points or lines, and is left out");
                    continue;
                }
                Part part = part(primitive, json.get("extras").get("targetNames"));
                parts.add(part);
                if (part.mesh.morphs().size() != parts.get(0).mesh.morphs().size()) {
                    throw primitive.wrong("has another number of morph targets than the first primitive");
                }
            }
            mesh = join(json.get("name").text(json.toString()), parts);
            known.put(json, mesh);
        }
        return mesh;
    }

    private Part part(Json primitive, Json targetNames) throws BadModelException {
        Json attributes = primitive.get("attributes");
        float[] positions = data.floats(attributes.get("POSITION"), 3);
        int count = positions.length / 3;
        float[] normals = column(attributes.get("NORMAL"), 3, count);
        List<Mesh.Morph> morphs = new ArrayList<>();
        for (Json target : primitive.get("targets").items()) {
            int index = morphs.size();
            morphs.add(new Mesh.Morph(
                    index < targetNames.items().size()
                            ? targetNames.items().get(index).text("")
                            : "",
                    sum(positions, column(target.get("POSITION"), 3, count)),
                    target.get("NORMAL").isPresent()
                            ? sum(normals, column(target.get("NORMAL"), 3, count))
                            : new float[0]));
        }
        int[] triangles = triangles(primitive, count);
        Json ours = primitive.get("extras").get(Gltf.OURS);
        int[] faces = facesOf(triangles, integers(ours.get(Gltf.CORNERS)));
        int[] numbers = integers(ours.get(Gltf.FACES));
        boolean isOurs = faces.length > 0 && numbers.length * Mesh.FACE_WIDTH == faces.length;
        Map<String, int[]> values = new TreeMap<>();
        for (Map.Entry<String, Json> entry : ours.get(Gltf.VALUES).members().entrySet()) {
            values.put(entry.getKey(), integers(entry.getValue()));
        }
        faces = isOurs ? faces : Mesh.facesOf(triangles);
        Mesh mesh = new Mesh(
                "",
                positions,
                normals,
                uvs(primitive, count),
                colours(attributes.get("COLOR_0"), count),
                faces,
                new int[faces.length / Mesh.FACE_WIDTH],
                List.of(materials.read(primitive)),
                morphs,
                isOurs ? values : Map.of());
        return new Part(mesh, isOurs ? numbers : new int[0]);
    }

    /** Empty if it is absent. */
    private float[] column(Json reference, int width, int count) throws BadModelException {
        float[] values = reference.isPresent() ? data.floats(reference, width) : new float[0];
        if (reference.isPresent() && values.length != count * width) {
            throw reference.wrong("has " + values.length / width + " items for " + count + " positions");
        }
        return values;
    }

    private Json uvTransformOf(Json primitive) throws BadModelException {
        return materials.textureUse(primitive).get("extensions").get("KHR_texture_transform");
    }

    /** The set that the material's texture takes. */
    private Json uvsOf(Json primitive) throws BadModelException {
        int usual = materials.textureUse(primitive).get("texCoord").count(0);
        return primitive
                .get("attributes")
                .get("TEXCOORD_" + uvTransformOf(primitive).get("texCoord").count(usual));
    }

    private float[] uvs(Json primitive, int count) throws BadModelException {
        Json transform = uvTransformOf(primitive);
        float[] uvs = column(uvsOf(primitive), 2, count);
        float[] offset = transform.get("offset").floats(0, 0);
        float[] scale = transform.get("scale").floats(1, 1);
        double angle = transform.get("rotation").isPresent()
                ? transform.get("rotation").number()
                : 0;
        for (int at = 0; transform.isPresent() && at < uvs.length; at += 2) {
            double u = (double) uvs[at] * scale[0];
            double v = (double) uvs[at + 1] * scale[1];
            uvs[at] = (float) (offset[0] + u * StrictMath.cos(angle) + v * StrictMath.sin(angle));
            uvs[at + 1] = (float) (offset[1] - u * StrictMath.sin(angle) + v * StrictMath.cos(angle));
        }
        return uvs;
    }

    private int[] colours(Json reference, int count) throws BadModelException {
        int width = reference.isPresent() && data.width(reference) == 3 ? 3 : 4;
        float[] values = column(reference, width, count);
        return IntStream.range(0, values.length / width)
                .map(i -> Rgba.pack(values, i * width, width))
                .toArray();
    }

    private static float[] sum(float[] base, float[] change) {
        float[] sum = base.clone();
        for (int i = 0; i < Math.min(sum.length, change.length); i++) {
            sum[i] += change[i];
        }
        return sum;
    }

    private int[] triangles(Json primitive, int count) throws BadModelException {
        Json reference = primitive.get("indices");
        int[] indices = reference.isPresent()
                ? data.indices(reference, count)
                : IntStream.range(0, count).toArray();
        int mode = modeOf(primitive);
        if (mode == Gltf.TRIANGLES && indices.length % 3 != 0) {
            throw primitive.wrong("has " + indices.length + " corners, which do not make whole triangles");
        }
        return mode == Gltf.TRIANGLES
                ? indices
                : IntStream.range(2, indices.length)
                        .flatMap(i -> mode == Gltf.TRIANGLE_STRIP
                                ? IntStream.of(i - 2 + i % 2, i - 1 - i % 2, i)
                                : IntStream.of(0, i - 1, i))
                        .map(i -> indices[i])
                        .toArray();
    }

    private static int[] integers(Json list) throws BadModelException {
        int[] values = new int[list.items().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (int) list.items().get(i).number();
        }
        return values;
    }

    /** None unless the triangles are still those faces; another program may have changed them and kept our notes. */
    private static int[] facesOf(int[] triangles, int[] corners) {
        int[] faces = new int[corners.length * Mesh.FACE_WIDTH];
        int at = 0;
        for (int face = 0; face < corners.length; face++) {
            boolean isQuad = corners[face] == 4;
            int end = at + (isQuad ? 6 : 3);
            if (end > triangles.length
                    || (isQuad && (triangles[at] != triangles[at + 3] || triangles[at + 2] != triangles[at + 4]))) {
                return new int[0];
            }
            System.arraycopy(triangles, at, faces, face * Mesh.FACE_WIDTH, 3);
            faces[face * Mesh.FACE_WIDTH + 3] = isQuad ? triangles[end - 1] : Mesh.NO_VERTEX;
            at = end;
        }
        return at == triangles.length ? faces : new int[0];
    }

    private static Mesh join(String name, List<Part> parts) {
        List<Face> faces = new ArrayList<>();
        int vertexCount = 0;
        for (Part part : parts) {
            for (int face = 0; face < part.mesh.faceCount(); face++) {
                faces.add(new Face(part, face, vertexCount));
            }
            vertexCount += part.mesh.vertexCount();
        }
        if (parts.stream().allMatch(part -> part.numbers.length > 0)) {
            faces.sort(Comparator.comparingInt(face -> face.part.numbers[face.index]));
        }
        Map<Material, Integer> used = new LinkedHashMap<>();
        parts.forEach(part -> used.putIfAbsent(part.mesh.materials().get(0), used.size()));
        List<Mesh.Morph> first = parts.isEmpty() ? List.of() : parts.get(0).mesh.morphs();
        return new Mesh(
                name,
                joined(parts, Mesh::positions, 3),
                joined(parts, Mesh::normals, 3),
                joined(parts, Mesh::uvs, 2),
                joinedColours(parts),
                faces.stream()
                        .flatMapToInt(face -> IntStream.range(0, Mesh.FACE_WIDTH)
                                .map(corner -> face.part.mesh.vertex(face.index, corner))
                                .map(vertex -> vertex == Mesh.NO_VERTEX ? vertex : face.firstVertex + vertex))
                        .toArray(),
                faces.stream()
                        .mapToInt(face -> used.getOrDefault(face.part.mesh.material(face.index), 0))
                        .toArray(),
                List.copyOf(used.keySet()),
                IntStream.range(0, first.size())
                        .mapToObj(i -> new Mesh.Morph(
                                first.get(i).name(),
                                joined(parts, mesh -> mesh.morphs().get(i).positions(), 3),
                                joined(parts, mesh -> mesh.morphs().get(i).normals(), 3)))
                        .toList(),
                joinedValues(parts, faces));
    }

    /** Zeros stand for what only some primitives lack. */
    private static float[] joined(List<Part> parts, Function<Mesh, float[]> column, int width) {
        if (parts.stream().allMatch(part -> column.apply(part.mesh).length == 0)) {
            return new float[0];
        }
        float[] all = new float
                [parts.stream().mapToInt(part -> part.mesh.vertexCount()).sum() * width];
        int at = 0;
        for (Part part : parts) {
            float[] values = column.apply(part.mesh);
            System.arraycopy(values, 0, all, at, values.length);
            at += part.mesh.vertexCount() * width;
        }
        return all;
    }

    private static int[] joinedColours(List<Part> parts) {
        return parts.stream().allMatch(part -> part.mesh.colours().length == 0)
                ? new int[0]
                : parts.stream()
                        .map(Part::mesh)
                        .flatMapToInt(mesh -> IntStream.range(0, mesh.vertexCount())
                                .map(i -> mesh.colours().length == 0 ? Material.WHITE : mesh.colours()[i]))
                        .toArray();
    }

    /** Only those that every primitive has, as many for each face. */
    private static Map<String, int[]> joinedValues(List<Part> parts, List<Face> faces) {
        Map<String, int[]> joined = new TreeMap<>();
        if (faces.isEmpty()) {
            return joined;
        }
        Mesh first = faces.get(0).part.mesh;
        first.faceValues().forEach((key, sample) -> {
            int width = sample.length / first.faceCount();
            Function<Part, int[]> values = part -> part.mesh.faceValues().getOrDefault(key, new int[0]);
            if (parts.stream().allMatch(part -> values.apply(part).length == part.mesh.faceCount() * width)) {
                joined.put(
                        key,
                        faces.stream()
                                .flatMapToInt(face -> Arrays.stream(
                                        values.apply(face.part), face.index * width, (face.index + 1) * width))
                                .toArray());
            }
        });
        return joined;
    }
}
