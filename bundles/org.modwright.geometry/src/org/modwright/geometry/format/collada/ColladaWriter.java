package org.modwright.geometry.format.collada;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.Companions;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.format.ModelText;
import org.modwright.geometry.format.Rgba;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.geometry.scene.Scene;

/** Writes COLLADA 1.4.1 in the scene's own unit. A moving node has a position and three angles, as OniSplit needs. */
public final class ColladaWriter {
    /** The schema wants dates, and outputs must be the same on every run. */
    private static final String NO_DATE = "1970-01-01T00:00:00Z";

    private static final List<String> AXES = List.of("X", "Y", "Z");

    private final Scene scene;
    private final String clip;
    private final ModelText ids = new ModelText();
    private final Markup cameras = new Markup();
    private final Markup images = new Markup();
    private final Markup effects = new Markup();
    private final Markup materials = new Markup();
    private final Markup geometries = new Markup();
    private final Markup animations = new Markup();
    private final Markup nodes = new Markup();
    private final Map<Material, String> materialIds = new HashMap<>();
    private final IdentityHashMap<Mesh, String> meshIds = new IdentityHashMap<>();

    public ColladaWriter(Scene scene) {
        this.scene = scene.metresPerUnit() == Scene.NO_UNIT ? scene.inUnit(1) : scene;
        clip = scene.clips().stream().findFirst().orElse("");
    }

    public byte[] write() {
        return write("Y_UP");
    }

    /** Only the topmost nodes are turned, so that every node keeps its own axes. */
    public static byte[] writeWithZUp(Scene scene) {
        Matrix turn = Matrix.of(1, Scene.FROM_Z_UP.inverse(), Vector.ZERO);
        List<Node> roots = scene.roots().stream()
                .map(root -> root.withTransform(root.transform().then(turn))
                        .withMotions(root.motions().stream()
                                .map(motion -> motion.map(
                                        pose -> Placement.of(pose.toMatrix().then(turn))))
                                .toList()))
                .toList();
        return new ColladaWriter(scene.withRoots(roots)).write("Z_UP");
    }

    private byte[] write(String upAxis) {
        String sceneId = idOf(scene.name()) + "-scene";
        nodes.open("visual_scene", "id", sceneId, "name", scene.name());
        scene.roots().forEach(this::node);
        nodes.close(1);
        Markup document = new Markup()
                .open("COLLADA", "xmlns", "http://www.collada.org/2005/11/COLLADASchema", "version", "1.4.1");
        document.open("asset")
                .open("contributor")
                .text("authoring_tool", ModelFormat.SIGNATURE)
                .close(1);
        document.text("created", NO_DATE).text("modified", NO_DATE);
        document.empty("unit", "meter", ModelText.join((float) scene.metresPerUnit()));
        document.text("up_axis", upAxis).close(1);
        document.library("library_cameras", cameras);
        document.library("library_images", images).library("library_effects", effects);
        document.library("library_materials", materials).library("library_geometries", geometries);
        document.library("library_animations", animations).library("library_visual_scenes", nodes);
        document.open("scene")
                .empty("instance_visual_scene", "url", "#" + sceneId)
                .close(2);
        return ("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" + document).getBytes(UTF_8);
    }

    /** It has no hyphen, so no other id can be made of it by adding one. */
    private static String idOf(String name) {
        return name.replaceAll("\\W", "_").replaceFirst("^(?![A-Za-z_])", "_");
    }

    private void node(Node node) {
        String id = ids.unique(idOf(node.name()));
        nodes.open("node", "id", id, "name", node.name());
        Optional<Motion> motion = node.motion(clip);
        if (motion.isPresent()) {
            animate(id, motion.get());
        } else {
            nodes.text("matrix", ModelText.join(Transform.rowsOf(node.transform())), "sid", "transform");
        }
        if (node.isCamera()) {
            camera(id + "-camera");
        }
        Mesh mesh = node.mesh();
        if (mesh != null) {
            nodes.open("instance_geometry", "url", "#" + meshIds.computeIfAbsent(mesh, fresh -> geometry(id, fresh)));
            nodes.open("bind_material").open("technique_common");
            for (Material material : mesh.facesByMaterial().keySet()) {
                nodes.open("instance_material", "symbol", material(material), "target", "#" + material(material))
                        .empty("bind_vertex_input", "semantic", "UV", "input_semantic", "TEXCOORD", "input_set", 0)
                        .close(1);
            }
            nodes.close(3);
        }
        node.children().forEach(this::node);
        nodes.close(1);
    }

    private void camera(String id) {
        cameras.open("camera", "id", id).open("optics").open("technique_common").open("perspective");
        cameras.text("xfov", "45")
                .text("aspect_ratio", "1.3333333")
                .text("znear", "1")
                .text("zfar", "10000")
                .close(4);
        nodes.empty("instance_camera", "url", "#" + id);
    }

    private String geometry(String nodeId, Mesh mesh) {
        String id = nodeId + "-mesh";
        new ColladaGeometry(id, mesh, geometries).write(this::material);
        return id;
    }

    private void animate(String id, Motion motion) {
        int frames = Motion.frameOf(Math.max(0, motion.duration())) + 1;
        List<Placement> poses = IntStream.range(0, frames)
                .mapToObj(frame -> motion.at(Motion.secondsOf(frame)))
                .toList();
        Vector[] angles = new Vector[frames];
        for (int i = 0; i < frames; i++) {
            angles[i] = poses.get(i).rotation().toEuler(i == 0 ? Vector.ZERO : angles[i - 1]);
        }
        Placement first = poses.get(0);
        boolean scales = poses.stream()
                .anyMatch(pose -> pose.scale().minus(first.scale()).length() > 1e-4);
        nodes.text("translate", ModelText.join(first.position().toFloats()), "sid", "position");
        for (int i = 0; i < AXES.size(); i++) {
            int axis = i;
            float[] rotate = {0, 0, 0, angles[0].toFloats()[axis]};
            rotate[axis] = 1;
            nodes.text("rotate", ModelText.join(rotate), "sid", "turn" + AXES.get(axis));
            channel(
                    id,
                    "position",
                    AXES.get(axis),
                    frames,
                    frame -> poses.get(frame).position().toFloats()[axis]);
            channel(
                    id,
                    "turn" + AXES.get(axis),
                    "ANGLE",
                    frames,
                    frame -> angles[frame].toFloats()[axis]);
            if (scales) {
                channel(
                        id,
                        "size",
                        AXES.get(axis),
                        frames,
                        frame -> poses.get(frame).scale().toFloats()[axis]);
            }
        }
        nodes.text("scale", ModelText.join(first.scale().toFloats()), "sid", "size");
    }

    private void channel(String nodeId, String sid, String member, int frames, ToDoubleFunction<Integer> value) {
        String id = nodeId + "-" + sid + "-" + member;
        float[] times = new float[frames];
        float[] values = new float[frames];
        for (int frame = 0; frame < frames; frame++) {
            times[frame] = (float) Motion.secondsOf(frame);
            values[frame] = (float) value.applyAsDouble(frame);
        }
        animations.open("animation", "id", id).source(id + "-in", times, "TIME").source(id + "-out", values, member);
        animations.source(
                id + "-how", "Name", String.join(" ", Collections.nCopies(frames, "LINEAR")), frames, "INTERPOLATION");
        animations.open("sampler", "id", id + "-sampler");
        animations.empty("input", "semantic", "INPUT", "source", "#" + id + "-in");
        animations.empty("input", "semantic", "OUTPUT", "source", "#" + id + "-out");
        animations
                .empty("input", "semantic", "INTERPOLATION", "source", "#" + id + "-how")
                .close(1);
        animations
                .empty("channel", "source", "#" + id + "-sampler", "target", nodeId + "/" + sid + "." + member)
                .close(1);
    }

    private String material(Material material) {
        return materialIds.computeIfAbsent(material, fresh -> {
            String stem = ids.unique(idOf(material.name()) + "_material");
            effect(stem, material);
            materials.open("material", "id", stem, "name", material.name());
            materials.empty("instance_effect", "url", "#" + stem + "-effect").close(1);
            return stem;
        });
    }

    private void effect(String stem, Material material) {
        boolean isTextured = !material.texture().isEmpty();
        effects.open("effect", "id", stem + "-effect").open("profile_COMMON");
        if (isTextured) {
            images.open("image", "id", stem + "-image");
            images.text("init_from", Companions.uriOf(Companions.imagePathOf(material)))
                    .close(1);
            effects.open("newparam", "sid", stem + "-surface").open("surface", "type", "2D");
            effects.text("init_from", stem + "-image").close(2);
            effects.open("newparam", "sid", stem + "-sampler").open("sampler2D");
            effects.text("source", stem + "-surface").close(2);
        }
        effects.open("technique", "sid", "common").open("lambert").open("diffuse");
        if (isTextured) {
            effects.empty("texture", "texture", stem + "-sampler", "texcoord", "UV");
        } else {
            effects.text("color", ModelText.join(Rgba.unpack(material.colour())));
        }
        effects.close(1);
        if (isTextured && material.transparent()) {
            effects.open("transparent", "opaque", "A_ONE");
            effects.empty("texture", "texture", stem + "-sampler", "texcoord", "UV")
                    .close(1);
        }
        effects.close(2);
        if (material.twoSided()) {
            effects.open("extra")
                    .open("technique", "profile", "GOOGLEEARTH")
                    .text("double_sided", "1")
                    .close(2);
        }
        effects.close(2);
    }
}
