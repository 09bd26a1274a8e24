package org.modwright.core.io;

import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.modwright.core.text.Wording;

/** File access with the limits and guarantees that every command shares. */
public final class SafeFiles {
    /** In bytes. Java copies all that is read or written at once through native memory, so more goes in slices. */
    public static final int SLICE = 1 << 17;

    private static final int MEGABYTE = 1 << 20;
    private static final int LARGEST_INPUT_MEGABYTES = 512;

    /** XML takes twelve times the room of a level's binary. */
    private static final int LARGEST_XML_MEGABYTES = 2000;

    /** What a file is to hold, for one that is too large to be made in memory first. */
    @FunctionalInterface
    public interface Content {
        /** The stream is not buffered. */
        void writeTo(OutputStream out) throws IOException;
    }

    private SafeFiles() {}

    /** Refuses devices and pipes, which may never end. */
    public static BasicFileAttributes requireOrdinary(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new IOException(attributes.isDirectory() ? "it is a folder" : "it is not an ordinary file");
        }
        return attributes;
    }

    /** Refuses what {@link #read} would. */
    public static int sizeOfInput(Path file) throws IOException {
        long size = requireOrdinary(file).size();
        int megabytes = FileNames.extension(file).equals("xml") ? LARGEST_XML_MEGABYTES : LARGEST_INPUT_MEGABYTES;
        if (size > (long) megabytes * MEGABYTE) {
            throw new IOException("it is larger than " + megabytes + " MB");
        }
        return (int) size;
    }

    public static byte[] read(Path file) throws IOException {
        ReadFiles.note(file);
        int size = sizeOfInput(file);
        if (size <= SLICE) {
            return Files.readAllBytes(file);
        }
        byte[] bytes = new byte[size];
        try (InputStream in = Files.newInputStream(file)) {
            for (int done = 0; done < size; done += SLICE) {
                int length = Math.min(SLICE, size - done);
                if (in.readNBytes(bytes, done, length) < length) {
                    throw new IOException("it became shorter while it was read");
                }
            }
        }
        return bytes;
    }

    /** For content that fails only if its stream does. */
    public static byte[] bytesOf(Content content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            content.writeTo(bytes);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
        return bytes.toByteArray();
    }

    /** Whether a file has just this content. Neither is held in memory. */
    public static boolean holds(Path file, Content content) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            Comparing comparing = new Comparing(in);
            content.writeTo(new Sliced(comparing));
            return comparing.isSame && in.read() < 0;
        }
    }

    private static final class Comparing extends OutputStream {
        private final InputStream other;
        private boolean isSame = true;

        Comparing(InputStream other) {
            this.other = other;
        }

        @Override
        public void write(int value) throws IOException {
            isSame = isSame && other.read() == (value & 0xFF);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            byte[] read = isSame ? other.readNBytes(length) : new byte[0];
            isSame = isSame && Arrays.equals(bytes, offset, offset + length, read, 0, read.length);
        }
    }

    /** Finds a file that a source names, from the source's own folder, as Windows would: with either slash, and in any case. */
    public static Path besideSource(Path source, String relative) throws IOException {
        try {
            return PathSpelling.onDisk(
                    source.resolveSibling(relative.replace('\\', '/')).normalize());
        } catch (InvalidPathException e) {
            throw new IOException("that is not a valid path", e);
        }
    }

    /** A path in a folder, for a name that this system may not be able to hold. */
    public static Path inside(Path folder, String relative) throws IOException {
        try {
            return folder.resolve(relative);
        } catch (InvalidPathException e) {
            throw new IOException("this system cannot name a file " + Wording.quote(relative), e);
        }
    }

    /** The file appears whole or not at all: it is written under another name first. */
    public static void write(Path file, byte[] content) throws IOException {
        stream(file, out -> out.write(content));
    }

    /** The same, for content that is made as it is written. */
    public static void stream(Path file, Content content) throws IOException {
        streamAll(Map.of(file, content));
    }

    /**
     * Files that belong together. After a failure the old ones are there. After a kill there may be only the first few, so
     * the one that a reader starts from comes last; but old and new are never mixed, nor those of two writers.
     */
    public static void writeAll(Map<Path, byte[]> files) throws IOException {
        Map<Path, Content> contents = new LinkedHashMap<>();
        files.forEach((file, bytes) -> contents.put(file, out -> out.write(bytes)));
        streamAll(contents);
    }

    /** The same, for content that is made as it is written. */
    public static void streamAll(Map<Path, Content> files) throws IOException {
        writeAll(files, StandardOpenOption.WRITE);
    }

    /** For a user's own work: it also outlasts a power cut, and a symbolic link to the file stays one. */
    public static void replace(Path file, byte[] content) throws IOException {
        Path real = Files.exists(file) ? file.toRealPath() : file;
        if (Files.exists(real) && !Files.isWritable(real)) {
            throw new IOException("it is read-only");
        }
        writeAll(Map.of(real, out -> out.write(content)), StandardOpenOption.SYNC);
    }

    private static void writeAll(Map<Path, Content> files, StandardOpenOption manner) throws IOException {
        Map<Path, Path> drafts = new LinkedHashMap<>();
        try {
            for (Map.Entry<Path, Content> file : files.entrySet()) {
                Path draft = draftFor(file.getKey());
                drafts.put(draft, file.getKey());
                try (OutputStream out =
                        new Sliced(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW, manner))) {
                    file.getValue().writeTo(out);
                }
                copyPermissions(file.getKey(), draft);
            }
            if (drafts.size() > 1) {
                Path folder = drafts.keySet().iterator().next().toAbsolutePath().resolveSibling(".");
                FolderLock.during(folder, () -> exchange(drafts));
            } else {
                for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
                    Files.move(draft.getKey(), draft.getValue(), StandardCopyOption.ATOMIC_MOVE);
                }
            }
            drafts.clear();
        } finally {
            for (Path draft : drafts.keySet()) {
                Files.deleteIfExists(draft);
            }
        }
    }

    /**
     * Renames drafts, which may be folders, to their files. The old ones are set aside first, from the last to the first, and
     * come back if a step fails. The caller has the {@link FolderLock}.
     */
    public static void exchange(Map<Path, Path> filesByDraft) throws IOException {
        Deque<Map.Entry<Path, Path>> moves = new ArrayDeque<>();
        List<Path> setAside = new ArrayList<>();
        filesByDraft.forEach((draft, file) -> {
            moves.addLast(Map.entry(draft, file));
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                Path aside = hiddenBeside(file);
                moves.addFirst(Map.entry(file, aside));
                setAside.add(aside);
            }
        });
        Deque<Map.Entry<Path, Path>> done = new ArrayDeque<>();
        try {
            for (Map.Entry<Path, Path> move : moves) {
                Files.move(move.getKey(), move.getValue(), StandardCopyOption.ATOMIC_MOVE);
                done.push(move);
            }
        } catch (IOException failure) {
            for (Map.Entry<Path, Path> move : done) {
                Files.move(move.getValue(), move.getKey(), StandardCopyOption.ATOMIC_MOVE);
            }
            throw failure;
        }
        for (Path old : setAside) {
            Trees.delete(old);
        }
    }

    private static final class Sliced extends FilterOutputStream {
        Sliced(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            for (int done = 0; done < length; done += SLICE) {
                out.write(bytes, offset + done, Math.min(SLICE, length - done));
            }
        }
    }

    private static Path draftFor(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (Files.isDirectory(file) && !Files.isSymbolicLink(file)) {
            throw new IOException("a folder has that name");
        }
        return hiddenBeside(file);
    }

    private static Path hiddenBeside(Path file) {
        return file.resolveSibling(
                ".modwright-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    private static void copyPermissions(Path file, Path draft) throws IOException {
        if (Files.isRegularFile(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
            try {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            } catch (NoSuchFileException setAside) {
                // Another writer is exchanging it, and the draft keeps the usual permissions.
            }
        }
    }

    /** Why a file could not be used, in words that follow a colon. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "a file stands where a folder is needed";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null || reason.isEmpty()
                ? "the system refused"
                : reason.substring(0, 1).toLowerCase(Locale.ROOT) + reason.substring(1);
    }
}
