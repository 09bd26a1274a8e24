package org.modwright.gmod;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.image.PackedPixels;
import org.modwright.geometry.image.PixelCodec;
import org.modwright.geometry.image.StoredImage;

/** The game's texture files: a header, then a JPEG or plain pixels. */
public final class Gtx {
    public static final String EXTENSION = "gtx";

    private static final int KIND_AT = 72;
    private static final int HEADER_SIZE = 74;
    private static final int PLAIN = 0;
    private static final int WITH_HOLES = 1;
    private static final int WITH_ALPHA = 2;
    private static final int JPEG = 64;
    private static final int HOLE = 0xFFFE02A6;
    private static final PackedPixels ALPHA_FIRST = new PackedPixels(4, 0xFF, 0xFF00, 0xFF0000, 0xFF000000);

    private Gtx() {}

    /** The file in which the game looks for a texture. */
    public static String fileName(String stem) {
        return Integer.toHexString(Gmods.checksum(ByteText.encode(stem))) + "." + EXTENSION;
    }

    /** The message of a failure can follow a colon. */
    public static Image read(byte[] bytes) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int start = bytes.length < HEADER_SIZE ? -1 : in.getInt(0);
        if (start < HEADER_SIZE || start > bytes.length - 2 * Integer.BYTES) {
            throw new IOException("it is not a .gtx file, or it is cut short");
        }
        int kind = bytes[KIND_AT] & 0xFF;
        if ((kind & JPEG) != 0) {
            return ImageFormat.read(Arrays.copyOfRange(bytes, start, bytes.length));
        }
        if (kind != PLAIN && kind != WITH_HOLES && kind != WITH_ALPHA) {
            throw new IOException("its kind is " + kind + ", and the game's are 0, 1, 2 and 64");
        }
        PixelCodec codec = kind == WITH_ALPHA ? ALPHA_FIRST : PackedPixels.BGR888;
        Image image = StoredImage.cut(codec, in.getInt(start), in.getInt(start + 4), bytes, start + 8, 1)
                .image();
        return kind == WITH_HOLES
                ? Image.of(image.width(), image.height(), (x, y) -> image.pixel(x, y) == HOLE ? 0 : image.pixel(x, y))
                : image;
    }

    /** The first file that holds a texture: its .gtx, or an image of its name, such as a .gtx would be made from. */
    public static Optional<Path> find(List<Path> folders, String stem) {
        List<String> names = new ArrayList<>(List.of(fileName(stem)));
        for (ImageFormat format : ImageFormat.values()) {
            names.add(FileNames.escape(stem) + "." + format.extension());
            names.add(FileNames.escape(stem) + "." + format.extension().toUpperCase(Locale.ROOT));
        }
        try {
            return folders.stream()
                    .flatMap(folder -> names.stream().map(folder::resolve))
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException unnameable) {
            return Optional.empty();
        }
    }

    /** A .gtx or any other image, by the file's extension. */
    public static Image read(Path file) throws IOException {
        byte[] bytes = SafeFiles.read(file);
        return FileNames.extension(file).equals(EXTENSION) ? read(bytes) : ImageFormat.read(bytes);
    }
}
