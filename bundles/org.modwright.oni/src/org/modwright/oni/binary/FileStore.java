package org.modwright.oni.binary;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.modwright.core.io.SafeFiles;

/** A file that stays open. It is no channel, which an interrupt of any one reader would close for all. */
final class FileStore implements Store, Closeable {
    private final RandomAccessFile file;
    private final long size;

    FileStore(Path path) throws IOException {
        SafeFiles.requireOrdinary(path);
        if (!Files.isReadable(path)) {
            throw new AccessDeniedException(path.toString());
        }
        size = Files.size(path);
        file = new RandomAccessFile(path.toFile(), "r");
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public ByteBuffer piece(long at, int length) {
        return ByteBuffer.wrap(copy(at, length)).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public synchronized byte[] copy(long at, int length) {
        byte[] bytes = new byte[length];
        try {
            file.seek(at);
            for (int done = 0; done < length; done += SafeFiles.SLICE) {
                file.readFully(bytes, done, Math.min(SafeFiles.SLICE, length - done));
            }
        } catch (EOFException e) {
            throw new UncheckedIOException(new IOException("it became shorter while it was read", e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
