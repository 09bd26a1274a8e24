package org.modwright.core.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** The files that any thread reads until this is closed. A command's inputs name others, which are inputs as well. */
public final class ReadFiles implements AutoCloseable {
    private static final List<ReadFiles> OPEN = new CopyOnWriteArrayList<>();

    private final Set<Path> files = ConcurrentHashMap.newKeySet();

    private ReadFiles() {}

    public static ReadFiles fromNow() {
        ReadFiles read = new ReadFiles();
        OPEN.add(read);
        return read;
    }

    static void note(Path file) {
        for (ReadFiles read : OPEN) {
            read.files.add(file);
        }
    }

    /** Under any spelling, and through links. */
    public boolean includes(Path file) throws IOException {
        if (Files.exists(file)) {
            for (Path read : files) {
                if (Files.exists(read) && Files.isSameFile(read, file)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public void close() {
        OPEN.remove(this);
    }
}
