package org.modwright.level.akev;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.schema.layout.StructLayout;

/** A packed list, as rows of 32-bit cells that lie where the metamodel says. It works on the bytes in place. */
public final class Table {
    private final EClass row;
    private final ByteBuffer bytes;
    private final int rowSize;
    private final int count;

    public Table(EClass row, byte[] packed) {
        this.row = row;
        bytes = ByteBuffer.wrap(packed).order(ByteOrder.LITTLE_ENDIAN);
        rowSize = StructLayout.of(row).size();
        count = packed.length / rowSize;
    }

    public static Table empty(EClass row, int rows) {
        return new Table(row, new byte[rows * StructLayout.of(row).size()]);
    }

    public static Table of(EClass row, int[] cells) {
        Table table = new Table(row, new byte[cells.length * Integer.BYTES]);
        table.bytes.asIntBuffer().put(cells);
        return table;
    }

    /** The first cell of a field. */
    static int column(EStructuralFeature field) {
        return StructLayout.of(field.getEContainingClass()).field(field).offset() / Integer.BYTES;
    }

    EClass row() {
        return row;
    }

    byte[] packed() {
        return bytes.array();
    }

    public int count() {
        return count;
    }

    public boolean has(int index) {
        return index >= 0 && index < count;
    }

    public int get(int index, int column) {
        return bytes.getInt(index * rowSize + column * Integer.BYTES);
    }

    public float getFloat(int index, int column) {
        return Float.intBitsToFloat(get(index, column));
    }

    public void set(int index, int column, int value) {
        bytes.putInt(index * rowSize + column * Integer.BYTES, value);
    }

    public void setFloat(int index, int column, float value) {
        set(index, column, Float.floatToRawIntBits(value));
    }
}
