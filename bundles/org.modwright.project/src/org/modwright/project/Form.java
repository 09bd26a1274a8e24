package org.modwright.project;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.modwright.core.io.FileNames;

/** The forms in which an asset can be stored. */
public enum Form {
    ONI,
    GMOD,
    XML,
    MODW;

    /** By the extension, in any letter case. */
    public static Optional<Form> of(Path file) {
        return Arrays.stream(values())
                .filter(form -> form.extension().equals(FileNames.extension(file)))
                .findFirst();
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isBinary() {
        return this == ONI || this == GMOD;
    }

    @Override
    public String toString() {
        return extension();
    }
}
