package org.modwright.oni.binary;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.modwright.oni.model.base.Instance;
import org.modwright.schema.binary.StructReader;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.PlainBytes;
import org.modwright.schema.layout.StructLayout;

/**
 * An instance as a container has it. A plain list at its end may be most of a level, so that goes straight between the
 * file and the model; all before it is the instance's head.
 */
final class InstanceBytes {
    private static final byte[] ZEROS = new byte[1 << 10];

    private InstanceBytes() {}

    /** The caller has made sure that the file holds all that the head counts. */
    static ByteBuffer head(StructLayout layout, byte[] fixedPart, Store file, long start) {
        ByteBuffer fixed = wrap(fixedPart);
        FieldLayout list = layout.tail().orElse(null);
        return list == null || list.isPlain()
                ? fixed
                : wrap(file.copy(start, layout.offsetOf(list, (int) list.lengthIn(fixed, 0))));
    }

    /** Fills in all but the parts. */
    static void read(
            Instance instance, ByteBuffer head, Store file, int start, Origins origins, IntFunction<Link> links) {
        StructLayout layout = StructLayout.of(instance);
        new StructReader(unwrap(head), start, origins, links).readHeadInto(instance);
        Optional<FieldLayout> list = layout.plainTail();
        if (list.isPresent()) {
            int size = (int) list.get().lengthIn(head, 0) * list.get().valueSize();
            PlainBytes.adopt(instance, list.get(), file.copy((long) start + layout.size(), size));
        }
    }

    /** The caller adds the ids and the offsets of parts. */
    static ByteBuffer headOf(Instance instance, int growth, ToIntFunction<Link> links) {
        StructLayout layout = StructLayout.of(instance);
        ByteBuffer head =
                wrap(new byte[layout.plainTail().isPresent() ? layout.size() : StructWriter.sizeOf(instance) + growth]);
        new StructWriter(head, links).writeHead(instance);
        return head;
    }

    /** Zeros fill the rest of the size. */
    static void write(Instance instance, ByteBuffer head, int size, OutputStream out) throws IOException {
        out.write(unwrap(head));
        int written = head.limit();
        Optional<FieldLayout> list = StructLayout.of(instance).plainTail();
        if (list.isPresent()) {
            PlainBytes.write(out, instance, list.get());
            written += list.get().length(instance) * list.get().valueSize();
        }
        pad(size - written, out);
    }

    static void pad(int length, OutputStream out) throws IOException {
        for (int left = length; left > 0; left -= ZEROS.length) {
            out.write(ZEROS, 0, Math.min(left, ZEROS.length));
        }
    }

    static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** For a buffer from {@link #wrap}, which is the whole of its array. */
    @SuppressWarnings("ByteBufferBackingArray")
    static byte[] unwrap(ByteBuffer buffer) {
        return buffer.array();
    }
}
