package org.modwright.project;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.modwright.core.io.FileNames;
import org.modwright.oni.media.SubtitleLines;

/** The forms in which an asset can be stored. */
public enum Form {
    ONI,
    GMOD,
    XML,
    MODW,
    WAV,
    AIF,
    TXT,
    GLTF,
    GLB,
    OBJ,
    DAE,
    PNG,
    TGA,
    DDS,
    JPG,
    GTX;

    private final String extension = name().toLowerCase(Locale.ROOT);

    /** By the extension, in any letter case. Only the forms that can hold any asset of a game count. */
    public static Optional<Form> of(Path file) {
        return ofAny(file).filter(form -> !form.isMedium() && !form.isModel() && !form.isImage());
    }

    /** Sound files, subtitles and models count too. */
    public static Optional<Form> ofAny(Path file) {
        String extension = FileNames.extension(file).replace("jpeg", "jpg");
        for (Form form : values()) {
            if (form.extension.equals(extension)) {
                return Optional.of(form);
            }
        }
        return switch (extension) {
            case "aiff", "aifc", "afc" -> Optional.of(AIF);
            // An image is read by its content, and these are not offered as outputs.
            case "bmp", "tif", "tiff" -> Optional.of(PNG);
            default -> Optional.empty();
        };
    }

    /** Whether a file that lies in a mod is part of it. Most texts are no subtitles, so those need the tag in their name. */
    static boolean isOfMod(Path file) {
        return ofAny(file)
                .filter(form -> !form.isModel() && !form.isImage())
                .filter(form -> form != TXT || SubtitleLines.isMeant(file))
                .isPresent();
    }

    /** Whether it is another program's form for one kind of asset. */
    public boolean isMedium() {
        return this == WAV || this == AIF || this == TXT;
    }

    /** Whether it is a model file, which is part of a mod only by way of a source that names it. */
    public boolean isModel() {
        return this == GLTF || this == GLB || this == OBJ || this == DAE;
    }

    /** Whether it is an image file, which is likewise part of a mod only by way of a source. */
    public boolean isImage() {
        return this == PNG || this == TGA || this == DDS || this == JPG || this == GTX;
    }

    public String extension() {
        return extension;
    }

    /** Whether a game loads it. */
    public boolean isBinary() {
        return this == ONI || this == GMOD;
    }

    @Override
    public String toString() {
        return extension();
    }
}
