package org.modwright.geometry.image;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Image files. The message of every failure says what is wrong, in words that can follow a colon. */
public enum ImageFormat {
    PNG("png"),
    TGA("tga"),
    DDS("dds"),
    JPEG("jpg", "jpeg"),
    BMP("bmp"),
    TIFF("tif", "tiff");

    private final String extension;
    private final String otherExtension;

    ImageFormat(String extension) {
        this(extension, extension);
    }

    ImageFormat(String extension, String otherExtension) {
        this.extension = extension;
        this.otherExtension = otherExtension;
    }

    /** By the extension of a file's name, in any letter case. */
    public static Optional<ImageFormat> ofName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format.extension) || name.endsWith("." + format.otherExtension))
                .findFirst();
    }

    /** By the first bytes, since files are often misnamed. TGA alone has no signature. */
    private static ImageFormat ofContent(byte[] bytes) {
        return switch (bytes.length < 3 ? 0 : PackedPixels.numberAt(bytes, 0, 3)) {
            case 0x4E5089 -> PNG;
            case 0xFFD8FF -> JPEG;
            case 0x534444 -> DDS;
            case 0x2A4949, 0x004D4D -> TIFF;
            default -> bytes.length > 2 && bytes[0] == 'B' && bytes[1] == 'M' ? BMP : TGA;
        };
    }

    public static Image read(byte[] bytes) throws IOException {
        ImageFormat format = ofContent(bytes);
        return format != TGA && format != DDS
                ? JdkImages.read(bytes, format)
                : readStored(bytes).image();
    }

    /** Keeps the file's own depth, compression and mipmaps. */
    public static StoredImage readStored(byte[] bytes) throws IOException {
        return switch (ofContent(bytes)) {
            case TGA -> Tga.read(bytes);
            case DDS -> Dds.read(bytes);
            case PNG, JPEG, BMP, TIFF -> StoredImage.of(read(bytes));
        };
    }

    public String extension() {
        return extension;
    }

    /** JPEG loses detail and alpha, and BMP alpha; the others lose nothing. */
    public byte[] write(Image image) {
        return switch (this) {
            case PNG, JPEG, BMP, TIFF -> JdkImages.write(image, this);
            case TGA -> Tga.write(image);
            case DDS -> Dds.write(StoredImage.of(image));
        };
    }

    /** Only DDS keeps the compression and the mipmaps. */
    public byte[] write(StoredImage image) {
        return this == DDS ? Dds.write(image) : write(image.image());
    }
}
