package org.modwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.dsl.decompile.OniDecompiler;
import org.modwright.dsl.decompile.PictureText;
import org.modwright.dsl.decompile.WorldPaths;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.level.unpack.LevelParts;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.scene.OniScenes;
import org.modwright.oni.texture.Textures;
import org.modwright.project.start.Starter;

/** The files of a project that builds a level again: sources, models and images. */
final class LevelProject {
    private static final String IMAGES = "images/";
    private static final String MODELS = "models/";

    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<String, String> imageOfTexture = new HashMap<>();
    private final Place place;
    private final Findings findings;

    private LevelProject(Place place, Findings findings) {
        this.place = place;
        this.findings = findings;
    }

    /**
     * By their paths, with the level's source first.
     *
     * @param others all else that the level brings: collections, textures, meshes and so on
     */
    static Map<String, byte[]> of(LevelParts parts, List<OniFile> others, Place place, Findings findings) {
        LevelProject project = new LevelProject(place, findings);
        String name = FileNames.escape(parts.level().getName().substring(Templates.TAG_LENGTH));
        String source = project.add(name, ".modw", new byte[0]);
        project.files.put(ProjectSettings.FILE_NAME, Starter.settings(""));
        project.addAssets(others);
        // A model's path ends at a '#'.
        String models = MODELS + name.replace('#', '_');
        List<String> environment = new ArrayList<>(List.of(project.addModel(models, parts.scenery())));
        if (!parts.shapes().isEmpty()) {
            environment.add(project.addModel(models + "_shapes", parts.shapes()));
        }
        List<String> rooms =
                parts.rooms().isEmpty() ? List.of() : List.of(project.addModel(models + "_rooms", parts.rooms()));
        project.files.put(
                source,
                OniDecompiler.decompile(parts.level(), new WorldPaths(environment, rooms))
                        .getBytes(UTF_8));
        return project.files;
    }

    private void addAssets(List<OniFile> assets) {
        List<ObjectCollection> collections = assets.stream()
                .map(OniFiles::root)
                .filter(ObjectCollection.class::isInstance)
                .map(ObjectCollection.class::cast)
                .toList();
        PictureText textures = new PictureText();
        for (OniFile file : assets) {
            Instance root = OniFiles.root(file);
            if (root instanceof ObjectCollection) {
                String kind = file.getName()
                        .replace(ObjectKind.PREFIX, "")
                        .toLowerCase(Locale.ROOT)
                        .replace(' ', '_');
                add(
                        "placed/" + FileNames.escape(kind),
                        ".modw",
                        OniDecompiler.decompile(file, collections).getBytes(UTF_8));
                continue;
            }
            List<String> images = root instanceof Texture texture && PictureText.fits(texture)
                    ? addImages(file.getName().substring(Templates.TAG_LENGTH), texture)
                    : List.of();
            if (images.isEmpty()) {
                add(
                        "assets/" + FileNames.escape(file.getName()),
                        ".modw",
                        OniDecompiler.decompile(file).getBytes(UTF_8));
            } else {
                textures.add(file, images);
            }
        }
        if (!imageOfTexture.isEmpty()) {
            add("textures", ".modw", textures.toString().getBytes(UTF_8));
        }
    }

    /** None if the pixels cannot be decoded. */
    private List<String> addImages(String name, Texture texture) {
        List<Image> frames = new ArrayList<>();
        try {
            for (Texture frame : Textures.frames(texture)) {
                frames.add(Textures.image(frame));
            }
        } catch (IOException keptAsItIs) {
            return List.of();
        }
        List<String> paths = new ArrayList<>();
        for (Image frame : frames) {
            String suffix = paths.isEmpty() ? "" : String.format(Locale.ROOT, "_%03d", paths.size());
            paths.add(add(IMAGES + FileNames.escape(name) + suffix, ".png", ImageFormat.PNG.write(frame)));
        }
        paths.stream().findFirst().ifPresent(first -> imageOfTexture.put(name, first));
        return paths;
    }

    private String addModel(String path, List<Node> nodes) {
        Scene scene = new Scene(path.substring(MODELS.length()), OniScenes.METRES_PER_UNIT, nodes)
                .mapMaterials(this::pictured);
        return add(
                path,
                ".gltf",
                ModelFormat.GLTF
                        .write(scene, path, findings, place)
                        .values()
                        .iterator()
                        .next());
    }

    /** A texture is named after its image, so an image that had to take another name is not shown. */
    private Material pictured(Material material) {
        String path = IMAGES + FileNames.escape(material.texture()) + ".png";
        return path.equals(imageOfTexture.get(material.texture()))
                ? material.withImage(new Material.Picture("../" + path, Objects.requireNonNull(files.get(path))))
                : material;
    }

    /** Windows and macOS take names that differ in case for one file. */
    private String add(String base, String extension, byte[] content) {
        String path = base + extension;
        for (int number = 2; !taken.add(path.toLowerCase(Locale.ROOT)); number++) {
            path = base + "_" + number + extension;
        }
        files.put(path, content);
        return path;
    }
}
