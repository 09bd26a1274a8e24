package org.modwright.geometry.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Truevision's format: true colour, palette or grey, plain or run-length, starting from any corner. */
final class Tga {
    private static final int HEADER_SIZE = 18;
    private static final int PALETTE = 1;
    private static final int TRUE_COLOUR = 2;
    private static final int GREY = 3;
    private static final int RUN_LENGTH = 8;
    private static final int ALPHA_BITS = 0x0F;
    private static final int FROM_RIGHT = 0x10;
    private static final int FROM_TOP = 0x20;
    private static final int REPEAT = 0x80;
    private static final int LONGEST_RUN = 128;

    private Tga() {}

    static StoredImage read(byte[] bytes) throws IOException {
        int kind = bytes.length < HEADER_SIZE ? 0 : bytes[2] & ~RUN_LENGTH;
        if (kind < PALETTE || kind > GREY || (bytes[1] & ~1) != 0) {
            throw new IOException("it is not a PNG, TGA, DDS or JPEG image");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int width = in.getChar(12);
        int height = in.getChar(14);
        Image.checkSize(width, height);
        int depth = bytes[16] & 0xFF;
        int descriptor = bytes[17];
        // Programs that declare no alpha leave anything in the spare bits.
        boolean hasAlpha = (descriptor & ALPHA_BITS) != 0;
        int paletteAt = HEADER_SIZE + (bytes[0] & 0xFF);
        int paletteLength = bytes[1] == 0 ? 0 : in.getChar(5);
        int pixelsAt = paletteAt + paletteLength * bytesOf(bytes[7] & 0xFF);

        PackedPixels codec =
                kind == TRUE_COLOUR ? trueColour(depth, hasAlpha) : small(depth, kind == GREY ? "grey" : "palette");
        byte[] pixels = (bytes[2] & RUN_LENGTH) == 0
                ? StoredImage.cut(codec, width, height, bytes, pixelsAt, 1).joined()
                : expand(bytes, pixelsAt, width * height, codec.bytes());
        if (kind == PALETTE) {
            PackedPixels entry = trueColour(bytes[7] & 0xFF, hasAlpha || bytes[7] == 32);
            pixels = lookUp(pixels, codec.bytes(), in.slice(paletteAt, pixelsAt - paletteAt), in.getChar(3), entry);
            codec = entry;
        }
        return new StoredImage(codec, width, height, List.of(upright(pixels, width, height, descriptor)));
    }

    private static int bytesOf(int bits) {
        return (bits + 7) / 8;
    }

    private static PackedPixels trueColour(int depth, boolean hasAlpha) throws IOException {
        return switch (depth) {
            case 15 -> PackedPixels.XRGB1555;
            case 16 -> hasAlpha ? PackedPixels.ARGB1555 : PackedPixels.XRGB1555;
            case 24 -> PackedPixels.RGB888;
            case 32 -> hasAlpha ? PackedPixels.ARGB8888 : PackedPixels.XRGB8888;
            default -> throw new IOException("a TGA's colours have 15, 16, 24 or 32 bits, not " + depth);
        };
    }

    private static PackedPixels small(int depth, String kind) throws IOException {
        return switch (depth) {
            case 8 -> PackedPixels.GREY;
            case 16 -> PackedPixels.GREY_ALPHA;
            default -> throw new IOException("the pixels of a " + kind + " TGA have 8 or 16 bits, not " + depth);
        };
    }

    /** A run may go on into the next row. */
    private static byte[] expand(byte[] bytes, int start, int count, int size) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int at = start;
        for (int done = 0; done < count; ) {
            int head = at < bytes.length ? bytes[at] : 0;
            int run = Math.min((head & (LONGEST_RUN - 1)) + 1, count - done);
            int copies = (head & REPEAT) == 0 ? 1 : run;
            int length = run / copies * size;
            if (at + 1 + length > bytes.length) {
                throw new IOException("it is cut short, after " + done + " of its " + count + " pixels");
            }
            for (int i = 0; i < copies; i++) {
                out.write(bytes, at + 1, length);
            }
            at += 1 + length;
            done += run;
        }
        return out.toByteArray();
    }

    private static byte[] lookUp(byte[] indices, int size, ByteBuffer palette, int first, PackedPixels entry)
            throws IOException {
        int length = palette.limit() / entry.bytes();
        byte[] pixels = new byte[indices.length / size * entry.bytes()];
        for (int i = 0; i < indices.length / size; i++) {
            int index = PackedPixels.numberAt(indices, i * size, size) - first;
            if (index < 0 || index >= length) {
                throw new IOException("a pixel has colour " + (index + first) + ", which is not among the " + length
                        + " of its palette");
            }
            palette.get(index * entry.bytes(), pixels, i * entry.bytes(), entry.bytes());
        }
        return pixels;
    }

    private static byte[] upright(byte[] pixels, int width, int height, int descriptor) {
        int size = pixels.length / (width * height);
        byte[] turned = new byte[pixels.length];
        for (int y = 0; y < height; y++) {
            int row = ((descriptor & FROM_TOP) == 0 ? height - 1 - y : y) * width;
            for (int x = 0; x < width; x++) {
                int column = (descriptor & FROM_RIGHT) == 0 ? x : width - 1 - x;
                System.arraycopy(pixels, (row + column) * size, turned, (y * width + x) * size, size);
            }
        }
        return turned;
    }

    /** Plain and from the bottom, which every program reads. */
    static byte[] write(Image image) {
        boolean isOpaque = image.isOpaque();
        PackedPixels codec = isOpaque ? PackedPixels.RGB888 : PackedPixels.ARGB8888;
        byte[] pixels = upright(codec.encode(image), image.width(), image.height(), 0);
        return ByteBuffer.allocate(HEADER_SIZE + pixels.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(2, (byte) TRUE_COLOUR)
                .putChar(12, (char) image.width())
                .putChar(14, (char) image.height())
                .put(16, (byte) (8 * codec.bytes()))
                .put(17, (byte) (isOpaque ? 0 : 8))
                .put(HEADER_SIZE, pixels)
                .array();
    }
}
