package org.modwright.geometry.image;

import java.util.Arrays;

/**
 * Each pixel is a little-endian number, in which a mask picks out each channel. Grey has one mask three times.
 *
 * @param alpha 0 if there is none
 */
public record PackedPixels(int bytes, int alpha, int red, int green, int blue) implements PixelCodec {
    public static final PackedPixels ARGB8888 = new PackedPixels(4, 0xFF000000, 0xFF0000, 0xFF00, 0xFF);
    public static final PackedPixels XRGB8888 = new PackedPixels(4, 0, 0xFF0000, 0xFF00, 0xFF);
    public static final PackedPixels ABGR8888 = new PackedPixels(4, 0xFF000000, 0xFF, 0xFF00, 0xFF0000);
    public static final PackedPixels RGB888 = new PackedPixels(3, 0, 0xFF0000, 0xFF00, 0xFF);
    public static final PackedPixels BGR888 = new PackedPixels(3, 0, 0xFF, 0xFF00, 0xFF0000);
    public static final PackedPixels ARGB4444 = new PackedPixels(2, 0xF000, 0xF00, 0xF0, 0xF);
    public static final PackedPixels ARGB1555 = new PackedPixels(2, 0x8000, 0x7C00, 0x3E0, 0x1F);
    public static final PackedPixels XRGB1555 = new PackedPixels(2, 0, 0x7C00, 0x3E0, 0x1F);
    public static final PackedPixels RGB565 = new PackedPixels(2, 0, 0xF800, 0x7E0, 0x1F);
    public static final PackedPixels GREY = new PackedPixels(1, 0, 0xFF, 0xFF, 0xFF);
    public static final PackedPixels GREY_ALPHA = new PackedPixels(2, 0xFF00, 0xFF, 0xFF, 0xFF);

    @Override
    public int size(int width, int height) {
        return width * height * bytes;
    }

    @Override
    public Image decode(byte[] stored, int offset, int width, int height) {
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, index -> unpack(numberAt(stored, offset + index * bytes, bytes)));
        return new Image(width, height, pixels);
    }

    @Override
    public byte[] encode(Image image) {
        byte[] stored = new byte[size(image.width(), image.height())];
        int at = 0;
        for (int pixel : image.pixels()) {
            int packed = pack(pixel);
            for (int i = 0; i < bytes; i++) {
                stored[at++] = (byte) (packed >> (8 * i));
            }
        }
        return stored;
    }

    /** Channels are stretched, so that the brightest value is 255. */
    int unpack(int packed) {
        return (alpha == 0 ? 0xFF : widen(packed, alpha)) << 24
                | widen(packed, red) << 16
                | widen(packed, green) << 8
                | widen(packed, blue);
    }

    /** Low bits are dropped, so a channel comes back the same however it was widened. Unused bits are set. */
    private int pack(int pixel) {
        return ~(alpha | red | green | blue)
                | narrow(pixel >>> 24, alpha)
                | narrow(pixel >> 16 & 0xFF, red)
                | narrow(pixel >> 8 & 0xFF, green)
                | narrow(pixel & 0xFF, blue);
    }

    static int numberAt(byte[] stored, int offset, int length) {
        int number = 0;
        for (int i = 0; i < length; i++) {
            number |= (stored[offset + i] & 0xFF) << (8 * i);
        }
        return number;
    }

    private static int widen(int packed, int mask) {
        int value = (packed & mask) << Integer.numberOfLeadingZeros(mask);
        for (int bits = Integer.bitCount(mask); bits > 0 && bits < 8; bits *= 2) {
            value |= value >>> bits;
        }
        return value >>> 24;
    }

    private static int narrow(int channel, int mask) {
        return channel << 24 >>> Integer.numberOfLeadingZeros(mask) & mask;
    }
}
