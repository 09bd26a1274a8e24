package org.modwright.level.akev;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Objects;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.modwright.oni.environment.Rows;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** A packed list, as rows of 32-bit cells that lie where the metamodel says. It works on the bytes in place. */
public final class Table {
    private final EObject part;
    private final EStructuralFeature list;
    private final byte[] bytes;
    private final int rowSize;
    private final int count;

    private Table(EObject part, EClass row) {
        this.part = part;
        list = Parts.listOf(row);
        bytes = Objects.requireNonNullElse((byte[]) part.eGet(list), new byte[0]);

        rowSize = StructLayout.of(row).size();
        count = bytes.length / rowSize;
    }

    static Table in(EObject part, EClass row) {
        return new Table(part, row);
    }

    public static Table empty(EClass row, int rows) {
        EStructuralFeature list = Parts.listOf(row);
        EObject part = EcoreUtil.create(list.getEContainingClass());
        part.eSet(list, new byte[rows * StructLayout.of(row).size()]);
        return new Table(part, row);
    }

    public static Table of(EClass row, int[] cells) {
        Table table =
                empty(row, cells.length * Integer.BYTES / StructLayout.of(row).size());
        table.cellsFrom(0).put(cells);
        return table;
    }

    /** The first cell of a field. */
    static int column(EStructuralFeature field) {
        return StructLayout.of(field.getEContainingClass()).field(field).offset() / Integer.BYTES;
    }

    /** The instance that holds it. */
    public EObject part() {
        return part;
    }

    /** The field of that instance. */
    public EStructuralFeature list() {
        return list;
    }

    public Link link() {
        return new Link.Local(part);
    }

    public int count() {
        return count;
    }

    public boolean has(int index) {
        return index >= 0 && index < count;
    }

    public int get(int index, int column) {
        return Rows.intAt(bytes, index * rowSize + column * Integer.BYTES);
    }

    /** A copy of them all. */
    public int[] cells() {
        int[] cells = new int[count * width()];
        cellsFrom(0).get(cells);
        return cells;
    }

    private IntBuffer cellsFrom(int row) {
        return ByteBuffer.wrap(bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .position(row * width());
    }

    /** The cells of a row. */
    private int width() {
        return rowSize / Integer.BYTES;
    }

    public float getFloat(int index, int column) {
        return Float.intBitsToFloat(get(index, column));
    }

    public void set(int index, int column, int value) {
        int at = index * rowSize + column * Integer.BYTES;
        bytes[at] = (byte) value;
        bytes[at + 1] = (byte) (value >> 8);
        bytes[at + 2] = (byte) (value >> 16);
        bytes[at + 3] = (byte) (value >> 24);
    }

    public Filler fillerFrom(int row) {
        return new Filler(cellsFrom(row), width());
    }

    /** Writes row after row, some at a time, which is much quicker than cell by cell. Each cell must be set. */
    public static final class Filler {
        private static final int ROWS = 256;

        private final IntBuffer table;
        private final int width;
        private final int[] cells;
        private int row;

        private Filler(IntBuffer table, int width) {
            this.table = table;
            this.width = width;
            cells = new int[ROWS * width];
        }

        public void set(int column, int value) {
            cells[row + column] = value;
        }

        public void next() {
            row += width;
            if (row == cells.length) {
                flush();
            }
        }

        public void flush() {
            table.put(cells, 0, row);
            row = 0;
        }
    }
}
