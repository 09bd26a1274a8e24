package org.modwright.schema.layout;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Lists of numbers, and of rows that hold nothing but numbers, as the bytes that they are on disk. */
public final class PlainBytes {
    private static final int WORDS_AT_A_TIME = 1 << 15;

    private PlainBytes() {}

    /** Everything that a plain field holds. The result is not to be changed. */
    public static byte[] of(EObject owner, FieldLayout field) {
        if (field.isPacked()) {
            return (byte[]) owner.eGet(field.feature());
        }
        byte[] bytes = new byte[field.length(owner) * field.valueSize()];
        write(wrap(bytes), 0, owner, field);
        return bytes;
    }

    /** Replaces everything that a plain field holds. */
    public static void set(EObject owner, FieldLayout field, byte[] bytes) {
        read(wrap(bytes), 0, bytes.length / field.valueSize(), owner, field);
    }

    /** The same, with bytes that nothing else will use, and so need no copy. */
    public static void adopt(EObject owner, FieldLayout field, byte[] bytes) {
        if (field.isPacked()) {
            owner.eSet(field.feature(), bytes);
        } else {
            set(owner, field, bytes);
        }
    }

    public static void read(ByteBuffer bytes, int at, int length, EObject owner, FieldLayout field) {
        DiskType type = field.type();
        if (field.isPacked()) {
            byte[] rows = new byte[length * field.valueSize()];
            bytes.get(at, rows);
            owner.eSet(field.feature(), rows);
        } else if (type == DiskType.STRUCT) {
            List<EObject> rows = new ArrayList<>(length);
            for (int i = 0; i < length; i++) {
                rows.add(row(field.struct(), bytes, at + i * field.valueSize()));
            }
            field.set(owner, rows);
        } else if (!field.count().isList()) {
            field.setOnly(owner, type.read(bytes, at));
        } else if (type.kind() == DiskType.Kind.FLOATS) {
            float[] floats = new float[length * type.width()];
            view(bytes, at).asFloatBuffer().get(floats);
            owner.eSet(field.feature(), floats);
        } else {
            int[] ints = new int[length];
            if (type.size() == Integer.BYTES) {
                view(bytes, at).asIntBuffer().get(ints);
            } else {
                Arrays.setAll(ints, i -> type.readInteger(bytes, at + i * type.size()));
            }
            owner.eSet(field.feature(), ints);
        }
    }

    public static void write(ByteBuffer bytes, int at, EObject owner, FieldLayout field) {
        Object stored = owner.eGet(field.feature());
        if (stored instanceof byte[] rows) {
            bytes.put(at, rows);
        } else if (stored instanceof Integer number) {
            field.type().write(bytes, at, number);
        } else if (stored instanceof float[] floats) {
            view(bytes, at).asFloatBuffer().put(floats);
        } else if (stored instanceof int[] ints && field.valueSize() == Integer.BYTES) {
            view(bytes, at).asIntBuffer().put(ints);
        } else {
            int length = field.length(owner);
            for (int i = 0; i < length; i++) {
                writeItem(bytes, at + i * field.valueSize(), field, field.item(owner, i));
            }
        }
    }

    /** A long list is not copied whole for this. */
    public static void write(OutputStream out, EObject owner, FieldLayout field) throws IOException {
        Object stored = owner.eGet(field.feature());
        if (!(stored instanceof float[]) && !(stored instanceof int[] && field.valueSize() == Integer.BYTES)) {
            out.write(of(owner, field));
            return;
        }
        int words = Array.getLength(stored);
        byte[] bytes = new byte[Math.min(words, WORDS_AT_A_TIME) * Integer.BYTES];
        ByteBuffer slice = wrap(bytes);
        for (int done = 0; done < words; done += WORDS_AT_A_TIME) {
            int count = Math.min(WORDS_AT_A_TIME, words - done);
            if (stored instanceof float[] floats) {
                slice.asFloatBuffer().put(floats, done, count);
            } else {
                slice.asIntBuffer().put((int[]) stored, done, count);
            }
            out.write(bytes, 0, count * Integer.BYTES);
        }
    }

    /** One item of a plain field. */
    public static byte[] ofItem(FieldLayout field, Object item) {
        byte[] bytes = new byte[field.valueSize()];
        writeItem(wrap(bytes), 0, field, item);
        return bytes;
    }

    static EObject row(StructLayout layout, ByteBuffer bytes, int at) {
        EObject row = EcoreUtil.create(layout.type());
        for (FieldLayout field : layout.fields()) {
            read(bytes, at + field.offset(), field.count().fixed(), row, field);
        }
        return row;
    }

    private static void writeItem(ByteBuffer bytes, int at, FieldLayout field, Object item) {
        if (item instanceof EObject row) {
            for (FieldLayout column : field.struct().fields()) {
                write(bytes, at + column.offset(), row, column);
            }
        } else {
            field.type().write(bytes, at, item);
        }
    }

    private static ByteBuffer view(ByteBuffer bytes, int at) {
        return bytes.slice(at, bytes.limit() - at).order(ByteOrder.LITTLE_ENDIAN);
    }

    static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
