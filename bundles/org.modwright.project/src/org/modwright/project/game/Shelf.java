package org.modwright.project.game;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.modwright.core.io.FileNames;
import org.modwright.project.Folders;
import org.modwright.project.LevelFile;

/**
 * A level file of the game, or a folder's loose .oni files.
 *
 * @param level by the name of the file or of a folder above it; nothing if that does not tell
 * @param version changes whenever the content may have
 */
public record Shelf(Path path, OptionalInt level, List<Path> looseFiles, String version) {
    private static final Pattern LEVEL = Pattern.compile("(?i)level(\\d{1,3})_.*");

    /** The level that a file is for, going by the nearest name such as {@code level3_Final} on its path. */
    public static OptionalInt levelOf(Path path) {
        for (Path at = path.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
            Matcher name = LEVEL.matcher(String.valueOf(at.getFileName()));
            if (name.matches()) {
                return OptionalInt.of(Integer.parseInt(name.group(1)));
            }
        }
        return OptionalInt.empty();
    }

    /** Level 0 comes first, as the engine loads it. Within a level, a plug-in comes after the level's own file. */
    static List<Shelf> findIn(Path folder) throws IOException {
        List<Shelf> shelves = new ArrayList<>();
        Map<Path, Map<Path, String>> loose = new TreeMap<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                // By name alone, since the mark of an output folder may have been copied here with its plug-ins.
                return !directory.equals(folder) && Folders.isPassedOver(directory)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (!attributes.isRegularFile()
                        || String.valueOf(file.getFileName()).startsWith(".")) {
                    return FileVisitResult.CONTINUE;
                }
                if (FileNames.extension(file).equals("oni")) {
                    loose.computeIfAbsent(Folders.parentOf(file), none -> new TreeMap<>())
                            .put(file, versionOf(attributes));
                } else if (LevelFile.isOne(file)
                        && LEVEL.matcher(FileNames.baseName(file)).matches()
                        && !FileNames.baseName(file).endsWith("_Tools")) {
                    // What play has installed is the mod's, not the game's.
                    Optional<Path> own = new PlayRecord(Folders.parentOf(file)).original(file);
                    if (own.isPresent()) {
                        String ownVersion = versionOf(Files.readAttributes(own.get(), BasicFileAttributes.class));
                        shelves.add(new Shelf(own.get(), levelOf(file), List.of(), ownVersion));
                    }
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (file.equals(folder)) {
                    throw failure;
                }
                return FileVisitResult.CONTINUE;
            }
        });
        loose.forEach((directory, files) -> shelves.add(new Shelf(
                directory,
                levelOf(directory),
                List.copyOf(files.keySet()),
                files.size() + "#" + files.toString().hashCode())));
        shelves.sort(Comparator.comparingInt((Shelf shelf) -> shelf.level.orElse(Integer.MAX_VALUE))
                .thenComparing(Shelf::isLoose)
                .thenComparing(shelf -> !FileNames.baseName(shelf.path).endsWith("_Final"))
                .thenComparing(Shelf::path));
        return shelves;
    }

    private static String versionOf(BasicFileAttributes attributes) {
        return attributes.size() + "@" + attributes.lastModifiedTime().toMillis();
    }

    public String label() {
        return String.valueOf(path.getFileName());
    }

    /** Whether a level can use what is here. With no level given, any may. */
    public boolean serves(OptionalInt wanted) {
        return wanted.isEmpty() || level.isEmpty() || level.getAsInt() == 0 || level.equals(wanted);
    }

    boolean isLoose() {
        return !looseFiles.isEmpty();
    }

    /** A record would compare all the files. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shelf shelf && shelf.path.equals(path) && shelf.version.equals(version);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }
}
