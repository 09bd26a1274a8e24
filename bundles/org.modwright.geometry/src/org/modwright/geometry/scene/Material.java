package org.modwright.geometry.scene;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How faces look.
 *
 * @param texture the game's name for the texture: a TXMP's without its tag, or that of an image without its
 *     folders and extension. Empty if there is none
 * @param colour 0xAARRGGBB, by which the texture is multiplied
 * @param image the picture that a model file is to show for the texture
 * @param properties the custom ones of the modelling program
 */
public record Material(
        String name,
        String texture,
        int colour,
        boolean twoSided,
        boolean transparent,
        @Nullable Picture image,
        Map<String, String> properties) {
    public static final int WHITE = -1;
    public static final Material PLAIN = new Material("plain", "", WHITE, false, false, null, Map.of());

    /**
     * An image file.
     *
     * @param path from the model file's folder, with forward slashes
     * @param content the file's bytes, if they are at hand; a .glb embeds them
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Picture(String path, byte[] content) {}

    public static Material textured(String texture) {
        return texture.isEmpty() ? PLAIN : new Material(texture, texture, WHITE, false, false, null, Map.of());
    }

    public Material withName(String other) {
        return new Material(other, texture, colour, twoSided, transparent, image, properties);
    }

    public Material withTexture(String other) {
        return new Material(name, other, colour, twoSided, transparent, image, properties);
    }

    public Material withColour(int other) {
        return new Material(name, texture, other, twoSided, transparent, image, properties);
    }

    public Material withSides(boolean both, boolean seeThrough) {
        return new Material(name, texture, colour, both, seeThrough, image, properties);
    }

    public Material withImage(@Nullable Picture other) {
        return new Material(name, texture, colour, twoSided, transparent, other, properties);
    }

    public Material withProperties(Map<String, String> others) {
        return new Material(name, texture, colour, twoSided, transparent, image, others);
    }

    /** Blended, if the number is below 1. Old exporters write 0 for what is opaque, so that counts for nothing. */
    public Material withOpacity(float opacity) {
        return opacity > 0 && opacity < 1
                ? withColour(Math.round(opacity * 255) << 24 | (colour & 0xFFFFFF))
                        .withSides(twoSided, true)
                : this;
    }

    /** From 0 to 1: what the colour leaves of a blended material, whatever its texture does. */
    public float opacity() {
        return transparent ? (colour >>> 24) / 255f : 1;
    }
}
