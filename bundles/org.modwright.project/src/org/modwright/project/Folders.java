package org.modwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.modwright.bsl.Script;
import org.modwright.core.io.SafeFiles;

/** Finds the files of a mod in a folder. */
public final class Folders {
    /** Where outputs go by custom, and OniSplit's names for what is not to be imported. */
    private static final Set<String> PASSED_OVER = Set.of("build", "noimport", "_noimport");

    private static final String OUTPUT_MARK = ".modwright-output";

    private Folders() {}

    /** Keeps what is written to a folder of the project from being taken for part of it. */
    public static void markAsOutput(Path folder) throws IOException {
        SafeFiles.write(
                folder.resolve(OUTPUT_MARK),
                "While this file is here, Modwright takes nothing in this folder for part of the mod.\n"
                        .getBytes(UTF_8));
    }

    /** The scripts and the files in any of our forms, in the same order on every system. Hidden ones are passed over. */
    public static List<Path> filesIn(
            Path folder, int depth, Optional<Path> output, BiConsumer<Path, IOException> failures) {
        return filesIn(folder, depth, output, Folders::isOfMod, failures);
    }

    public static List<Path> filesIn(
            Path folder,
            int depth,
            Optional<Path> output,
            Predicate<Path> isWanted,
            BiConsumer<Path, IOException> failures) {
        List<Path> files = new ArrayList<>();
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                boolean isOutput = output.map(Folders::key).equals(Optional.of(key(directory)));
                boolean passOver = isPassedOver(directory) || isOutput || isMarked(directory);
                return passOver && !directory.equals(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!attributes.isDirectory() && isWanted.test(file) && !isPassedOver(file)) {
                    files.add(file.startsWith(".") ? file.subpath(1, file.getNameCount()) : file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!(failure instanceof FileSystemLoopException)) {
                    failures.accept(file, failure);
                }
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), depth, visitor);
        } catch (IOException e) {
            failures.accept(folder, e);
        }
        files.sort(Comparator.comparing(file -> file.toString().replace('\\', '/')));
        return files;
    }

    /** Whether a file that lies in a mod is part of it. */
    static boolean isOfMod(Path file) {
        return Form.isOfMod(file) || Script.isOne(file);
    }

    /** Whether an editor's text of a file is checked. */
    public static boolean isText(Path file) {
        return Script.isOne(file)
                || Form.of(file).filter(form -> !form.isBinary()).isPresent();
    }

    /** Whether a search of the folder would not reach this file. */
    public static boolean passesOver(Path folder, Path file) {
        for (Path at = file; at != null && !at.equals(folder); at = at.getParent()) {
            if (isPassedOver(at) || isMarked(at)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isMarked(Path folder) {
        return Files.exists(folder.resolve(OUTPUT_MARK));
    }

    /** By its name alone. */
    public static boolean isPassedOver(Path path) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        return name.startsWith(".") || PASSED_OVER.contains(name);
    }

    /** The same for every way of naming one file. */
    public static Path key(Path path) {
        try {
            // Asking first is quicker than an exception, and outputs are mostly new.
            return Files.exists(path)
                    ? path.toRealPath()
                    : path.toAbsolutePath().normalize();
        } catch (IOException unreachable) {
            return path.toAbsolutePath().normalize();
        }
    }

    public static Path parentOf(Path file) {
        Path parent = file.getParent();
        return parent == null ? Path.of(".") : parent;
    }
}
