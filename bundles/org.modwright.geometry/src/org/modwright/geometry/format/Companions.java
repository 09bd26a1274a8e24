package org.modwright.geometry.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.ProjectFolder;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.ModelRules;

/** The files that a model file names. None outside its project is ever opened. */
public final class Companions {
    private static final Pattern IMAGE_EXTENSION =
            Pattern.compile("(?i)\\.(png|jpe?g|tga|dds|bmp|tiff?|gif|webp|ktx2|exr|psd)(\\.\\d{3})?\\s*$");

    private final Path model;
    private final Path namedBy;
    private final Findings findings;
    private final Map<Path, byte[]> read = new HashMap<>();
    private final Map<String, Place> foreignImages = new LinkedHashMap<>();

    Companions(Path model, Findings findings) {
        this(model, model, findings);
    }

    /** Images may lie in the project of the source that names the model, too. */
    Companions(Path model, Path namedBy, Findings findings) {
        this.namedBy = namedBy;
        this.model = model;
        this.findings = findings;
    }

    Map<Path, byte[]> filesRead() {
        return read;
    }

    public byte[] read(String path, Place place) throws BadModelException {
        try {
            Path file = ProjectFolder.inside(model, path)
                    .orElseThrow(() -> new BadModelException(
                            ModelRules.OUTSIDE_PROJECT,
                            place,
                            Wording.quote(path) + " lies outside the model's project, so it is not opened"));
            byte[] content = read.containsKey(file) ? read.get(file) : SafeFiles.read(file);
            read.put(file, content);
            return content;
        } catch (IOException e) {
            throw new BadModelException(
                    InputRules.MISSING_FILE, place, "cannot read " + Wording.quote(path) + ": " + SafeFiles.reason(e));
        }
    }

    /** Whether the file is in the project by its name, and yet is not there. */
    public boolean isAbsent(String path) {
        try {
            return ProjectFolder.inside(model, path)
                    .filter(file -> !Files.exists(file))
                    .isPresent();
        } catch (IOException notAPath) {
            return true;
        }
    }

    /** The material with the texture that an image file stands for. The image is not opened. */
    public Material withImage(Material material, String path, Place place) {
        Material textured = material.withTexture(textureOf(path));
        String own = path.replace('\\', '/');
        if (!isInside(path)) {
            foreignImages.putIfAbsent(path, place);
            own = fileNameOf(path);
        }
        return isInside(own) ? textured.withImage(new Material.Picture(own, new byte[0])) : textured;
    }

    private boolean isInside(String path) {
        try {
            return ProjectFolder.inside(model, path, namedBy).isPresent();
        } catch (IOException notAPath) {
            return false;
        }
    }

    /** Once all is read. One finding is enough, as the cause is a setting of the export. */
    void reportForeignImages() {
        foreignImages.values().stream()
                .findFirst()
                .ifPresent(
                        place -> findings.report(
                                        ModelRules.MISSING_COMPANION,
                                        place,
                                        (foreignImages.size() == 1 ? "the image " : "each of the images ")
                                                + Wording.some(foreignImages.keySet())
                                                + " lies outside the model's project, so a file of its name is looked for beside the model")
                                .withFix(
                                        "Put a copy there, and export with relative paths; Blender does both with Path Mode Copy"));
    }

    private static String fileNameOf(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** The name of an image without its folders and extension. */
    public static String textureOf(String path) {
        return FileNames.unescape(IMAGE_EXTENSION.matcher(fileNameOf(path)).replaceFirst(""));
    }

    /** Where a written model expects the image of a material. */
    public static String imagePathOf(Material material) {
        Material.Picture image = material.image();
        return image == null ? FileNames.escape(material.texture()) + ".png" : image.path();
    }

    /** An escaped slash stays escaped: it is part of a texture's name. */
    public static String pathOf(String uri) {
        return FileNames.unescape(
                uri.strip().replaceAll("(?i)%(2F|5C)", "%25$1").replaceFirst("^file://(?=\\.)", ""));
    }

    public static String uriOf(String path) {
        StringBuilder uri = new StringBuilder();
        for (byte next : path.getBytes(UTF_8)) {
            if (next > 0 && (Character.isLetterOrDigit(next) || "-._~/".indexOf(next) >= 0)) {
                uri.append((char) next);
            } else {
                uri.append('%').append(HexFormat.of().withUpperCase().toHexDigits(next));
            }
        }
        return uri.toString();
    }
}
