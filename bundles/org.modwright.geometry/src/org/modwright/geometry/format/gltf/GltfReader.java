package org.modwright.geometry.format.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Budget;
import org.modwright.geometry.format.Companions;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.geometry.scene.Scene;

/** The container of a glTF and its tree of nodes. Cameras and lights are left out. */
public final class GltfReader {
    /** Extensions that change where or how geometry is stored, so that it cannot be read without them. */
    private static final Set<String> COMPRESSIONS =
            Set.of("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression");

    private final Json root;
    private final Findings findings;
    private final Budget budget = new Budget();
    private final GltfMeshes meshes;
    private final GltfMotions motions;
    private final Set<Json> placed = Collections.newSetFromMap(new IdentityHashMap<>());

    private GltfReader(Json root, @Nullable ByteBuffer ownBuffer, Companions companions, Findings findings)
            throws BadModelException {
        this.root = root;
        this.findings = findings;
        checkVersion(root);
        GltfData data = new GltfData(root, ownBuffer, companions, budget);
        meshes = new GltfMeshes(data, new GltfMaterials(root, data, companions), budget, findings);
        motions = new GltfMotions(root, data, budget);
    }

    public static boolean isBinary(byte[] bytes) {
        return bytes.length >= Integer.BYTES
                && ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(0) == Gltf.MAGIC;
    }

    public static Scene read(String name, Source source, byte[] bytes, Companions companions, Findings findings)
            throws BadModelException {
        if (source.isText()) {
            return new GltfReader(Json.parse(source.text(), source, 0), null, companions, findings).scene(name);
        }
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (!isBinary(bytes) || bytes.length < Gltf.HEADER_SIZE || file.getInt(4) != Gltf.VERSION) {
            throw new BadModelException(Place.startOf(source), "this is no binary glTF of version 2");
        }
        ByteBuffer json = chunk(file, Gltf.HEADER_SIZE, Gltf.JSON_CHUNK, source);
        int start = Gltf.HEADER_SIZE + Gltf.CHUNK_HEADER_SIZE;
        int next = start + json.limit();
        boolean hasData = next + Gltf.CHUNK_HEADER_SIZE <= bytes.length && file.getInt(next + 4) == Gltf.BINARY_CHUNK;
        ByteBuffer own = hasData ? chunk(file, next, Gltf.BINARY_CHUNK, source) : null;
        return new GltfReader(Json.parse(UTF_8.decode(json).toString(), source, start), own, companions, findings)
                .scene(name);
    }

    private static ByteBuffer chunk(ByteBuffer file, int at, int type, Source source) throws BadModelException {
        Place place = new Place(source, at, at + Gltf.CHUNK_HEADER_SIZE);
        int left = file.limit() - at - Gltf.CHUNK_HEADER_SIZE;
        if (left < 0 || file.getInt(at + 4) != type) {
            throw new BadModelException(place, "the JSON chunk is missing");
        }
        long length = Integer.toUnsignedLong(file.getInt(at));
        if (length > left) {
            throw new BadModelException(
                    place, "a chunk needs " + length + " bytes, but " + left + " remain; the file is cut short");
        }
        return file.slice(at + Gltf.CHUNK_HEADER_SIZE, (int) length);
    }

    private static void checkVersion(Json root) throws BadModelException {
        Json version = root.get("asset").get("version");
        if (!version.text("").startsWith("2.")) {
            throw version.wrong((version.isText() ? "is " + Wording.quote(version.text("")) : "is missing")
                    + "; only glTF 2 is read");
        }
        for (Json extension : root.get("extensionsRequired").items()) {
            if (COMPRESSIONS.contains(extension.text(""))) {
                throw extension.wrong("is " + extension.text("") + ", which is not read; export without compression");
            }
        }
    }

    private Scene scene(String name) throws BadModelException {
        List<Json> top = topNodes();
        for (Json node : top) {
            measure(node, 1);
        }
        List<Node> roots = new ArrayList<>();
        for (Json node : top) {
            roots.add(node(node));
        }
        return new Scene(name, 1, roots);
    }

    /** Those of the default scene, or of the first; without any scene, all that have no parent. */
    private List<Json> topNodes() throws BadModelException {
        Json scenes = root.get("scenes");
        if (root.get("scene").isPresent()) {
            return nodesOf(root.get("scene").itemOf(scenes).get("nodes"));
        }
        if (!scenes.items().isEmpty()) {
            return nodesOf(scenes.items().get(0).get("nodes"));
        }
        Set<Json> children = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Json node : root.get("nodes").items()) {
            children.addAll(nodesOf(node.get("children")));
        }
        return root.get("nodes").items().stream()
                .filter(node -> !children.contains(node))
                .toList();
    }

    private List<Json> nodesOf(Json references) throws BadModelException {
        List<Json> nodes = new ArrayList<>();
        for (Json reference : references.items()) {
            nodes.add(reference.itemOf(root.get("nodes")));
        }
        return nodes;
    }

    /** The whole tree is held against the limits before any of it is made, so that too large a one is refused at once. */
    private void measure(Json json, int depth) throws BadModelException {
        if (!placed.add(json)) {
            throw json.wrong("has two parents, or holds itself");
        }
        budget.node(depth, json.place());
        for (Json child : nodesOf(json.get("children"))) {
            measure(child, depth + 1);
        }
        if (json.get("mesh").isPresent()) {
            meshes.measure(meshOf(json), json.place());
        }
        motions.measure(json);
    }

    private Json meshOf(Json node) throws BadModelException {
        return node.get("mesh").itemOf(root.get("meshes"));
    }

    private Node node(Json json) throws BadModelException {
        List<Node> children = new ArrayList<>();
        for (Json child : nodesOf(json.get("children"))) {
            children.add(node(child));
        }
        Mesh mesh = json.get("mesh").isPresent() ? meshes.read(meshOf(json)) : null;
        if (json.get("skin").isPresent()) {
            findings.report(
                    ModelRules.DETAIL_LOST,
                    json.place(),
                    json + " has a skin, which is left out; its mesh stays at rest");
        }
        Placement rest = new Placement(
                Vector.of(json.get("translation").floats(0, 0, 0)),
                Rotation.at(json.get("rotation").floats(0, 0, 0, 1), 0).unit(),
                Vector.of(json.get("scale").floats(1, 1, 1)));
        Node node = Node.named(json.get("name").text(mesh == null ? json.toString() : mesh.name()))
                .withTransform(json.get("matrix").isPresent() ? matrixOf(json.get("matrix")) : rest.toMatrix())
                .withMesh(mesh == null || mesh.faceCount() == 0 ? null : mesh)
                .withChildren(children)
                .withMotions(motions.of(json, rest));
        // Blender offers custom properties on an object and on its mesh alike. The object has the last word.
        for (Json owner : mesh == null ? List.of(json) : List.of(meshOf(json), json)) {
            for (Map.Entry<String, String> property : owner.customProperties().entrySet()) {
                node = node.withProperty(property.getKey(), property.getValue());
            }
        }
        boolean isEquipment = json.get("camera").isPresent()
                || json.get("extensions").get("KHR_lights_punctual").isPresent();
        return isEquipment ? node.asEquipment() : node;
    }

    private static Matrix matrixOf(Json json) throws BadModelException {
        float[] columns = json.floats(new float[16]);
        return new Matrix(Vector.at(columns, 0), Vector.at(columns, 4), Vector.at(columns, 8), Vector.at(columns, 12));
    }
}
