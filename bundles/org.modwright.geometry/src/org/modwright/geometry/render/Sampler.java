package org.modwright.geometry.render;

import java.util.ArrayList;
import java.util.List;
import org.modwright.geometry.image.Image;

/** An image as a texture. It is compared by identity, so that it can be the key of a graphics card's copy. */
public final class Sampler {
    private static final int ODD_BYTES = 0x00FF00FF;

    private final Image[] levels;
    private final boolean wrapsU;
    private final boolean wrapsV;
    private final boolean isSmooth;
    private final Paint.Blend blend;

    private Sampler(List<Image> levels, boolean wrapsU, boolean wrapsV, boolean isSmooth) {
        this.levels = levels.toArray(Image[]::new);
        this.wrapsU = wrapsU;
        this.wrapsV = wrapsV;
        this.isSmooth = isSmooth;
        Image image = levels.get(0);
        blend = image.isOpaque() ? Paint.Blend.OPAQUE : image.isTranslucent() ? Paint.Blend.ALPHA : Paint.Blend.CUTOUT;
    }

    /** Filtered, with mipmaps. Where it does not wrap, its edge is stretched. */
    public static Sampler smooth(Image image, boolean wrapsU, boolean wrapsV) {
        List<Image> levels = new ArrayList<>(List.of(image));
        for (int level = 1; level < Image.levelCount(image.width(), image.height()); level++) {
            levels.add(levels.get(level - 1)
                    .resized(Image.sideAt(image.width(), level), Image.sideAt(image.height(), level)));
        }
        return new Sampler(levels, wrapsU, wrapsV, true);
    }

    /** Each pixel a sharp square, with no mipmaps. */
    public static Sampler tiles(Image image) {
        return new Sampler(List.of(image), false, false, false);
    }

    /** The full image first. */
    public List<Image> levels() {
        return List.of(levels);
    }

    public boolean wrapsU() {
        return wrapsU;
    }

    public boolean wrapsV() {
        return wrapsV;
    }

    public boolean isSmooth() {
        return isSmooth;
    }

    /** The cheapest blend that honours its alpha. */
    public Paint.Blend blend() {
        return blend;
    }

    /** The level to use where a step of one pixel moves u and v by these amounts. */
    Image levelFor(double uStep, double vStep) {
        double texels = Math.max(uStep * levels[0].width(), vStep * levels[0].height());
        return levels[Math.max(0, Math.min(levels.length - 1, Math.getExponent(texels)))];
    }

    int sample(Image level, double u, double v) {
        int width = level.width();
        int height = level.height();
        int[] pixels = level.pixels();
        if (!isSmooth) {
            return pixels[inside((int) (v * height), height, false) * width + inside((int) (u * width), width, false)];
        }
        // In 256ths of a pixel, from the middle of the first.
        long x = (long) (u * width * 256) - 128;
        long y = (long) (v * height * 256) - 128;
        int left = inside((int) (x >> 8), width, wrapsU);
        int right = inside((int) (x >> 8) + 1, width, wrapsU);
        int top = inside((int) (y >> 8), height, wrapsV) * width;
        int bottom = inside((int) (y >> 8) + 1, height, wrapsV) * width;
        int across = (int) x & 0xFF;
        return mix(
                mix(pixels[top + left], pixels[top + right], across),
                mix(pixels[bottom + left], pixels[bottom + right], across),
                (int) y & 0xFF);
    }

    private static int inside(int index, int size, boolean wraps) {
        if (!wraps) {
            return Math.max(0, Math.min(size - 1, index));
        }
        return (size & (size - 1)) == 0 ? index & (size - 1) : Math.floorMod(index, size);
    }

    /** From one colour to another as the share goes from 0 to 256, two channels at a time. */
    static int mix(int from, int to, int share) {
        int rest = 256 - share;
        int low = ((from & ODD_BYTES) * rest + (to & ODD_BYTES) * share) >>> 8;
        int high = (from >>> 8 & ODD_BYTES) * rest + (to >>> 8 & ODD_BYTES) * share;
        return (low & ODD_BYTES) | (high & ~ODD_BYTES);
    }
}
