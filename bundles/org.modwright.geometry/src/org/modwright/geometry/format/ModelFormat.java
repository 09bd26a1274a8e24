package org.modwright.geometry.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.Wording;
import org.modwright.geometry.format.collada.ColladaWriter;
import org.modwright.geometry.format.gltf.GltfWriter;
import org.modwright.geometry.format.obj.ObjWriter;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.geometry.scene.Normals;
import org.modwright.geometry.scene.Scene;

/** The kinds of model file. */
public enum ModelFormat {
    GLTF,
    GLB,
    OBJ,
    DAE;

    /** What every writer names as the program that wrote the file. */
    public static final String SIGNATURE = "Modwright exporter";

    private static final int SIGNATURE_REACH = 300;

    /** By the extension, in any letter case. */
    public static Optional<ModelFormat> of(Path file) {
        return ofExtension(FileNames.extension(file));
    }

    public static Optional<ModelFormat> ofExtension(String extension) {
        return Arrays.stream(values())
                .filter(format -> format.extension().equalsIgnoreCase(extension))
                .findFirst();
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether the content of a model file says that it is one of our exports. */
    public static boolean isOurs(byte[] content) {
        return new String(content, 0, Math.min(content.length, SIGNATURE_REACH), ISO_8859_1).contains(SIGNATURE);
    }

    /** With NaN and infinity replaced, and a warning of that. */
    public static Scene finite(Scene scene, Findings findings, Place place) {
        return FiniteScene.of(scene, findings, place);
    }

    /** The files by their names: the model, then any materials and images that go beside it. */
    public Map<String, byte[]> write(Scene given, String baseName, Findings findings, Place place) {
        return write(given, baseName, false, findings, place);
    }

    /** The same, as Blender's add-ons for Oni want a body in motion. */
    public static Map<String, byte[]> writeColladaWithZUp(
            Scene scene, String baseName, Findings findings, Place place) {
        return DAE.write(scene, baseName, true, findings, place);
    }

    private Map<String, byte[]> write(Scene given, String baseName, boolean hasZUp, Findings findings, Place place) {
        Scene scene = FiniteScene.of(given, findings, place)
                .mapNodes(node -> node.mesh() != null && node.mesh().faceCount() == 0 ? node.withMesh(null) : node)
                .mapMeshes(ModelFormat::completed);
        warnOfLosses(scene, findings, place);
        Map<String, byte[]> files = new LinkedHashMap<>();
        String fileName = baseName + "." + extension();
        switch (this) {
            case GLTF -> files.put(fileName, new GltfWriter(scene, false).write());
            case GLB -> files.put(fileName, new GltfWriter(scene, true).write());
            case DAE ->
                files.put(fileName, hasZUp ? ColladaWriter.writeWithZUp(scene) : new ColladaWriter(scene).write());
            case OBJ -> files.putAll(new ObjWriter(scene).write(baseName));
        }
        for (Material material : scene.materials()) {
            Material.Picture image = material.image();
            if (this != GLB && image != null && image.content().length > 0) {
                files.put(image.path(), image.content());
            }
        }
        return files;
    }

    /** A texture needs UVs, even if all are 0. */
    private static Mesh completed(Mesh mesh) {
        boolean needsUvs = mesh.uvs().length == 0
                && mesh.materials().stream()
                        .anyMatch(material -> !material.texture().isEmpty());
        Mesh mapped = needsUvs
                ? mesh.withVertices(mesh.positions(), mesh.normals(), new float[mesh.vertexCount() * 2], mesh.morphs())
                : mesh;
        return mesh.normals().length == 0 ? mapped : Normals.completed(mapped);
    }

    private void warnOfLosses(Scene scene, Findings findings, Place place) {
        if (this == GLTF || this == GLB) {
            return;
        }
        boolean hasFrames = scene.nodes()
                .anyMatch(node -> node.mesh() != null && !node.mesh().morphs().isEmpty());
        int clipsHeld = this == DAE ? 1 : 0;
        String start = "a ." + extension() + " of " + Wording.quote(scene.name());
        if (hasFrames) {
            findings.report(ModelRules.DETAIL_LOST, place, start + " holds only the first frame of its vertices");
        }
        if (scene.clips().size() > clipsHeld) {
            findings.report(
                    ModelRules.DETAIL_LOST,
                    place,
                    start + (clipsHeld == 0 ? " holds none of its motion" : " holds only the first of its animations"));
        }
    }
}
