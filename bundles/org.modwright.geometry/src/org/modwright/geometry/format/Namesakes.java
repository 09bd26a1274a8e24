package org.modwright.geometry.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.ModelRules;

/** Finds different images that would be one texture, since a texture is known by its image's name alone. */
public final class Namesakes {
    private record Use(String material, Material.Picture image, Path model) {
        byte[] content() throws IOException {
            return image.content().length > 0
                    ? image.content()
                    : SafeFiles.read(SafeFiles.besideSource(model, image.path()));
        }
    }

    private final Map<String, Use> firsts = new HashMap<>();
    private final Set<String> reported = new HashSet<>();
    private final boolean isAcrossModels;
    private final Findings findings;

    private Namesakes(boolean isAcrossModels, Findings findings) {
        this.isAcrossModels = isAcrossModels;
        this.findings = findings;
    }

    static Namesakes inOneModel(Findings findings) {
        return new Namesakes(false, findings);
    }

    /** Those in one model were reported when it was read. */
    public static Namesakes acrossModels(Findings findings) {
        return new Namesakes(true, findings);
    }

    public void add(Material material, Path model, Place place) {
        Material.Picture image = material.image();
        if (image == null || reported.contains(material.texture())) {
            return;
        }
        Use use = new Use(material.name(), image, model);
        Use first = firsts.putIfAbsent(material.texture(), use);
        if (first != null && first.model.equals(model) != isAcrossModels && differ(first, use)) {
            reported.add(material.texture());
            String message =
                    "the materials " + describe(first) + " and " + describe(use) + " have different images called "
                            + Wording.quote(material.texture()) + ", so both get the same texture";
            findings.report(ModelRules.NAMESAKES, place, message)
                    .withFix("Rename one of the image files, choose it for its material again, and export");
        }
    }

    private String describe(Use use) {
        return Wording.quote(use.material) + (isAcrossModels ? " of " + use.model.getFileName() : "");
    }

    /** One picture may be stored in two ways. An image that cannot be read is reported where it is needed. */
    private static boolean differ(Use one, Use other) {
        boolean isOneFile = one.model.equals(other.model)
                && one.image.content().length == 0
                && one.image.path().equals(other.image.path());
        if (isOneFile) {
            return false;
        }
        try {
            byte[] first = one.content();
            byte[] second = other.content();
            return !Arrays.equals(first, second) && !ImageFormat.read(first).equals(ImageFormat.read(second));
        } catch (IOException unreadable) {
            return false;
        }
    }
}
