package org.modwright.oni.environment;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** The rows of a packed list, read where they lie. */
public record Rows(ByteBuffer bytes, StructLayout layout) {
    public static Rows of(Optional<byte[]> packed, EClass row) {
        return new Rows(
                ByteBuffer.wrap(packed.orElse(new byte[0])).order(ByteOrder.LITTLE_ENDIAN), StructLayout.of(row));
    }

    public int count() {
        return bytes.limit() / layout.size();
    }

    boolean has(int row) {
        return row >= 0 && row < count();
    }

    public int integer(int row, EStructuralFeature field) {
        return integer(row, field, 0);
    }

    /** 32 bits at an offset in the row, for a caller that goes through all rows. */
    int wordAt(int row, int offset) {
        return intAt(array(), row * layout.size() + offset);
    }

    @SuppressWarnings("ByteBufferBackingArray") // It wraps a whole array.
    byte[] array() {
        return bytes.array();
    }

    /** Without the optimising compiler, this is several times as fast as a buffer. In halves, it is small enough to inline. */
    public static int intAt(byte[] bytes, int at) {
        return (shortAt(bytes, at) & 0xFFFF) | shortAt(bytes, at + 2) << 16;
    }

    private static int shortAt(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | bytes[at + 1] << 8;
    }

    /** One of the numbers of a field that has several, each of 16 bits without a sign or of 32. */
    int integer(int row, EStructuralFeature feature, int index) {
        FieldLayout field = layout.field(feature);
        int at = row * layout.size() + field.offset() + index * field.valueSize();
        return field.valueSize() == Character.BYTES ? bytes.getChar(at) : bytes.getInt(at);
    }
}
