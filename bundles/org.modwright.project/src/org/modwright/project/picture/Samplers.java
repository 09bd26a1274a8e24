package org.modwright.project.picture;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.render.Sampler;
import org.modwright.geometry.scene.Material;
import org.modwright.gmod.Gtx;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.texture.Textures;

/** The textures of both games, each decoded once. Nothing is given for one that cannot be read. */
final class Samplers {
    private Samplers() {}

    static Optional<Sampler> of(Texture texture, Memo memo) {
        List<?> key = List.of(
                "TXMP",
                texture.getPixels(),
                texture.getFlags(),
                texture.getWidth(),
                texture.getHeight(),
                texture.getFormat());
        return memo.get(key, () -> {
            try {
                return Optional.of(Sampler.smooth(
                        Textures.image(texture),
                        !Textures.has(texture, TextureFlag.DISABLE_UWRAP),
                        !Textures.has(texture, TextureFlag.DISABLE_VWRAP)));
            } catch (IOException unreadable) {
                return Optional.empty();
            }
        });
    }

    /** Golgotha never tiles a texture. */
    static Optional<Sampler> of(Path file, Memo memo) {
        return memo.get(
                List.of(
                        "file",
                        file,
                        file.toFile().lastModified(),
                        file.toFile().length()),
                () -> {
                    try {
                        return Optional.of(Sampler.smooth(Gtx.read(file), false, false));
                    } catch (IOException unreadable) {
                        return Optional.empty();
                    }
                });
    }

    static Optional<Sampler> of(Material.@Nullable Picture file) {
        try {
            return file == null
                    ? Optional.empty()
                    : Optional.of(Sampler.smooth(ImageFormat.read(file.content()), true, true));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** A pale colour that follows from the name, so that faces with different textures can still be told apart. */
    static Sampler standIn(String name, Memo memo) {
        int colour = name.isEmpty() ? 0xFFD0D0D0 : 0xFFB0B0B0 + ((name.hashCode() * 0x9E3779B1) >>> 8 & 0x3F3F3F);
        return memo.get(List.of("plain", colour), () -> Sampler.tiles(new Image(1, 1, new int[] {colour})));
    }
}
