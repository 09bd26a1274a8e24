package org.modwright.schema.layout;

import java.nio.ByteBuffer;
import java.util.Locale;

/** How one value lies on disk. All numbers are little-endian. */
public enum DiskType {
    I8(1, Byte.MIN_VALUE, Byte.MAX_VALUE),
    U8(1, 0, 0xFF),
    I16(2, Short.MIN_VALUE, Short.MAX_VALUE),
    U16(2, 0, 0xFFFF),
    I32(4, Integer.MIN_VALUE, Integer.MAX_VALUE),
    U32(4, 0, 0xFFFF_FFFFL),
    /** The bytes blue, green, red and alpha, which make the number 0xAARRGGBB. */
    COLOR(4, 0, 0xFFFF_FFFFL),
    U64(Kind.LONG, 8),
    F32(Kind.FLOATS, 4),
    VEC2(Kind.FLOATS, 8),
    VEC3(Kind.FLOATS, 12),
    VEC4(Kind.FLOATS, 16),
    VEC5(Kind.FLOATS, 20),
    QUAT(Kind.FLOATS, 16),
    PLANE(Kind.FLOATS, 16),
    VEC3X2(Kind.FLOATS, 24),
    MAT4X3(Kind.FLOATS, 48),
    /** Text in a field of fixed size, ended by a zero. */
    STR(Kind.TEXT, 0),
    /** Text after a 16-bit count of its bytes. */
    STR16(Kind.TEXT, 0),
    BYTES(Kind.BYTES, 0),
    /** The offset of a part: bytes that the container keeps outside the struct. The model holds the bytes. */
    RAW(Kind.BYTES, 4),
    /** The offset of a part that is a text ended by a zero. The model holds the text. */
    RAWSTR(Kind.TEXT, 4),
    LINK(Kind.LINK, 4),
    STRUCT(Kind.STRUCT, 0);

    /** What stands for one value in Java: Integer, Long, float[], String, byte[], Link or EObject, in this order. */
    public enum Kind {
        INTEGER,
        LONG,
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

    public boolean isPart() {
        return this == RAW || this == RAWSTR;
    }

    /** Whether a value is nothing but its own bytes, which {@link #read} and {@link #write} can handle. */
    public boolean isNumeric() {
        return kind == Kind.INTEGER || kind == Kind.LONG || kind == Kind.FLOATS;
    }

    /** One numeric value from a little-endian buffer. */
    public Object read(ByteBuffer bytes, int at) {
        if (kind == Kind.FLOATS) {
            float[] floats = new float[width()];
            for (int i = 0; i < floats.length; i++) {
                floats[i] = bytes.getFloat(at + i * Float.BYTES);
            }
            return floats;
        }
        return kind == Kind.LONG ? (Object) bytes.getLong(at) : (Object) readInteger(bytes, at);
    }

    public int readInteger(ByteBuffer bytes, int at) {
        int bits = switch (size) {
            case Byte.BYTES -> bytes.get(at);
            case Short.BYTES -> bytes.getShort(at);
            default -> bytes.getInt(at);
        };
        return (int) valueOf(bits);
    }

    public void write(ByteBuffer bytes, int at, Object value) {
        if (value instanceof float[] floats) {
            for (int i = 0; i < floats.length; i++) {
                bytes.putFloat(at + i * Float.BYTES, floats[i]);
            }
            return;
        }
        long number = ((Number) value).longValue();
        switch (size) {
            case Byte.BYTES -> bytes.put(at, (byte) number);
            case Short.BYTES -> bytes.putShort(at, (short) number);
            case Integer.BYTES -> bytes.putInt(at, (int) number);
            default -> bytes.putLong(at, number);
        }
    }

    /** A whole number of this type, in decimal. */
    public String format(Number value) {
        return value instanceof Long bits ? Long.toUnsignedString(bits) : Long.toString(valueOf(value.intValue()));
    }

    /** The number that the low bits mean in this type. */
    public long valueOf(int bits) {
        int unused = Long.SIZE - Byte.SIZE * size;
        return min < 0 ? (long) bits << unused >> unused : bits & max;
    }
}
