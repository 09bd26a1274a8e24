package org.modwright.geometry.image;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pixels as {@code 0xAARRGGBB}, row by row from the top. Alpha is not multiplied in. */
public final class Image {
    /** No reader accepts a longer side, so that a few bytes of header cannot ask for gigabytes. */
    public static final int LONGEST_SIDE = 8192;

    public static final int OPAQUE = 0xFF000000;

    private final int width;
    private final int height;
    private final int[] pixels;

    /** Takes the array as its own. */
    public Image(int width, int height, int[] pixels) {
        if (width < 1 || height < 1 || pixels.length != (long) width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels do not fill " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** The function gives the pixel at x and y. */
    public static Image of(int width, int height, IntBinaryOperator pixel) {
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, at -> pixel.applyAsInt(at % width, at / width));
        return new Image(width, height, pixels);
    }

    /** For readers, before they make room for the pixels. */
    static void checkSize(long width, long height) throws IOException {
        if (width < 1 || height < 1 || width > LONGEST_SIDE || height > LONGEST_SIDE) {
            throw new IOException(
                    "it is " + width + " by " + height + " pixels, but a side must be from 1 to " + LONGEST_SIDE);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The array itself, which must not be changed. */
    public int[] pixels() {
        return pixels;
    }

    public int pixel(int x, int y) {
        return pixels[y * width + x];
    }

    public boolean isOpaque() {
        return Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 == 0xFF);
    }

    /** Whether any pixel is neither solid nor a hole. */
    public boolean isTranslucent() {
        return Arrays.stream(pixels).anyMatch(pixel -> pixel >>> 24 != 0xFF && pixel >>> 24 != 0);
    }

    public Image withoutAlpha() {
        return isOpaque()
                ? this
                : new Image(
                        width,
                        height,
                        Arrays.stream(pixels).map(pixel -> pixel | OPAQUE).toArray());
    }

    /**
     * Each new pixel is the mean of the area that it covers. Alpha is a channel like the others, since games also keep
     * shininess there.
     */
    public Image resized(int newWidth, int newHeight) {
        return newWidth == width && newHeight == height
                ? this
                : of(newWidth, newHeight, (x, y) -> mean(x, y, newWidth, newHeight));
    }

    /** In units in which an old pixel is {@code newWidth} wide and a new one {@code width}, overlaps are whole. */
    private int mean(int x, int y, int newWidth, int newHeight) {
        long alpha = 0;
        long red = 0;
        long green = 0;
        long blue = 0;
        for (int row = y * height / newHeight; row * newHeight < (y + 1) * height; row++) {
            long tall = overlap(row, newHeight, y, height);
            for (int column = x * width / newWidth; column * newWidth < (x + 1) * width; column++) {
                long area = tall * overlap(column, newWidth, x, width);
                int pixel = pixel(column, row);
                alpha += area * (pixel >>> 24);
                red += area * (pixel >> 16 & 0xFF);
                green += area * (pixel >> 8 & 0xFF);
                blue += area * (pixel & 0xFF);
            }
        }
        long total = (long) width * height;
        return (int) ((alpha / total) << 24 | (red / total) << 16 | (green / total) << 8 | blue / total);
    }

    private static int overlap(int first, int firstSize, int second, int secondSize) {
        return Math.min((first + 1) * firstSize, (second + 1) * secondSize)
                - Math.max(first * firstSize, second * secondSize);
    }

    /** This image, then each half its size, down to one pixel. Each is made from the full image, so errors do not add up. */
    public List<Image> mipmaps() {
        return IntStream.range(0, levelCount(width, height))
                .mapToObj(level -> resized(sideAt(width, level), sideAt(height, level)))
                .toList();
    }

    /** The length of a full chain of mipmaps. */
    public static int levelCount(int width, int height) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(width | height);
    }

    public static int sideAt(int side, int level) {
        return Math.max(1, side >> level);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Image image && width == image.width && Arrays.equals(pixels, image.pixels);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(pixels);
    }

    @Override
    public String toString() {
        return "Image " + width + " by " + height;
    }
}
