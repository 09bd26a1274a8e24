package org.modwright.oni.texture;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.PackedPixels;
import org.modwright.geometry.image.PixelCodec;
import org.modwright.geometry.image.StoredImage;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureAnimation;
import org.modwright.oni.model.texture.TextureFlag;

/** The images in a TXMP. The message of a failure can follow a colon. */
public final class Textures {
    private Textures() {}

    public static boolean has(Texture texture, TextureFlag flag) {
        return (texture.getFlags() & flag.getValue()) != 0;
    }

    /** The pixels and their mipmaps, not decoded. */
    public static StoredImage stored(Texture texture) throws IOException {
        PixelCodec codec = PixelFormats.codecOf(texture.getFormat())
                .orElseThrow(() -> new IOException("pixel format " + texture.getFormat() + " cannot be decoded"));
        byte[] pixels = texture.getPixels();
        // OniSplit leaves the flag off when it makes RGBA from an image, and stores the same bytes.
        if (!has(texture, TextureFlag.SWAP_BYTES)
                && codec instanceof PackedPixels packed
                && packed.bytes() % 2 == 0
                && !packed.equals(PackedPixels.ABGR8888)) {
            pixels = swapped(pixels, packed.bytes());
        }
        int levels = has(texture, TextureFlag.HAS_MIP_MAPS) ? Integer.MAX_VALUE : 1;
        return StoredImage.cut(codec, texture.getWidth(), texture.getHeight(), pixels, 0, levels);
    }

    /** The game ignores the holes of DXT1, and draws them black. */
    public static Image image(Texture texture) throws IOException {
        Image image = stored(texture).image();
        return texture.getFormat() == PixelFormat.DXT1_VALUE ? image.withoutAlpha() : image;
    }

    /** The texture itself, or if it is animated each of its frames that the file holds. */
    public static List<Texture> frames(Texture texture) {
        List<Texture> frames = texture.getAnimation().target(TextureAnimation.class).stream()
                .flatMap(animation -> animation.getTextures().stream())
                .flatMap(link -> link.isNone() ? Stream.of(texture) : link.target(Texture.class).stream())
                .toList();
        return frames.isEmpty() ? List.of(texture) : frames;
    }

    private static byte[] swapped(byte[] bytes, int unit) {
        byte[] swapped = new byte[bytes.length - bytes.length % unit];
        for (int at = 0; at < swapped.length; at++) {
            swapped[at] = bytes[at ^ (unit - 1)];
        }
        return swapped;
    }
}
