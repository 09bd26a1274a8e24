package org.modwright.geometry.scene;

import org.jspecify.annotations.Nullable;

/**
 * How faces look.
 *
 * @param texture the game's name for the texture: a TXMP's without its tag, or that of an image without its
 *     folders and extension. Empty if there is none
 * @param colour 0xAARRGGBB, by which the texture is multiplied
 * @param image the picture that a model file is to show for the texture
 */
public record Material(
        String name,
        String texture,
        int colour,
        boolean twoSided,
        boolean transparent,
        @Nullable Picture image) {
    public static final int WHITE = -1;
    public static final Material PLAIN = new Material("plain", "", WHITE, false, false, null);

    /**
     * An image file.
     *
     * @param path from the model file's folder, with forward slashes
     * @param content the file's bytes, if they are at hand; a .glb embeds them
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Picture(String path, byte[] content) {}

    public static Material textured(String texture) {
        return texture.isEmpty() ? PLAIN : new Material(texture, texture, WHITE, false, false, null);
    }

    public Material withName(String other) {
        return new Material(other, texture, colour, twoSided, transparent, image);
    }

    public Material withTexture(String other) {
        return new Material(name, other, colour, twoSided, transparent, image);
    }

    public Material withColour(int other) {
        return new Material(name, texture, other, twoSided, transparent, image);
    }

    public Material withSides(boolean both, boolean seeThrough) {
        return new Material(name, texture, colour, both, seeThrough, image);
    }

    public Material withImage(@Nullable Picture other) {
        return new Material(name, texture, colour, twoSided, transparent, other);
    }
}
