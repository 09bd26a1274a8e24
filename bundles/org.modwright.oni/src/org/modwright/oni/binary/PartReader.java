package org.modwright.oni.binary;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.ByteText;
import org.modwright.schema.check.EncodingCheck;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.Slot;

/** Takes parts out of a store: the raw table of a .oni, or a .raw or .sep file. */
final class PartReader {
    /** How much is looked at first for a part that ends by its content; it grows until the end is seen. */
    private static final int FIRST_WINDOW = 256;

    private final Store store;
    private final String name;
    private final Map<Long, String> texts = new HashMap<>();
    private long claimedBytes;

    /** The name is what messages call the store. */
    PartReader(Store store, String name) {
        this.store = store;
        this.name = name;
    }

    /** Fills in a part, whose owner has all its other fields. Gives the part's length. */
    int read(Slot part, long offset) throws BadValueException {
        if (offset == 0) {
            return 0;
        }
        boolean isText = part.field().type() == DiskType.RAWSTR;
        if (isText && texts.containsKey(offset)) {
            part.set(texts.get(offset));
            return 0;
        }
        long room = Math.max(0, store.size() - offset);
        long length =
                lengthAt(part, offset, Math.min(room, isText ? EncodingCheck.LONGEST_TEXT + 1 : Integer.MAX_VALUE));
        if (length < 0) {
            throw new BadValueException("has no length that could follow from " + PartLengths.basis(part.field()));
        }
        if (length > Math.min(room, Integer.MAX_VALUE)) {
            throw new BadValueException((length == PartLengths.UNENDING ? "has no end" : "needs " + length + " bytes")
                    + " at offset " + offset + " of " + name + ", where " + room + " remain");
        }
        // Texts may run into each other, as OniSplit's do when they fill their padding.
        claimedBytes += length;
        if (claimedBytes > 2 * store.size() + Container.SHARED_BYTES_ALLOWED) {
            throw new BadValueException("overlaps other parts: together they need more bytes than " + name + " has");
        }
        byte[] content = length == 0 ? new byte[0] : store.copy(offset, (int) length);
        part.set(
                isText
                        ? texts.computeIfAbsent(offset, at -> ByteText.decode(content, 0, content.length - 1))
                        : content);
        return content.length;
    }

    private long lengthAt(Slot part, long offset, long room) {
        if (room == 0 || !PartLengths.needsContent(part)) {
            return PartLengths.of(part, ByteBuffer.allocate(0));
        }
        for (long window = FIRST_WINDOW; ; window *= 8) {
            long length = PartLengths.of(part, store.piece(offset, (int) Math.min(window, room)));
            if (length != PartLengths.UNENDING || window >= room) {
                return length;
            }
        }
    }
}
