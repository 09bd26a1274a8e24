package org.modwright.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.modwright.core.text.Wording;

/**
 * Windows and macOS find a file whatever the letter case of its path, and macOS however its accents are composed. A mod
 * that was made there must build everywhere.
 */
public final class PathSpelling {
    private PathSpelling() {}

    /** The same for all spellings of a name. */
    public static String fold(String text) {
        // The normaliser takes time to load its tables.
        boolean isAscii = text.getBytes(UTF_8).length == text.length();
        return (isAscii ? text : Normalizer.normalize(text, Normalizer.Form.NFC)).toLowerCase(Locale.ROOT);
    }

    /** As the disk spells it, as far as it exists. An exact match wins; several inexact ones are a failure. */
    public static Path onDisk(Path path) throws IOException {
        Path name = path.getFileName();
        if (name == null || Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return path;
        }
        Path parent = path.getParent();
        Path exact = parent == null ? path : onDisk(parent).resolve(name);
        if (Files.exists(exact, LinkOption.NOFOLLOW_LINKS)) {
            return exact;
        }
        List<Path> others = otherSpellings(exact);
        if (others.size() > 1) {
            throw new IOException("it could mean "
                    + Wording.either(others.stream()
                            .map(other -> Wording.quote(other.toString()))
                            .toList()));
        }
        return others.isEmpty() ? exact : exact.resolveSibling(others.get(0));
    }

    private static List<Path> otherSpellings(Path missing) {
        String wanted = fold(String.valueOf(missing.getFileName()));
        try (Stream<Path> entries = Files.list(missing.resolveSibling("."))) {
            return entries.map(Path::getFileName)
                    .filter(name -> fold(name.toString()).equals(wanted))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException noFolder) {
            return List.of();
        }
    }
}
