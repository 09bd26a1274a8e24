package org.modwright.oni.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.modwright.core.text.Wording;

/** The container of WAV and AIFF files: a tag, a size, a type, and then chunks that each have a tag and a size. */
final class Chunks {
    private static final int TAG_SIZE = 4;
    private static final int HEADER_SIZE = 8;

    /** The content of a chunk, and where that starts in the file. */
    record Chunk(int start, ByteBuffer content) {
        byte[] bytesFrom(int offset) {
            byte[] bytes = new byte[content.limit() - offset];
            content.get(offset, bytes);
            return bytes;
        }
    }

    private Chunks() {}

    /** Empty beyond the end. */
    static String tagAt(ByteBuffer bytes, int at) {
        return at + TAG_SIZE > bytes.limit()
                ? ""
                : ISO_8859_1.decode(bytes.slice(at, TAG_SIZE)).toString();
    }

    /** The size of the whole is not believed, since OniSplit's is wrong. A program that wrote to a pipe leaves the last size at -1. */
    static Chunk find(ByteBuffer file, String tag, int leastSize) throws BadSoundException {
        for (long at = HEADER_SIZE + TAG_SIZE; at + HEADER_SIZE <= file.limit(); ) {
            int start = (int) at + HEADER_SIZE;
            int room = file.limit() - start;
            int stated = file.getInt(start - Integer.BYTES);
            long size = stated == -1 ? room : Integer.toUnsignedLong(stated);
            if (tagAt(file, (int) at).equals(tag)) {
                if (Math.max(size, leastSize) > Math.min(size, room)) {
                    throw new BadSoundException(
                            (int) at,
                            "the chunk " + Wording.quote(tag) + " needs " + Math.max(size, leastSize)
                                    + " bytes, but has " + Math.min(size, room));
                }
                return new Chunk(start, file.slice(start, (int) size).order(file.order()));
            }
            at = start + size + size % 2;
        }
        throw new BadSoundException(0, "the file has no chunk " + Wording.quote(tag));
    }

    /** A file of two chunks, the first of an even size. The tags are those of the file, its type and the chunks. */
    static byte[] file(ByteOrder order, List<String> tags, byte[] format, byte[] data) {
        int size = TAG_SIZE + 2 * HEADER_SIZE + format.length + data.length + data.length % 2;
        List<byte[]> letters =
                tags.stream().map(tag -> tag.getBytes(ISO_8859_1)).toList();
        ByteBuffer file = ByteBuffer.allocate(HEADER_SIZE + size).order(order);
        file.put(letters.get(0)).putInt(size).put(letters.get(1));
        file.put(letters.get(2)).putInt(format.length).put(format);
        return file.put(letters.get(3)).putInt(data.length).put(data).array();
    }
}
