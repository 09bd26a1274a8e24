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
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.image.PackedPixels;
import org.modwright.geometry.image.PixelCodec;
import org.modwright.geometry.image.StoredImage;

/** The game's texture files: a header, then a JPEG or plain pixels. */
public final class Gtx {
    public static final String EXTENSION = "gtx";

    private static final Pattern NUMBER = Pattern.compile("(?=.*\\d)[1-9a-f][0-9a-f]{5,7}");
    private static final int LONGEST_SIDE = 256;
    private static final int LONGEST_NAME = 31;
    private static final int NO_MIPMAP = -1;
    private static final int MEAN_AT = 32;
    private static final int SIDES_AT = 68;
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
        Image image = StoredImage.cut(codecOf(kind), in.getInt(start), in.getInt(start + 4), bytes, start + 8, 1)
                .image();
        return kind == WITH_HOLES
                ? Image.of(image.width(), image.height(), (x, y) -> image.pixel(x, y) == HOLE ? 0 : image.pixel(x, y))
                : image;
    }

    /** A name that is a file's number already, as that of an image made from a .gtx is, stands for that file. */
    public static String fileNameOfImage(String stem) {
        return NUMBER.matcher(stem).matches() ? stem + "." + EXTENSION : fileName(stem);
    }

    /** Uncompressed, in the plainest kind that loses nothing. The message of a failure can follow a colon. */
    public static byte[] write(Image image, String stem) throws IOException {
        if (IntStream.of(image.width(), image.height())
                .anyMatch(side -> side > LONGEST_SIDE || Integer.bitCount(side) != 1)) {
            throw new IOException(Wording.quote(stem) + " is " + image.width() + " by " + image.height()
                    + " pixels, but each side of Golgotha's textures is a power of two up to " + LONGEST_SIDE);
        }
        int kind = kindOf(image);
        Image stored = kind == WITH_HOLES
                ? Image.of(
                        image.width(), image.height(), (x, y) -> isHole(image.pixel(x, y)) ? HOLE : image.pixel(x, y))
                : image;
        byte[] pixels = codecOf(kind).encode(stored);
        ByteBuffer out = ByteBuffer.allocate(HEADER_SIZE + 2 * Integer.BYTES + pixels.length)
                .order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(HEADER_SIZE);
        while (out.position() < MEAN_AT) {
            out.putInt(NO_MIPMAP);
        }
        byte[] name = ByteText.encode(stem + ".tga");
        out.putInt(meanColour(image)).put(name, 0, Math.min(name.length, LONGEST_NAME));
        out.position(SIDES_AT).putShort((short) image.width()).putShort((short) image.height());
        out.put((byte) kind).put((byte) 1);
        return out.putInt(image.width()).putInt(image.height()).put(pixels).array();
    }

    private static int kindOf(Image image) {
        if (image.isOpaque()) {
            return PLAIN;
        }
        return image.isTranslucent() || Arrays.stream(image.pixels()).anyMatch(pixel -> pixel == HOLE)
                ? WITH_ALPHA
                : WITH_HOLES;
    }

    private static PixelCodec codecOf(int kind) {
        return kind == WITH_ALPHA ? ALPHA_FIRST : PackedPixels.BGR888;
    }

    private static boolean isHole(int pixel) {
        return pixel >>> 24 == 0;
    }

    private static int meanColour(Image image) {
        int[] seen =
                Arrays.stream(image.pixels()).filter(pixel -> !isHole(pixel)).toArray();
        return seen.length == 0
                ? 0
                : new Image(seen.length, 1, seen).resized(1, 1).pixel(0, 0) & ~Image.OPAQUE;
    }

    /** Whether a folder has the .gtx of a texture. The game's own folder has those of its g_compressed, and no others. */
    public static boolean isIn(Path folder, String stem) {
        return Files.exists(storeOf(folder).resolve(fileName(stem)));
    }

    /** The names of the textures that the images in a file's folder would be. */
    public static List<String> imageNamesBeside(Path file) {
        return listed(file.toAbsolutePath().resolveSibling("."))
                .filter(each -> ImageFormat.ofName(each.toString()).isPresent())
                .map(image -> FileNames.unescape(FileNames.baseName(image)))
                .sorted()
                .toList();
    }

    public static boolean isAnyIn(Path folder) {
        return listed(storeOf(folder))
                .anyMatch(file -> FileNames.extension(file).equals(EXTENSION));
    }

    private static Stream<Path> listed(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList().stream();
        } catch (IOException unlisted) {
            return Stream.empty();
        }
    }

    /** The g_compressed in a folder, if it has one, and else the folder itself. */
    public static Path storeOf(Path folder) {
        Path store = folder.resolve("g_compressed");
        return Files.isDirectory(store) ? store : folder;
    }

    /** The first file that holds a texture: its .gtx, or an image of its name, such as a .gtx would be made from. */
    public static Optional<Path> find(List<Path> folders, String stem) {
        List<String> names = new ArrayList<>();
        for (ImageFormat format : ImageFormat.values()) {
            names.add(FileNames.escape(stem) + "." + format.extension());
            names.add(FileNames.escape(stem) + "." + format.extension().toUpperCase(Locale.ROOT));
        }
        try {
            return folders.stream()
                    .flatMap(folder -> Stream.concat(
                            Stream.of(storeOf(folder).resolve(fileName(stem))),
                            Stream.of(folder, storeOf(folder))
                                    .distinct()
                                    .flatMap(each -> names.stream().map(each::resolve))))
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
