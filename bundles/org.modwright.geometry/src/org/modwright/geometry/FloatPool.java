package org.modwright.geometry;

import java.util.Arrays;

/** Numbers rows of floats in the order of their first coming. Rows with the same bits get the same number. */
public final class FloatPool {
    private static final int LEAST_SLOTS = 32;

    private final int width;
    private float[] rows;
    private int count;

    /**
     * Open addressing, with at most half taken. The low bits of a slot have a row's number plus one, or 0; the rest have
     * that part of its hash, which spares looking at most rows.
     */
    private int[] slots;

    public FloatPool(int width, int expectedRows) {
        this.width = width;
        rows = new float[width * Math.max(8, expectedRows)];
        slots = new int[Integer.highestOneBit(Math.max(8, expectedRows)) * 4];
    }

    public int count() {
        return count;
    }

    /** The number of the row that starts at an offset. */
    public int add(float[] values, int offset) {
        int hash = hash(values, offset);
        int mask = slots.length - 1;
        int slot = slotOf(values, offset, hash);
        if (slots[slot] != 0) {
            return (slots[slot] & mask) - 1;
        }
        if (count * width == rows.length) {
            rows = Arrays.copyOf(rows, 2 * rows.length);
        }
        for (int i = 0; i < width; i++) {
            rows[count * width + i] = values[offset + i];
        }
        slots[slot] = (hash & ~mask) | ++count;
        if (2 * count > slots.length) {
            spread();
        }
        return count - 1;
    }

    public boolean has(float[] values, int offset) {
        return slots[slotOf(values, offset, hash(values, offset))] != 0;
    }

    /** The row's own, or the free one that it would take. */
    private int slotOf(float[] values, int offset, int hash) {
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (int taken = slots[slot]; taken != 0; taken = slots[slot]) {
            if (((taken ^ hash) & ~mask) == 0 && isSame(values, offset, ((taken & mask) - 1) * width)) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    /** All rows and some space after them, until the next is added. They are not to be changed. */
    public float[] rows() {
        return rows;
    }

    public float[] toArray() {
        return Arrays.copyOf(rows, count * width);
    }

    private boolean isSame(float[] values, int offset, int row) {
        for (int i = 0; i < width; i++) {
            if (Float.floatToRawIntBits(values[offset + i]) != Float.floatToRawIntBits(rows[row + i])) {
                return false;
            }
        }
        return true;
    }

    private int hash(float[] values, int offset) {
        long hash = 0;
        for (int at = offset; at < offset + width; at++) {
            hash = (hash + Float.floatToRawIntBits(values[at])) * 0x9E3779B97F4A7C15L;
        }
        // Only the top bits depend on all the others.
        return (int) (hash >>> 32) ^ (int) (hash >>> 48);
    }

    /** Forgets the rows, but keeps their memory. */
    public void clear() {
        if (slots.length > 64 * count) {
            slots = new int[LEAST_SLOTS];
        }
        Arrays.fill(slots, 0);
        count = 0;
    }

    private void spread() {
        slots = new int[2 * slots.length];
        int mask = slots.length - 1;
        for (int row = 0; row < count; row++) {
            int hash = hash(rows, row * width);
            int slot = hash & mask;
            while (slots[slot] != 0) {
                slot = (slot + 1) & mask;
            }
            slots[slot] = (hash & ~mask) | (row + 1);
        }
    }
}
