package org.modwright.project.onisplit;

import java.util.List;
import java.util.Map;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.oni.Library;
import org.modwright.oni.scene.OniScenes;
import org.modwright.project.convert.TextureImages;

/** Writes scenes as OniSplit lays them out: the model, and the textures that can be found as images/NAME.tga. */
final class ModelFiles {
    private final Job job;
    private final Library library;
    private final Place place;
    private final Findings findings;

    ModelFiles(Job job, Library library, Place place, Findings findings) {
        this.job = job;
        this.library = library;
        this.place = place;
        this.findings = findings;
    }

    /** The base name is fit for a file. */
    void write(String baseName, ModelFormat format, List<Node> roots) {
        write(baseName, format, roots, Map.of());
    }

    /** The same, where some textures, by their names, have other pictures than the game's. */
    void write(String baseName, ModelFormat format, List<Node> roots, Map<String, Material.Picture> pictures) {
        Scene scene = sceneOf(baseName, roots)
                .mapMaterials(material -> pictures.containsKey(material.texture())
                        ? material.withImage(pictures.get(material.texture()))
                        : material);
        job.write(format.write(scene, baseName, findings, place));
    }

    /** A body in motion. For Blender it stands on +z, and its parts keep their own axes. */
    void writeMotion(String baseName, Node body) {
        Scene scene = sceneOf(baseName, List.of(body));
        job.write(
                job.call().has("-blender")
                        ? ModelFormat.writeColladaWithZUp(scene, baseName, findings, place)
                        : ModelFormat.DAE.write(scene, baseName, findings, place));
    }

    private Scene sceneOf(String baseName, List<Node> roots) {
        return TextureImages.ofOni(
                new Scene(FileNames.unescape(baseName), OniScenes.METRES_PER_UNIT, roots),
                library,
                "images/",
                ImageFormat.TGA);
    }
}
