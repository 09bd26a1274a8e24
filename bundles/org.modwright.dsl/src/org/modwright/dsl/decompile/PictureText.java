package org.modwright.dsl.decompile;

import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__FLAGS;

import java.util.List;
import java.util.stream.Collectors;
import org.modwright.dsl.syntax.Literals;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureAnimation;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.texture.PixelFormats;
import org.modwright.oni.texture.Textures;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Vocabulary;

/** Textures as declarations that name image files. */
public final class PictureText {
    private static final int IMPLIED =
            TextureFlag.HAS_MIP_MAPS_VALUE | TextureFlag.SWAP_BYTES_VALUE | TextureFlag.HAS_ENV_MAP_VALUE;

    private final Lines out = new Lines();

    /** Whether such a declaration can say all of it. */
    public static boolean fits(Texture texture) {
        return PixelFormats.USUAL.stream().anyMatch(format -> format.getValue() == texture.getFormat())
                && (texture.getEnvMap().isNone() || texture.getEnvMap() instanceof Link.Named)
                && (texture.getAnimation().isNone()
                        || texture.getAnimation()
                                .target(TextureAnimation.class)
                                .filter(animation -> isPlain(animation, texture))
                                .isPresent());
    }

    private static boolean isPlain(TextureAnimation animation, Texture texture) {
        List<Texture> frames = Textures.frames(texture);
        return animation.getSpeed() > 0
                && animation.getRandomTimeRange() == 0
                && frames.size() == animation.getTextures().size()
                && frames.stream()
                        .allMatch(frame ->
                                frame.getWidth() == texture.getWidth() && frame.getHeight() == texture.getHeight());
    }

    /** There is one image for each frame. */
    public void add(OniFile file, List<String> images) {
        Texture texture = (Texture) OniFiles.root(file);
        String head = Lines.words(
                "texture",
                new Parts(file).nameOf(texture),
                "from",
                images.stream().map(Literals::text).collect(Collectors.joining(", ")));
        out.gap();
        out.block(head, () -> {
            out.line(
                    "format",
                    Vocabulary.wordFor(PixelFormat.get(texture.getFormat()).getName()));
            if ((texture.getFlags() & ~IMPLIED) != 0) {
                out.line("flags", FieldText.words(texture, TEXTURE__FLAGS, texture.getFlags() & ~IMPLIED));
            }
            texture.getAnimation()
                    .target(TextureAnimation.class)
                    .ifPresent(animation -> out.line("speed", Integer.toString(animation.getSpeed())));
            if (texture.getEnvMap() instanceof Link.Named named) {
                out.line("env_map", Literals.name(named.name()));
            }
            if (!Textures.has(texture, TextureFlag.HAS_MIP_MAPS)) {
                out.line("no_mipmaps");
            }
        });
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
