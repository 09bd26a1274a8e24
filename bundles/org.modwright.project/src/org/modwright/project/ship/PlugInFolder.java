package org.modwright.project.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.modwright.core.io.FolderLock;
import org.modwright.core.io.PortablePaths;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;
import org.modwright.project.Folders;

/**
 * A folder that a mod's plug-ins and scripts are written to. A hidden ledger has a checksum and a path for each file that
 * was written, so that one which the mod no longer has is removed, and one that was changed by hand is not lost.
 */
final class PlugInFolder {
    private final Path folder;
    private final Path ledger;
    private final Path mod;

    /** Several mods may share a folder, so each has its own ledger. */
    PlugInFolder(Path folder, String modName, Path mod) {
        this.mod = mod;
        this.folder = folder;
        ledger = folder.resolve(".modwright-" + modName + ".files");
    }

    /** The game's folder is for play, which keeps backups. */
    List<Path> write(Map<String, byte[]> files, boolean force) throws IOException {
        if (Files.exists(Trees.child(folder, "level0_Final.dat"))) {
            throw new IOException("it is the game's folder; 'modwright play' installs there, and can undo it");
        }
        List<Path> written = new ArrayList<>();
        for (String path : files.keySet()) {
            written.add(SafeFiles.inside(folder, path));
        }
        FolderLock.during(folder, () -> update(files, force));
        return written;
    }

    private void update(Map<String, byte[]> files, boolean force) throws IOException {
        Set<String> earlier = Files.exists(ledger) ? readLedger() : scriptsOfUnlistedRun(files.keySet());
        Set<String> fresh = new TreeSet<>();
        Map<Path, byte[]> placed = new LinkedHashMap<>();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = folder.resolve(file.getKey());
            String line = lineOf(file.getKey(), file.getValue());
            if (file.getKey().startsWith(LevelFiles.SCRIPTS) && Files.isRegularFile(target)) {
                String present = lineOf(file.getKey(), SafeFiles.read(target));
                // An equal script that was not written here may be the mod's very source, so it is not entered.
                if (present.equals(line) && !earlier.contains(line)) {
                    continue;
                }
                if (!force && !earlier.contains(present)) {
                    throw new IOException(
                            "the script " + file.getKey() + " there has other content; use --force to replace it");
                }
            }
            fresh.add(line);
            placed.put(target, file.getValue());
        }
        // After a kill either version of a file may be there.
        Set<String> both = new TreeSet<>(earlier);
        both.addAll(fresh);
        writeLedger(both);
        SafeFiles.writeAll(placed);
        for (String line : earlier) {
            removeIfStale(line, files.keySet());
        }
        writeLedger(fresh);
    }

    /**
     * The first release kept no ledger. Where it has left one of the mod's level files, the scripts beside that are taken for
     * its work too, unless they may be the mod's sources.
     */
    private Set<String> scriptsOfUnlistedRun(Set<String> paths) throws IOException {
        Path scripts = Folders.key(folder.resolve(LevelFiles.SCRIPTS));
        Path sources = Folders.key(mod);
        boolean mayBeSources =
                sources.startsWith(scripts) || (scripts.startsWith(sources) && !Folders.passesOver(sources, scripts));
        List<String> present = paths.stream()
                .filter(path -> Files.isRegularFile(folder.resolve(path)))
                .toList();
        Set<String> lines = new TreeSet<>();
        if (!mayBeSources && present.stream().anyMatch(path -> !path.startsWith(LevelFiles.SCRIPTS))) {
            for (String path : present) {
                if (path.startsWith(LevelFiles.SCRIPTS)) {
                    lines.add(lineOf(path, SafeFiles.read(folder.resolve(path))));
                }
            }
        }
        return lines;
    }

    private void removeIfStale(String line, Set<String> wanted) throws IOException {
        String path = line.substring(line.indexOf(' ') + 1);
        Path file = SafeFiles.inside(folder, path);
        if (wanted.contains(path)
                || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                || !lineOf(path, SafeFiles.read(file)).equals(line)) {
            return;
        }
        // On Windows and macOS, a file whose name has changed only in case is still this one.
        for (String other : wanted) {
            if (other.equalsIgnoreCase(path) && Files.isSameFile(file, folder.resolve(other))) {
                return;
            }
        }
        Files.delete(file);
        deleteEmptyFoldersAbove(file);
    }

    private void deleteEmptyFoldersAbove(Path file) throws IOException {
        for (Path above = Folders.parentOf(file);
                !Trees.pathIn(folder, above).isEmpty() && !Files.isSymbolicLink(above);
                above = Folders.parentOf(above)) {
            try {
                Files.delete(above);
            } catch (DirectoryNotEmptyException inUse) {
                return;
            }
        }
    }

    private static String lineOf(String path, byte[] content) {
        return Long.toHexString(OpenPackage.checksumOf(content)) + " " + path;
    }

    /** It may be damaged, or have come with someone else's folder, so a line that names no such file as ours is ignored. */
    private Set<String> readLedger() throws IOException {
        String text = Files.isRegularFile(ledger) ? new String(SafeFiles.read(ledger), UTF_8) : "";
        return text.lines()
                .filter(line -> line.matches("\\p{XDigit}+ (level\\w+\\.\\w+|" + LevelFiles.SCRIPTS + "\\P{Cntrl}+)"))
                .filter(line -> !PortablePaths.leadsOutside(line))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private void writeLedger(Collection<String> lines) throws IOException {
        SafeFiles.write(ledger, (String.join("\n", lines) + "\n").getBytes(UTF_8));
    }
}
