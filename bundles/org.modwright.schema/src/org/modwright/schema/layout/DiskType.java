package org.modwright.schema.layout;

import java.util.Locale;

/** How one value lies on disk. All numbers are little-endian. */
public enum DiskType {
    U8(1, 0, 0xFF),
    I16(2, Short.MIN_VALUE, Short.MAX_VALUE),
    U16(2, 0, 0xFFFF),
    I32(4, Integer.MIN_VALUE, Integer.MAX_VALUE),
    U32(4, 0, 0xFFFF_FFFFL),
    F32(Kind.FLOATS, 4),
    VEC2(Kind.FLOATS, 8),
    VEC3(Kind.FLOATS, 12),
    QUAT(Kind.FLOATS, 16),
    PLANE(Kind.FLOATS, 16),
    VEC3X2(Kind.FLOATS, 24),
    MAT4X3(Kind.FLOATS, 48),
    /** Text in a field of fixed size, ended by a zero. */
    STR(Kind.TEXT, 0),
    /** Text after a 16-bit count of its bytes. */
    STR16(Kind.TEXT, 0),
    BYTES(Kind.BYTES, 0),
    LINK(Kind.LINK, 4),
    STRUCT(Kind.STRUCT, 0);

    /** What stands for one value in Java: Integer, float[], String, byte[], Link or EObject, in this order. */
    public enum Kind {
        INTEGER,
        FLOATS,
        TEXT,
        BYTES,
        LINK,
        STRUCT
    }

    private final Kind kind;
    private final int size;
    private final long min;
    private final long max;

    DiskType(int size, long min, long max) {
        this(Kind.INTEGER, size, min, max);
    }

    DiskType(Kind kind, int size) {
        this(kind, size, 0, 0);
    }

    DiskType(Kind kind, int size, long min, long max) {
        this.kind = kind;
        this.size = size;
        this.min = min;
        this.max = max;
    }

    static DiskType named(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Kind kind() {
        return kind;
    }

    /** In bytes; 0 if the field decides. */
    public int size() {
        return size;
    }

    /** How many floats make one value. */
    public int width() {
        return size / Float.BYTES;
    }

    public long min() {
        return min;
    }

    public long max() {
        return max;
    }

    /** The number that the low bits mean in this type. */
    public long valueOf(int bits) {
        int unused = Long.SIZE - Byte.SIZE * size;
        return min < 0 ? (long) bits << unused >> unused : bits & max;
    }
}
