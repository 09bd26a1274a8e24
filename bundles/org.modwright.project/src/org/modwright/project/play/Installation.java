package org.modwright.project.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.modwright.bsl.Script;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;
import org.modwright.project.Folders;
import org.modwright.project.game.PlayRecord;
import org.modwright.project.game.PlayRecord.Action;
import org.modwright.project.game.PlayRecord.Entry;
import org.modwright.project.game.UserFolders;
import org.modwright.project.script.ScriptFolders;

/**
 * Puts files into a GameDataFolder so that it can be undone from any point: the new files are written beside the journal,
 * then the journal, and only then is each moved into its place. While it is open, no other process works on that folder.
 */
public final class Installation implements Closeable {
    private final PlayRecord record;
    private final Path data;
    private final Path keep;
    private final Runnable beforeStep;
    private final FileChannel lock;
    private final List<Path> kept = new ArrayList<>();

    /** The runnable is called before each change to the disk, which is every point at which a kill can differ. */
    public Installation(Path dataFolder, UserFolders user, Runnable beforeStep) throws IOException {
        data = dataFolder;
        record = new PlayRecord(dataFolder);
        keep = user.settings().resolve("kept");
        this.beforeStep = beforeStep;
        // The lock lies outside the game's folder, and ends with its process.
        Path locks = Files.createDirectories(user.cache().resolve("play"));
        lock = FileChannel.open(
                locks.resolve(digestOf(dataFolder.toRealPath().toString().getBytes(UTF_8))),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE);
        if (!tryLock()) {
            lock.close();
            throw new IOException("another play is working on " + dataFolder);
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException ofThisProcess) {
            return false;
        }
    }

    /** Where the files are now that somebody had changed since they were installed. Restoring does not lose those. */
    public List<Path> kept() {
        return List.copyOf(kept);
    }

    /** It is there from the first step of an install or a restore to the last. */
    private Path staging() {
        return record.folder().resolve("new");
    }

    /** Undoes an install or finishes a restore that was cut short. A finished install stays. */
    public void mend() throws IOException {
        if (Files.exists(staging()) || !Files.exists(record.journal())) {
            restore();
        }
    }

    /** In place of whatever was installed before. If it fails, the folder is restored. */
    public List<Entry> install(Map<String, byte[]> files) throws IOException {
        restore();
        Map<Entry, byte[]> plan = plan(files);
        List<Entry> entries = List.copyOf(plan.keySet());
        try {
            makeFolder(staging());
            for (Map.Entry<Entry, byte[]> step : plan.entrySet()) {
                if (hasContent(step.getKey())) {
                    write(staged(step.getKey()), step.getValue());
                }
            }
            write(record.journal(), PlayRecord.textOf(entries));
            for (Entry entry : entries) {
                carryOut(entry);
            }
            delete(staging());
            return entries;
        } catch (IOException e) {
            restore();
            throw e;
        }
    }

    private Map<Entry, byte[]> plan(Map<String, byte[]> files) throws IOException {
        Map<Entry, byte[]> plan = new LinkedHashMap<>();
        Set<Path> targets = new HashSet<>();
        Set<Path> cleared = new TreeSet<>();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = data;
            for (String name : file.getKey().split("/", -1)) {
                if (!Files.exists(target, NOFOLLOW_LINKS)) {
                    plan.put(new Entry(Action.FOLDER, "", Trees.pathIn(data, target)), new byte[0]);
                }
                target = Trees.child(target, name);
            }
            if (Files.isDirectory(target) || !targets.add(target)) {
                throw new IOException(target + " is a folder, or would be written twice");
            }
            Action action = Files.exists(target, NOFOLLOW_LINKS) ? Action.REPLACE : Action.ADD;
            plan.put(new Entry(action, digestOf(file.getValue()), Trees.pathIn(data, target)), file.getValue());
            if (String.valueOf(target.getFileName()).equalsIgnoreCase(ScriptFolders.IGNORE_OTHERS)) {
                cleared.add(Folders.parentOf(target));
            }
        }
        for (Path folder : cleared) {
            Trees.filesIn(folder).stream()
                    .filter(file -> Script.isOne(file) && folder.equals(file.getParent()) && !targets.contains(file))
                    .forEach(file -> plan.put(new Entry(Action.REMOVE, "", Trees.pathIn(data, file)), new byte[0]));
        }
        return plan;
    }

    private void carryOut(Entry entry) throws IOException {
        Path target = data.resolve(entry.path());
        if (entry.action() == Action.FOLDER) {
            makeFolder(target);
        } else if (entry.action() != Action.ADD) {
            Path backup = record.backups().resolve(entry.path());
            makeFolder(Folders.parentOf(backup));
            move(target, backup);
        }
        if (hasContent(entry)) {
            move(staged(entry), target);
        }
    }

    /** Gives how many files it has put back or taken out. Every step may be repeated, so it may itself be cut short. */
    public int restore() throws IOException {
        List<Entry> entries = record.entries();
        int count = 0;
        if (!entries.isEmpty()) {
            makeFolder(staging());
        }
        for (int i = entries.size() - 1; i >= 0; i--) {
            count += undo(entries.get(i)) ? 1 : 0;
        }
        if (!Trees.filesIn(record.backups()).isEmpty()) {
            throw new IOException(
                    record.backups() + " has files that the journal does not list; put them back by hand");
        }
        if (Files.exists(record.folder())) {
            delete(record.journal());
            delete(record.folder());
        }
        return count;
    }

    private boolean undo(Entry entry) throws IOException {
        Path target = SafeFiles.inside(data, entry.path());
        Path backup = record.backups().resolve(entry.path());
        if (entry.action() == Action.FOLDER) {
            if (Files.isDirectory(target, NOFOLLOW_LINKS) && isEmpty(target)) {
                delete(target);
            }
            return false;
        }
        boolean isAdded = entry.action() == Action.ADD;
        if (isAdded
                ? Files.exists(staged(entry)) || !Files.isRegularFile(target)
                : !Files.exists(backup, NOFOLLOW_LINKS)) {
            return false;
        }
        keepIfChanged(entry, target);
        if (isAdded) {
            delete(target);
        } else {
            makeFolder(Folders.parentOf(target));
            move(backup, target);
        }
        return true;
    }

    private void keepIfChanged(Entry entry, Path target) throws IOException {
        if (Files.isRegularFile(target)) {
            byte[] content = Files.readAllBytes(target);
            String digest = digestOf(content);
            if (!digest.equals(entry.digest())) {
                Path copy = keep.resolve(digest.substring(0, 8)).resolve(entry.path());
                write(copy, content);
                kept.add(copy);
            }
        }
    }

    private static boolean hasContent(Entry entry) {
        return entry.action() == Action.ADD || entry.action() == Action.REPLACE;
    }

    private Path staged(Entry entry) {
        return staging().resolve(digestOf(entry.path().getBytes(UTF_8)));
    }

    private static boolean isEmpty(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        }
    }

    private void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            beforeStep.run();
            Files.createDirectories(folder);
        }
    }

    private void write(Path file, byte[] content) throws IOException {
        beforeStep.run();
        SafeFiles.replace(file, content);
    }

    private void move(Path from, Path to) throws IOException {
        beforeStep.run();
        try {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new IOException(
                    "cannot move " + from + " to " + to + ": " + SafeFiles.reason(e) + ". Is the game still running?",
                    e);
        }
    }

    private void delete(Path path) throws IOException {
        beforeStep.run();
        Trees.delete(path);
    }

    private static String digestOf(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content), 0, 16);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
