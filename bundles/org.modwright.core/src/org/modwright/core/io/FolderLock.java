package org.modwright.core.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Lets threads and processes take turns at changing several files of a folder. A killed process holds up no other. */
public final class FolderLock {
    private static final String FILE_NAME = ".modwright-lock";

    /** The system's locks are a whole process's, so its threads take turns at this. */
    private static final Set<Path> HELD = new HashSet<>();

    /** It may ask for the same folder again. */
    @FunctionalInterface
    public interface Change {
        void make() throws IOException;
    }

    private FolderLock() {}

    /** Makes the folder if need be, and waits for its turn. */
    public static void during(Path folder, Change change) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path file = folder.toRealPath().resolve(FILE_NAME);
        synchronized (HELD) {
            if (!HELD.add(file)) {
                change.make();
                return;
            }
            try {
                boolean isMade = false;
                while (!isMade) {
                    isMade = attempt(file, change);
                }
            } finally {
                HELD.remove(file);
            }
        }
    }

    /**
     * The holder deletes the file, so one that waited may get the lock of a file that is no longer there. Opening it again
     * tells: only the very same file overlaps. Closing either channel ends the lock, so both stay open.
     */
    private static boolean attempt(Path file, Change change) throws IOException {
        try (FileChannel channel = open(file)) {
            boolean isLocked = lock(channel);
            try (FileChannel again = open(file)) {
                if (isLocked && !isLockedByUs(again)) {
                    return false;
                }
                try {
                    change.make();
                    return true;
                } finally {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    private static FileChannel open(Path file) throws IOException {
        return FileChannel.open(file, CREATE, WRITE, NOFOLLOW_LINKS);
    }

    private static boolean isLockedByUs(FileChannel channel) throws IOException {
        try {
            channel.tryLock();
            return false;
        } catch (OverlappingFileLockException same) {
            return true;
        }
    }

    /** Some network drives have no locks, which is no reason not to write there. */
    private static boolean lock(FileChannel channel) throws IOException {
        try {
            return channel.lock().isValid();
        } catch (FileLockInterruptionException interrupted) {
            throw interrupted;
        } catch (IOException unsupported) {
            return false;
        }
    }
}
