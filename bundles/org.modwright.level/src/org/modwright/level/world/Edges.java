package org.modwright.level.world;

import java.util.Arrays;

/** For each directed edge between two vertices, a number. */
final class Edges {
    static final int NONE = -1;

    /** Open addressing, with at most half taken. */
    private final long[] ends;

    private final int[] values;

    Edges(int most) {
        ends = new long[4 * Integer.highestOneBit(Math.max(1, most))];
        values = new int[ends.length];
        Arrays.fill(values, NONE);
    }

    void put(int from, int to, int value) {
        int slot = slotOf(from, to);
        ends[slot] = both(from, to);
        values[slot] = value;
    }

    int get(int from, int to) {
        return values[slotOf(from, to)];
    }

    private int slotOf(int from, int to) {
        long edge = both(from, to);
        int slot = (int) ((edge * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(ends.length - 1L));
        while (values[slot] != NONE && ends[slot] != edge) {
            slot = (slot + 1) & (ends.length - 1);
        }
        return slot;
    }

    private static long both(int from, int to) {
        return (long) from << Integer.SIZE | to;
    }
}
