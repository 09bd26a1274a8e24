package org.modwright.oni.binary;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.modwright.core.text.ByteText;
import org.modwright.schema.layout.Slot;

/** Lays out a store of parts: the raw table of a .oni, or a .raw or .sep file. */
final class PartWriter {
    private final Map<Long, byte[]> parts = new LinkedHashMap<>();
    private final Map<String, Long> texts = new HashMap<>();

    /** An offset of 0 means no part, so a store starts with bytes that are not used. */
    private long size = Container.ALIGNMENT;

    /** Gives the offset to store in the field. Equal texts are stored once. */
    long add(Slot part) {
        if (part.item() instanceof String text) {
            return text.isEmpty() ? 0 : texts.computeIfAbsent(text, fresh -> append(ByteText.encode(fresh + '\0')));
        }
        byte[] content = (byte[]) part.item();
        return content.length == 0 ? 0 : append(content);
    }

    private long append(byte[] content) {
        long offset = Container.align(size);
        parts.put(offset, content);
        size = offset + content.length;
        return offset;
    }

    boolean isEmpty() {
        return parts.isEmpty();
    }

    long size() {
        return size;
    }

    void writeTo(OutputStream out) throws IOException {
        long written = 0;
        for (Map.Entry<Long, byte[]> part : parts.entrySet()) {
            InstanceBytes.pad((int) (part.getKey() - written), out);
            out.write(part.getValue());
            written = part.getKey() + part.getValue().length;
        }
        InstanceBytes.pad((int) (size - written), out);
    }
}
