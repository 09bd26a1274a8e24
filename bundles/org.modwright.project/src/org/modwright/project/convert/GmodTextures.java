package org.modwright.project.convert;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.Gtx;
import org.modwright.project.GmodAsset;
import org.modwright.project.Input;
import org.modwright.project.picture.Surroundings;

/** The images of a Golgotha model, which lie outside it under numbers. */
final class GmodTextures {
    private GmodTextures() {}

    /** By their names. Those that are not found are reported, and if none is, that is a failure. */
    static Map<String, Image> of(GmodAsset model, Input input, Optional<Path> textures) throws IOException {
        List<Path> folders = Surroundings.textureFolders(textures, input.file());
        Map<String, Image> images = new LinkedHashMap<>();
        List<String> missing = new ArrayList<>();
        for (String stem : model.needs().stream().map(Gmods::stemOf).distinct().toList()) {
            Optional<Path> file = Gtx.find(folders, stem);
            if (file.isPresent()) {
                images.put(FileNames.escape(stem), read(file.get()));
            } else {
                missing.add(stem);
            }
        }
        if (images.isEmpty()) {
            throw new IOException("no texture of " + Wording.quote(model.name()) + " was found"
                    + (missing.isEmpty()
                            ? ", as it has none"
                            : ": it needs "
                                    + String.join(
                                            ", ",
                                            missing.stream()
                                                    .map(stem -> Gtx.fileName(stem) + " for " + Wording.quote(stem))
                                                    .toList())
                                    + textures.map(named -> " in " + Gtx.storeOf(named))
                                            .orElse(" in the game's g_compressed folder; name that with --textures")));
        }
        for (String stem : missing) {
            String message =
                    "the texture " + Wording.quote(stem) + " is left out, since there is no " + Gtx.fileName(stem);
            input.findings()
                    .report(ModelRules.DETAIL_LOST, model.place(), message)
                    .withFix("Put it into g_compressed");
        }
        return images;
    }

    private static Image read(Path file) throws IOException {
        try {
            return Gtx.read(file);
        } catch (IOException e) {
            throw new IOException(file + " cannot be read: " + SafeFiles.reason(e), e);
        }
    }
}
