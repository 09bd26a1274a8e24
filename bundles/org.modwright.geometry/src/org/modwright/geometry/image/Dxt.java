package org.modwright.geometry.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Blocks of 4 by 4 pixels, each with two colours and two between them. DXT3 and DXT5 put alpha before each block. */
public enum Dxt implements PixelCodec {
    DXT1,
    DXT3,
    DXT5;

    static final int SIDE = 4;
    static final int PIXELS = SIDE * SIDE;
    private static final int HALF_BLOCK = 8;

    @Override
    public int size(int width, int height) {
        return blocks(width) * blocks(height) * blockSize();
    }

    @Override
    public Image decode(byte[] bytes, int offset, int width, int height) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(offset);
        int[] pixels = new int[width * height];
        for (int top = 0; top < height; top += SIDE) {
            for (int left = 0; left < width; left += SIDE) {
                int[] block = readBlock(in);
                for (int y = top; y < Math.min(top + SIDE, height); y++) {
                    System.arraycopy(block, (y - top) * SIDE, pixels, y * width + left, Math.min(SIDE, width - left));
                }
            }
        }
        return new Image(width, height, pixels);
    }

    /** Only DXT1 is written, and without holes. */
    @Override
    public byte[] encode(Image image) {
        if (this != DXT1) {
            throw new UnsupportedOperationException(this + " is only read");
        }
        ByteBuffer out =
                ByteBuffer.allocate(size(image.width(), image.height())).order(ByteOrder.LITTLE_ENDIAN);
        int[] block = new int[PIXELS];
        for (int top = 0; top < image.height(); top += SIDE) {
            for (int left = 0; left < image.width(); left += SIDE) {
                for (int i = 0; i < PIXELS; i++) {
                    block[i] = image.pixel(
                            Math.min(left + i % SIDE, image.width() - 1), Math.min(top + i / SIDE, image.height() - 1));
                }
                out.putLong(BlockFitter.fit(block));
            }
        }
        return out.array();
    }

    private int[] readBlock(ByteBuffer in) {
        long alphas = this == DXT1 ? 0 : in.getLong();
        int first = in.getChar();
        int second = in.getChar();
        int[] palette = palette(first, second, this != DXT1 || first > second);
        int codes = in.getInt();
        int[] block = new int[PIXELS];
        for (int i = 0; i < PIXELS; i++) {
            int colour = palette[codes >> (2 * i) & 3];
            block[i] = this == DXT1 ? colour : alphaOf(alphas, i) << 24 | (colour & 0xFFFFFF);
        }
        return block;
    }

    /** With three colours, the fourth code is a hole. */
    static int[] palette(int first, int second, boolean hasFour) {
        int from = PackedPixels.RGB565.unpack(first);
        int to = PackedPixels.RGB565.unpack(second);
        return hasFour
                ? new int[] {from, to, between(from, to, 1, 3), between(from, to, 2, 3)}
                : new int[] {from, to, between(from, to, 1, 2), 0};
    }

    private static int between(int from, int to, int step, int steps) {
        int colour = Image.OPAQUE;
        for (int shift = 0; shift < 24; shift += 8) {
            colour |= part(from >> shift & 0xFF, to >> shift & 0xFF, step, steps) << shift;
        }
        return colour;
    }

    private static int part(int from, int to, int step, int steps) {
        return (from * (steps - step) + to * step) / steps;
    }

    private int alphaOf(long alphas, int index) {
        if (this == DXT3) {
            return (int) (alphas >> (4 * index) & 0xF) * 0x11;
        }
        int from = (int) (alphas & 0xFF);
        int to = (int) (alphas >> 8 & 0xFF);
        int code = (int) (alphas >> (16 + 3 * index) & 7);
        if (code < 2) {
            return code == 0 ? from : to;
        }
        if (from > to) {
            return part(from, to, code - 1, 7);
        }
        return code < 6 ? part(from, to, code - 1, 5) : (code - 6) * 0xFF;
    }

    private int blockSize() {
        return this == DXT1 ? HALF_BLOCK : 2 * HALF_BLOCK;
    }

    private static int blocks(int side) {
        return (side + SIDE - 1) / SIDE;
    }
}
