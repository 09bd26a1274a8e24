package org.modwright.geometry.format.gltf;

import static org.modwright.geometry.format.gltf.JsonText.object;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.modwright.geometry.format.Rgba;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;

/** Writes a mesh as one primitive for each material, with a note on each from which its faces can be restored. */
final class GltfPrimitives {
    private final Mesh mesh;
    private final GltfBuffer buffer;

    GltfPrimitives(Mesh mesh, GltfBuffer buffer) {
        this.mesh = mesh;
        this.buffer = buffer;
    }

    Map<String, Object> write(ToIntFunction<Material> materials) {
        List<Object> primitives = new ArrayList<>();
        mesh.facesByMaterial().forEach((material, faces) -> {
            Map<String, Object> primitive = primitive(faces);
            primitive.put("material", materials.applyAsInt(material));
            primitive.put("extras", object(Gltf.OURS, note(faces)));
            primitives.add(primitive);
        });
        List<String> names = mesh.morphs().stream().map(Mesh.Morph::name).toList();
        return object(
                "name",
                mesh.name(),
                "primitives",
                primitives,
                "extras",
                names.isEmpty() ? Map.of() : object("targetNames", names));
    }

    private Map<String, Object> primitive(int[] faces) {
        int[] corners = Arrays.stream(faces)
                .flatMap(face -> (mesh.cornerCount(face) == 3 ? IntStream.of(0, 1, 2) : IntStream.of(0, 1, 2, 0, 2, 3))
                        .map(corner -> mesh.vertex(face, corner)))
                .toArray();
        int[] used = Arrays.stream(corners).sorted().distinct().toArray();
        Map<String, Object> attributes = object("POSITION", column(pick(mesh.positions(), 3, used), 3, true));
        if (mesh.normals().length > 0) {
            attributes.put("NORMAL", column(pick(mesh.normals(), 3, used), 3, false));
        }
        if (mesh.uvs().length > 0) {
            attributes.put("TEXCOORD_0", column(pick(mesh.uvs(), 2, used), 2, false));
        }
        if (mesh.colours().length > 0) {
            int[] colours = Arrays.stream(used).map(i -> mesh.colours()[i]).toArray();
            attributes.put("COLOR_0", column(Rgba.unpack(colours), 4, false));
        }
        int[] indices =
                Arrays.stream(corners).map(i -> Arrays.binarySearch(used, i)).toArray();
        return object(
                "attributes", attributes,
                "indices", buffer.indices(indices, used.length),
                "targets",
                        mesh.morphs().stream().map(morph -> target(morph, used)).toList());
    }

    private Map<String, Object> target(Mesh.Morph morph, int[] used) {
        Map<String, Object> target =
                object("POSITION", column(change(mesh.positions(), morph.positions(), used), 3, true));
        if (mesh.normals().length > 0) {
            target.put("NORMAL", column(change(mesh.normals(), morph.normals(), used), 3, false));
        }
        return target;
    }

    private Map<String, Object> note(int[] faces) {
        Map<String, Object> values = object();
        mesh.faceValues().forEach((key, all) -> {
            int width = all.length / mesh.faceCount();
            if (width > 0) {
                values.put(
                        key,
                        Arrays.stream(faces)
                                .flatMap(face -> Arrays.stream(all, face * width, (face + 1) * width))
                                .toArray());
            }
        });
        return object(
                Gltf.FACES, faces,
                Gltf.CORNERS, Arrays.stream(faces).map(mesh::cornerCount).toArray(),
                Gltf.VALUES, values);
    }

    private int column(float[] values, int width, boolean withBounds) {
        return buffer.floats(values, width, Gltf.VERTEX_BUFFER, withBounds);
    }

    private static float[] change(float[] from, float[] to, int[] used) {
        float[] change = pick(to, 3, used);
        float[] base = pick(from, 3, used);
        for (int i = 0; i < change.length; i++) {
            change[i] -= base[i];
        }
        return change;
    }

    private static float[] pick(float[] all, int width, int[] used) {
        float[] picked = new float[used.length * width];
        for (int i = 0; i < used.length; i++) {
            System.arraycopy(all, used[i] * width, picked, i * width, width);
        }
        return picked;
    }
}
