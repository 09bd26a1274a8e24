package org.modwright.project.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.core.io.PortablePaths;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;

/**
 * What {@code play} has done to a GameDataFolder. It lies in there, hidden, with the files that were set aside, so that
 * each step is one renaming and the folder can be moved or copied.
 */
public record PlayRecord(Path dataFolder) {
    public static final String DATA_FOLDER = "GameDataFolder";

    private static final String HEADING = "modwright play 1";

    /** What becomes of a path. */
    public enum Action {
        /** A folder is made. */
        FOLDER,
        /** A file is put where there was none. */
        ADD,
        /** A file is set aside, and another takes its place. */
        REPLACE,
        /** A file is set aside. */
        REMOVE
    }

    /** One change. The digest is that of the content which is put there. */
    public record Entry(Action action, String digest, String path) {}

    public Path folder() {
        return dataFolder.resolve(".modwright-play");
    }

    /** It is written before the first change, and deleted after the last is undone. */
    public Path journal() {
        return folder().resolve("journal");
    }

    public Path backups() {
        return folder().resolve("backup");
    }

    /** None if nothing is installed. */
    public List<Entry> entries() throws IOException {
        if (!Files.exists(journal())) {
            return List.of();
        }
        List<String> lines =
                new String(SafeFiles.read(journal()), UTF_8).lines().toList();
        List<Entry> entries = new ArrayList<>();
        for (String line : lines.stream().skip(1).toList()) {
            String[] cells = line.split("\t", 3);
            Stream.of(Action.values())
                    .filter(action -> cells.length == 3 && action.name().equals(cells[0]))
                    .filter(action -> !cells[2].isEmpty() && !PortablePaths.leadsOutside(cells[2]))
                    .forEach(action -> entries.add(new Entry(action, cells[1], cells[2])));
        }
        if (lines.isEmpty() || !lines.get(0).equals(HEADING) || entries.size() < lines.size() - 1) {
            throw new IOException(
                    journal() + " is damaged, or from a newer Modwright; the game's own files are in " + backups());
        }
        return entries;
    }

    public static byte[] textOf(List<Entry> entries) {
        return entries.stream()
                .map(entry -> entry.action() + "\t" + entry.digest() + "\t" + entry.path() + "\n")
                .collect(Collectors.joining("", HEADING + "\n", ""))
                .getBytes(UTF_8);
    }

    /** Where the game's own file of this path now is; nothing if the game has none. */
    public Optional<Path> original(Path file) {
        String path = Trees.pathIn(dataFolder, file);
        Path backup = backups().resolve(path);
        if (Files.exists(backup)) {
            return Optional.of(backup);
        }
        try {
            boolean isAdded = entries().stream()
                    .anyMatch(entry ->
                            entry.action() == Action.ADD && entry.path().equals(path));
            return Optional.of(file).filter(present -> !isAdded && Files.exists(present));
        } catch (IOException reportedByPlay) {
            return Optional.of(file).filter(Files::exists);
        }
    }
}
