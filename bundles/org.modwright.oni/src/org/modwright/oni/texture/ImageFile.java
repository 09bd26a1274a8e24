package org.modwright.oni.texture;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.modwright.core.io.SafeFiles;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.image.PixelCodec;
import org.modwright.geometry.image.StoredImage;
import org.modwright.oni.model.texture.PixelFormat;

/**
 * An image that a source names, with the pixels that have been made from it. The last few are kept, because an editor
 * compiles the source again at every key.
 */
final class ImageFile {
    private static final long KEPT_BYTES = 48 << 20;
    private static final Map<Path, ImageFile> KEPT = new LinkedHashMap<>();

    private record Encoding(PixelFormat format, int width, int height, boolean withMipmaps) {}

    private final byte[] content;
    private final StoredImage stored;
    private @Nullable PixelFormat fitting;
    private @Nullable Encoding lastEncoding;
    private byte[] lastPixels = new byte[0];

    ImageFile(byte[] content, StoredImage stored) {
        this.content = content;
        this.stored = stored;
    }

    /** The file is always read, since its time of change may be too coarse to tell. */
    static ImageFile read(Path path) throws IOException {
        byte[] content = SafeFiles.read(path);
        synchronized (KEPT) {
            ImageFile file = KEPT.remove(path);
            if (file == null || !Arrays.equals(file.content, content)) {
                file = new ImageFile(content, ImageFormat.readStored(content));
            }
            KEPT.put(path, file);
            long total = KEPT.values().stream().mapToLong(ImageFile::weight).sum();
            for (Iterator<ImageFile> oldest = KEPT.values().iterator(); total > KEPT_BYTES; oldest.remove()) {
                total -= oldest.next().weight();
            }
            return file;
        }
    }

    /** At most: the file, its pixels, and the texture with its mipmaps. */
    private long weight() {
        return content.length + 10L * width() * height();
    }

    ImageFile faded(float opacity) {
        Image image = stored.image();
        return new ImageFile(
                new byte[0],
                StoredImage.of(Image.of(
                        width(),
                        height(),
                        (x, y) -> Math.round((image.pixel(x, y) >>> 24) * opacity) << 24
                                | (image.pixel(x, y) & ~Image.OPAQUE))));
    }

    int width() {
        return stored.width();
    }

    int height() {
        return stored.height();
    }

    synchronized PixelFormat fittingFormat() {
        if (fitting == null) {
            fitting = PixelFormats.fitting(stored);
        }
        return fitting;
    }

    /** The same array for as long as the same is asked for. */
    synchronized byte[] pixels(PixelFormat format, int width, int height, boolean withMipmaps) {
        Encoding encoding = new Encoding(format, width, height, withMipmaps);
        if (!encoding.equals(lastEncoding)) {
            lastPixels = encode(encoding);
            lastEncoding = encoding;
        }
        return lastPixels;
    }

    /** A level that the file has is used, and is not encoded again if it is in the right format. */
    private byte[] encode(Encoding encoding) {
        PixelCodec codec = PixelFormats.codecOf(encoding.format().getValue()).orElseThrow();
        int levels = encoding.withMipmaps() ? Image.levelCount(encoding.width(), encoding.height()) : 1;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Image full = stored.image();
        for (int level = 0; level < levels; level++) {
            int width = Image.sideAt(encoding.width(), level);
            int height = Image.sideAt(encoding.height(), level);
            int own = IntStream.range(0, stored.levels().size())
                    .filter(i -> Image.sideAt(width(), i) == width && Image.sideAt(height(), i) == height)
                    .findFirst()
                    .orElse(-1);
            if (own >= 0 && codec.equals(stored.codec())) {
                out.writeBytes(stored.levels().get(own));
            } else {
                out.writeBytes(codec.encode(own > 0 ? stored.level(own) : full.resized(width, height)));
            }
        }
        return out.toByteArray();
    }
}
