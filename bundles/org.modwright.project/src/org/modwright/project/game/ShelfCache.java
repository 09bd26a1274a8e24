package org.modwright.project.game;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;

/** Keeps a list of texts for each shelf. A copy that is stale or damaged is made again, and none is ever needed. */
record ShelfCache(Path folder) {
    /** Raise it when the same shelf would give other texts. */
    private static final int FORMAT = 1;

    /** No name can hold this, since it ends a name in a file. */
    private static final String SEPARATOR = "\0";

    interface Reader {
        List<String> read(Shelf shelf) throws IOException;
    }

    List<String> get(Shelf shelf, String kind, Reader reader) throws IOException {
        Path file = folderOf(shelf).resolve(kind);
        String header = FORMAT + " " + shelf.version() + " " + shelf.path();
        Optional<List<String>> kept = load(file, header);
        if (kept.isPresent()) {
            return kept.get();
        }
        List<String> texts = reader.read(shelf);
        store(file, header, texts);
        return texts;
    }

    Path folderOf(Shelf shelf) {
        return folder.resolve("game")
                .resolve(Integer.toHexString(shelf.path().toString().hashCode()));
    }

    private static Optional<List<String>> load(Path file, String header) {
        try {
            byte[] bytes = SafeFiles.read(file);
            int length = bytes.length - Integer.BYTES;
            if (length < 0 || ByteBuffer.wrap(bytes).getInt(length) != checksum(bytes, length)) {
                return Optional.empty();
            }
            List<String> texts =
                    Arrays.asList(ByteText.decode(Arrays.copyOf(bytes, length)).split(SEPARATOR, -1));
            return texts.get(0).equals(header) ? Optional.of(texts.subList(1, texts.size())) : Optional.empty();
        } catch (IOException notKept) {
            return Optional.empty();
        }
    }

    private static void store(Path file, String header, List<String> texts) {
        byte[] bytes = ByteText.encode(
                Stream.concat(Stream.of(header), texts.stream()).collect(Collectors.joining(SEPARATOR)));
        try {
            SafeFiles.write(
                    file,
                    ByteBuffer.allocate(bytes.length + Integer.BYTES)
                            .put(bytes)
                            .putInt(checksum(bytes, bytes.length))
                            .array());
        } catch (IOException noRoom) {
            // The next run reads the shelf again.
        }
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, length);
        return (int) sum.getValue();
    }
}
