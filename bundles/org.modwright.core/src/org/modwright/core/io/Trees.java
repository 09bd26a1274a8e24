package org.modwright.core.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Folders as wholes. No symbolic link in them is followed. */
public final class Trees {
    private Trees() {}

    /** All but the folders, in order; none if the folder is not there. */
    public static List<Path> filesIn(Path folder) throws IOException {
        return all(folder).stream()
                .filter(path -> !Files.isDirectory(path, NOFOLLOW_LINKS))
                .toList();
    }

    /** With all that is in it, if it is there. */
    public static void delete(Path folder) throws IOException {
        List<Path> paths = all(folder);
        for (int i = paths.size() - 1; i >= 0; i--) {
            Files.delete(paths.get(i));
        }
    }

    /** The entry of this name in any letter case, as Windows would find it; or else where it would be. */
    public static Path child(Path folder, String name) throws IOException {
        Path exact = SafeFiles.inside(folder, name);
        if (Files.exists(exact, NOFOLLOW_LINKS) || !Files.isDirectory(folder)) {
            return exact;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> String.valueOf(entry.getFileName()).equalsIgnoreCase(name))
                    .min(Comparator.naturalOrder())
                    .orElse(exact);
        }
    }

    /** From the folder, with forward slashes. */
    public static String pathIn(Path folder, Path file) {
        Path relative = folder.toAbsolutePath()
                .normalize()
                .relativize(file.toAbsolutePath().normalize());
        return relative.toString().replace(relative.getFileSystem().getSeparator(), "/");
    }

    private static List<Path> all(Path folder) throws IOException {
        if (!Files.exists(folder, NOFOLLOW_LINKS)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted().toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
