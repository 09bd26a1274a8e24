package org.modwright.geometry.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** DirectDraw surfaces. Of a cube map or an array, the first image is read. */
final class Dds {
    private static final int HEADER_SIZE = 128;
    private static final int DX10_HEADER_SIZE = 20;
    private static final int FLAGS_AT = 8;
    private static final int HEIGHT_AT = 12;
    private static final int WIDTH_AT = 16;
    private static final int PITCH_AT = 20;
    private static final int LEVELS_AT = 28;
    private static final int FORMAT_AT = 76;
    private static final int FORMAT_FLAGS_AT = 80;
    private static final int CODE_AT = 84;
    private static final int DEPTH_AT = 88;
    private static final int MASKS_AT = 92;
    private static final int CAPS_AT = 108;

    private static final int ALWAYS_GIVEN = 0x1007;
    private static final int PITCH_GIVEN = 0x8;
    private static final int LEVELS_GIVEN = 0x20000;
    private static final int SIZE_GIVEN = 0x80000;
    private static final int HAS_ALPHA = 0x1;
    private static final int ONLY_ALPHA = 0x2;
    private static final int HAS_CODE = 0x4;
    private static final int IS_RGB = 0x40;
    private static final int IS_GREY = 0x20000;
    private static final int TEXTURE = 0x1000;
    private static final int MIPMAPPED = 0x400008;

    private Dds() {}

    static StoredImage read(byte[] bytes) throws IOException {
        if (bytes.length < HEADER_SIZE) {
            throw new IOException("it is cut short, within the DDS header");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        String code = (in.getInt(FORMAT_FLAGS_AT) & HAS_CODE) == 0
                ? ""
                : new String(bytes, CODE_AT, 4, StandardCharsets.ISO_8859_1);
        boolean isExtended = code.equals("DX10") && bytes.length >= HEADER_SIZE + DX10_HEADER_SIZE;
        PixelCodec codec =
                isExtended ? extended(in.getInt(HEADER_SIZE)) : code.isEmpty() ? packed(in) : compressed(code);
        int levels = (in.getInt(FLAGS_AT) & LEVELS_GIVEN) == 0 ? 1 : Math.max(1, in.getInt(LEVELS_AT));
        int start = HEADER_SIZE + (isExtended ? DX10_HEADER_SIZE : 0);
        return StoredImage.cut(codec, in.getInt(WIDTH_AT), in.getInt(HEIGHT_AT), bytes, start, levels);
    }

    private static PixelCodec compressed(String code) throws IOException {
        return Arrays.stream(Dxt.values())
                .filter(dxt -> dxt.name().equals(code))
                .findFirst()
                .orElseThrow(() -> unknown(code.replaceAll("[^ -~]", "?")));
    }

    private static PixelCodec extended(int format) throws IOException {
        return switch (format) {
            case 28, 29 -> PackedPixels.ABGR8888;
            case 71, 72 -> Dxt.DXT1;
            case 74, 75 -> Dxt.DXT3;
            case 77, 78 -> Dxt.DXT5;
            case 85 -> PackedPixels.RGB565;
            case 86 -> PackedPixels.ARGB1555;
            case 87, 91 -> PackedPixels.ARGB8888;
            case 88, 93 -> PackedPixels.XRGB8888;
            case 115 -> PackedPixels.ARGB4444;
            default -> throw unknown("DXGI " + format);
        };
    }

    private static PixelCodec packed(ByteBuffer in) throws IOException {
        int flags = in.getInt(FORMAT_FLAGS_AT);
        int depth = in.getInt(DEPTH_AT);
        if (depth % 8 != 0 || depth < 8 || depth > 32 || (flags & (IS_RGB | IS_GREY | ONLY_ALPHA)) == 0) {
            throw unknown(depth + " bits without colour masks");
        }
        int alpha = (flags & (HAS_ALPHA | ONLY_ALPHA)) == 0 ? 0 : in.getInt(MASKS_AT + 12);
        int red = in.getInt(MASKS_AT);
        return (flags & IS_GREY) == 0
                ? new PackedPixels(depth / 8, alpha, red, in.getInt(MASKS_AT + 4), in.getInt(MASKS_AT + 8))
                : new PackedPixels(depth / 8, alpha, red, red, red);
    }

    private static IOException unknown(String format) {
        return new IOException("its pixel format is " + format + "; save it uncompressed, or as DXT1, DXT3 or DXT5");
    }

    static byte[] write(StoredImage image) {
        byte[] pixels = image.joined();
        boolean hasLevels = image.levels().size() > 1;
        int flags = ALWAYS_GIVEN | (hasLevels ? LEVELS_GIVEN : 0);
        ByteBuffer out = ByteBuffer.allocate(HEADER_SIZE + pixels.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(0, "DDS ".getBytes(StandardCharsets.US_ASCII))
                .putInt(4, HEADER_SIZE - 4)
                .putInt(HEIGHT_AT, image.height())
                .putInt(WIDTH_AT, image.width())
                .putInt(LEVELS_AT, hasLevels ? image.levels().size() : 0)
                .putInt(FORMAT_AT, CAPS_AT - FORMAT_AT)
                .putInt(CAPS_AT, TEXTURE | (hasLevels ? MIPMAPPED : 0))
                .put(HEADER_SIZE, pixels);
        if (image.codec() instanceof PackedPixels packed) {
            boolean isGrey = packed.red() == packed.green();
            out.putInt(FLAGS_AT, flags | PITCH_GIVEN)
                    .putInt(PITCH_AT, packed.size(image.width(), 1))
                    .putInt(FORMAT_FLAGS_AT, (isGrey ? IS_GREY : IS_RGB) | (packed.alpha() == 0 ? 0 : HAS_ALPHA))
                    .putInt(DEPTH_AT, 8 * packed.bytes())
                    .putInt(MASKS_AT, packed.red())
                    .putInt(MASKS_AT + 4, isGrey ? 0 : packed.green())
                    .putInt(MASKS_AT + 8, isGrey ? 0 : packed.blue())
                    .putInt(MASKS_AT + 12, packed.alpha());
        } else {
            out.putInt(FLAGS_AT, flags | SIZE_GIVEN)
                    .putInt(PITCH_AT, image.levels().get(0).length)
                    .putInt(FORMAT_FLAGS_AT, HAS_CODE)
                    .put(CODE_AT, image.codec().toString().getBytes(StandardCharsets.US_ASCII));
        }
        return out.array();
    }
}
