package org.modwright.oni.forms;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.eclipse.emf.ecore.EObject;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.layout.DiskType;

/** Writes one part from front to back; counts and sizes are filled in afterwards. */
public final class PartOutput {
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private int size;

    public int size() {
        return size;
    }

    /** Each of these gives the offset of what it has added. */
    public int add(byte[] content) {
        int start = size;
        size += content.length;
        if (size > bytes.capacity()) {
            bytes = ByteBuffer.wrap(Arrays.copyOf(bytes.array(), 2 * size)).order(ByteOrder.LITTLE_ENDIAN);
        }
        bytes.put(start, content);
        return start;
    }

    public int add(EObject struct) {
        return add(StructWriter.bytesOf(struct));
    }

    public int add(DiskType type, Object value) {
        int start = add(new byte[type.size()]);
        put(type, start, value);
        return start;
    }

    public void put(DiskType type, int at, Object value) {
        type.write(bytes, at, value);
    }

    public byte[] toBytes() {
        return Arrays.copyOf(bytes.array(), size);
    }
}
