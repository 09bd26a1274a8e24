package org.modwright.geometry.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An image as a file or a game stores it, so that it can pass from one to another without being encoded again.
 *
 * @param levels the full image, then as many of its mipmaps as there are
 */
public record StoredImage(PixelCodec codec, int width, int height, List<byte[]> levels) {
    public static StoredImage of(Image image) {
        return of(PackedPixels.ARGB8888, List.of(image));
    }

    public static StoredImage of(PixelCodec codec, List<Image> levels) {
        Image top = levels.get(0);
        return new StoredImage(
                codec,
                top.width(),
                top.height(),
                levels.stream().map(codec::encode).toList());
    }

    /** Cuts bytes into levels, as many of those wanted as are there in full. The first must be. */
    public static StoredImage cut(PixelCodec codec, int width, int height, byte[] bytes, int offset, int wanted)
            throws IOException {
        Image.checkSize(width, height);
        List<byte[]> levels = new ArrayList<>();
        int at = offset;
        for (int level = 0; level < Math.min(wanted, Image.levelCount(width, height)); level++) {
            int size = codec.size(Image.sideAt(width, level), Image.sideAt(height, level));
            if (size > bytes.length - at) {
                break;
            }
            levels.add(Arrays.copyOfRange(bytes, at, at + size));
            at += size;
        }
        if (levels.isEmpty()) {
            throw new IOException("it is cut short: " + width + " by " + height + " pixels need "
                    + codec.size(width, height) + " bytes, but " + Math.max(0, bytes.length - offset) + " are there");
        }
        return new StoredImage(codec, width, height, List.copyOf(levels));
    }

    public Image image() {
        return level(0);
    }

    public Image level(int level) {
        return codec.decode(levels.get(level), 0, Image.sideAt(width, level), Image.sideAt(height, level));
    }

    /** The levels, one after another. */
    public byte[] joined() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        levels.forEach(out::writeBytes);
        return out.toByteArray();
    }
}
