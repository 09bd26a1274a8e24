package org.modwright.geometry.format.gltf;

import static org.modwright.geometry.format.gltf.JsonText.add;
import static org.modwright.geometry.format.gltf.JsonText.object;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.modwright.core.io.FileNames;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.Companions;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.format.Rgba;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Normals;
import org.modwright.geometry.scene.Placement;
import org.modwright.geometry.scene.Scene;

/** Writes a scene in metres. A .gltf holds its buffer, and has its images beside it; a .glb holds everything. */
public final class GltfWriter {
    /** A PNG of one white pixel. It bears the name of a texture that is not at hand, so that editors keep the name. */
    private static final byte[] STAND_IN = Base64.getDecoder()
            .decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4//8/AAX+Av4N70a4AAAAAElFTkSuQmCC");

    private static final double SHEAR_TOLERANCE = 1e-4;

    private final Scene scene;
    private final boolean isBinary;
    private final GltfBuffer buffer = new GltfBuffer();
    private final GltfClips clips = new GltfClips(buffer);
    private final List<Object> nodes = new ArrayList<>();
    private final List<Object> meshes = new ArrayList<>();
    private final List<Object> materials = new ArrayList<>();
    private final List<Object> textures = new ArrayList<>();
    private final List<Object> images = new ArrayList<>();
    private final IdentityHashMap<Mesh, Integer> meshIndices = new IdentityHashMap<>();
    private final Map<Material, Integer> materialIndices = new HashMap<>();
    private final Map<String, Integer> textureIndices = new HashMap<>();

    public GltfWriter(Scene scene, boolean isBinary) {
        this.scene = scene.inUnit(1);
        this.isBinary = isBinary;
    }

    static boolean isStandIn(byte[] image) {
        return Arrays.equals(image, STAND_IN);
    }

    static boolean isJpeg(byte[] image) {
        return image.length > 1 && image[0] == (byte) 0xFF && image[1] == (byte) 0xD8;
    }

    public byte[] write() {
        List<Integer> roots = scene.roots().stream().map(this::node).toList();
        byte[] data = buffer.bytes();
        Map<String, Object> declared = object("byteLength", data.length);
        if (!isBinary) {
            declared.put("uri", inline("application/octet-stream", data));
        }
        Map<String, Object> root =
                object("asset", object("version", "2.0", "generator", ModelFormat.SIGNATURE), "scene", 0);
        root.put("scenes", List.of(object("name", scene.name(), "nodes", roots)));
        root.put("nodes", nodes);
        root.put("meshes", meshes);
        root.put("materials", materials);
        root.put("textures", textures);
        root.put("images", images);
        root.put("animations", clips.animations());
        root.put("accessors", buffer.accessors);
        root.put("bufferViews", buffer.views);
        root.put("buffers", data.length == 0 ? List.of() : List.of(declared));
        byte[] json = JsonText.of(root, !isBinary);
        return isBinary ? container(json, data) : json;
    }

    private static byte[] container(byte[] json, byte[] data) {
        int padded = json.length + (-json.length & 3);
        int dataSize = data.length == 0 ? 0 : Gltf.CHUNK_HEADER_SIZE + data.length;
        ByteBuffer file = ByteBuffer.allocate(Gltf.HEADER_SIZE + Gltf.CHUNK_HEADER_SIZE + padded + dataSize);
        file.order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(Gltf.MAGIC).putInt(Gltf.VERSION).putInt(file.capacity());
        file.putInt(padded).putInt(Gltf.JSON_CHUNK).put(json);
        for (int i = json.length; i < padded; i++) {
            file.put((byte) ' ');
        }
        if (data.length > 0) {
            file.putInt(data.length).putInt(Gltf.BINARY_CHUNK).put(data);
        }
        return file.array();
    }

    private int node(Node given) {
        Node node = withoutShear(given);
        Map<String, Object> json = object("name", node.name());
        int index = add(nodes, json);
        Placement rest = Placement.of(node.transform());
        if (!rest.position().equals(Vector.ZERO)) {
            json.put("translation", rest.position().toFloats());
        }
        if (!rest.rotation().equals(Rotation.NONE)) {
            float[] quaternion = new float[4];
            rest.rotation().store(quaternion, 0);
            json.put("rotation", quaternion);
        }
        if (!Arrays.equals(rest.scale().toFloats(), Placement.UNSCALED.toFloats())) {
            json.put("scale", rest.scale().toFloats());
        }
        Mesh mesh = node.mesh();
        if (mesh != null) {
            json.put(
                    "mesh",
                    meshIndices.computeIfAbsent(
                            mesh, fresh -> add(meshes, new GltfPrimitives(fresh, buffer).write(this::material))));
            clips.addFrames(index, mesh.morphs().size());
        }
        node.motions().forEach(motion -> clips.add(index, motion));
        json.put("children", node.children().stream().map(this::node).toList());
        json.put("extras", node.properties());
        return index;
    }

    /** A node of glTF cannot shear, so such a transform goes into its mesh and on to its children. */
    private static Node withoutShear(Node node) {
        Matrix full = node.transform();
        Matrix plain = Placement.of(full).toMatrix();
        double error =
                plain.y().minus(full.y()).length() + plain.z().minus(full.z()).length();
        boolean anyMoves =
                node.andDescendants().anyMatch(part -> !part.motions().isEmpty());
        if (error <= SHEAR_TOLERANCE * (full.y().length() + full.z().length()) || anyMoves) {
            return node;
        }
        Matrix shear = new Matrix(full.x(), full.y(), full.z(), Vector.ZERO);
        Mesh mesh = node.mesh();
        return node.withTransform(Matrix.translation(full.origin()))
                .withMesh(mesh == null ? null : Normals.completed(mesh.transformed(shear)))
                .withChildren(node.children().stream()
                        .map(child -> child.withTransform(child.transform().then(shear)))
                        .toList());
    }

    private int material(Material material) {
        return materialIndices.computeIfAbsent(material, fresh -> {
            Map<String, Object> surface = object("metallicFactor", 0);
            if (material.colour() != Material.WHITE) {
                surface.put("baseColorFactor", Rgba.unpackLinear(material.colour()));
            }
            if (!material.texture().isEmpty()) {
                surface.put("baseColorTexture", object("index", texture(material)));
            }
            return add(
                    materials,
                    object(
                            "name",
                            material.name(),
                            "pbrMetallicRoughness",
                            surface,
                            "alphaMode",
                            material.transparent() ? "BLEND" : "OPAQUE",
                            "doubleSided",
                            material.twoSided()));
        });
    }

    private int texture(Material material) {
        return textureIndices.computeIfAbsent(material.texture(), name -> {
            Material.Picture picture = material.image();
            boolean isAtHand = picture != null && picture.content().length > 0;
            byte[] content = picture != null && isAtHand ? picture.content() : STAND_IN;
            String type = isJpeg(content) ? "image/jpeg" : "image/png";
            // Blender cuts a name at its last dot, so one with a dot of its own needs an extension.
            Map<String, Object> image = object("name", FileNames.escape(name) + (name.contains(".") ? ".png" : ""));
            if (isBinary) {
                image.putAll(object("bufferView", buffer.view(content, GltfBuffer.NO_TARGET), "mimeType", type));
            } else {
                image.put("uri", isAtHand ? Companions.uriOf(Companions.imagePathOf(material)) : inline(type, content));
            }
            return add(textures, object("source", add(images, image)));
        });
    }

    private static String inline(String type, byte[] content) {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(content);
    }
}
