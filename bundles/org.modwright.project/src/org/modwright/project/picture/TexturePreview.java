package org.modwright.project.picture;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.geometry.image.Image;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureAnimation;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.texture.Textures;
import org.modwright.project.Asset;
import org.modwright.project.OniAsset;
import org.modwright.schema.layout.Link;

/**
 * A TXMP as the game would draw it.
 *
 * @param frames one, unless it is animated. Alpha that is only shininess is left out
 * @param ticksPerFrame there are 60 ticks in a second
 * @param description its size, format and extras, in a line
 */
public record TexturePreview(List<Image> frames, int ticksPerFrame, String description) {
    /** Nothing if the asset is no texture, or its pixels cannot be decoded. */
    public static Optional<TexturePreview> of(Asset asset) {
        if (!(asset instanceof OniAsset oni && OniFiles.root(oni.file().model()) instanceof Texture texture)) {
            return Optional.empty();
        }
        try {
            List<Image> frames = new ArrayList<>();
            for (Texture frame : Textures.frames(texture)) {
                Image image = Textures.image(frame);
                frames.add(Textures.has(texture, TextureFlag.HAS_ENV_MAP) ? image.withoutAlpha() : image);
            }
            int ticks = texture.getAnimation()
                    .target(TextureAnimation.class)
                    .map(TextureAnimation::getSpeed)
                    .orElse(1);
            return Optional.of(new TexturePreview(frames, Math.max(1, ticks), describe(texture, frames.size())));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    public Image at(int tick) {
        return frames.get(Math.floorMod(tick / ticksPerFrame, frames.size()));
    }

    private static String describe(Texture texture, int frames) {
        return texture.getWidth() + " × " + texture.getHeight() + ", "
                + PixelFormat.get(texture.getFormat()).getName()
                + (Textures.has(texture, TextureFlag.HAS_MIP_MAPS) ? ", mipmaps" : "")
                + (frames > 1 ? ", " + frames + " frames" : "")
                + (texture.getEnvMap() instanceof Link.Named named ? ", reflects " + named.name() : "");
    }
}
