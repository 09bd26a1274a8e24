package org.modwright.project.onisplit;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.modwright.core.text.Wording;
import org.modwright.project.Wildcard;

/** Paths as batch files have them, on every system: with either slash, in any letter case, and with wildcards at the end. */
final class BatchPaths {
    private BatchPaths() {}

    /** What is there is found whatever its letter case; the rest of the path stays as it is written. */
    static Path path(String written) throws BadCallException {
        try {
            return inActualCase(Path.of(written.replace('\\', '/')));
        } catch (InvalidPathException e) {
            throw new BadCallException(Wording.quote(written) + " is no valid path");
        }
    }

    private static Path inActualCase(Path path) {
        Path name = path.getFileName();
        if (name == null || Files.exists(path)) {
            return path;
        }
        Path parent = path.getParent();
        Path folder = parent == null ? Path.of("") : inActualCase(parent);
        Path same = folder.resolve(name);
        if (!Files.exists(same)) {
            for (String other : namesIn(folder)) {
                if (other.equalsIgnoreCase(name.toString())) {
                    return folder.resolve(other);
                }
            }
        }
        return same;
    }

    /** The files that one argument stands for, in the order of their names. */
    static List<Path> files(String written) throws BadCallException {
        int start = Math.max(written.lastIndexOf('/'), written.lastIndexOf('\\')) + 1;
        String name = written.substring(start);
        if (name.indexOf('*') < 0 && name.indexOf('?') < 0) {
            Path file = path(written);
            return Files.exists(file) && !Files.isDirectory(file) ? List.of(file) : List.of();
        }
        Path folder = path(written.substring(0, start));
        // On Windows, *.* means every file.
        String pattern = name.equals("*.*") ? "*" : name.toLowerCase(Locale.ROOT);
        List<Path> files = new ArrayList<>();
        for (String other : namesIn(folder)) {
            if (Wildcard.matches(pattern, '*', other.toLowerCase(Locale.ROOT))
                    && Files.isRegularFile(folder.resolve(other))) {
                files.add(folder.resolve(other));
            }
        }
        return files;
    }

    /** In order; none if it is no folder that can be read. */
    static List<String> namesIn(Path folder) {
        String[] names = folder.toAbsolutePath().toFile().list();
        if (names == null) {
            return List.of();
        }
        Arrays.sort(names);
        return List.of(names);
    }
}
