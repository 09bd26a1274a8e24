package org.modwright.level.faces;

import java.util.function.IntPredicate;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.IntList;
import org.modwright.level.akev.Cube;

/** Finds the boxes that meet another, through square bins on the ground. */
public final class FaceIndex {
    private static final int BIN = 32;
    private static final int BINS = 2 * Cube.REACH / BIN;

    /** A box over more bins than this is tried for every query instead. */
    private static final int MOST_BINS = 1024;

    private final float[] boxes;
    private final int[] starts = new int[BINS * BINS + 2];
    private final int[] members;
    private final IntList large = new IntList();

    /** Each box is its lowest corner and its highest. */
    public FaceIndex(float[] boxes, IntPredicate isWanted) {
        this.boxes = boxes;
        int[] spans = new int[boxes.length / 6];
        IntList small = new IntList(spans.length);
        for (int item = 0; item < spans.length; item++) {
            if (isWanted.test(item)) {
                int west = binOf(boxes[6 * item]);
                int north = binOf(boxes[6 * item + 2]);
                int east = binOf(boxes[6 * item + 3]);
                int south = binOf(boxes[6 * item + 5]);
                spans[item] = west | east << 8 | north << 16 | south << 24;
                ((east - west + 1) * (south - north + 1) > MOST_BINS ? large : small).add(item);
            }
        }
        for (int i = 0; i < small.size(); i++) {
            count(spans[small.get(i)]);
        }
        for (int bin = 1; bin < starts.length; bin++) {
            starts[bin] += starts[bin - 1];
        }
        members = new int[starts[starts.length - 1]];
        for (int i = 0; i < small.size(); i++) {
            file(small.get(i), spans[small.get(i)]);
        }
    }

    private void count(int span) {
        for (int z = span >> 16 & 0xFF; z <= span >>> 24; z++) {
            for (int x = span & 0xFF; x <= (span >> 8 & 0xFF); x++) {
                starts[z * BINS + x + 2]++;
            }
        }
    }

    private void file(int item, int span) {
        for (int z = span >> 16 & 0xFF; z <= span >>> 24; z++) {
            for (int x = span & 0xFF; x <= (span >> 8 & 0xFF); x++) {
                members[starts[z * BINS + x + 1]++] = item;
            }
        }
    }

    private static int binOf(float coordinate) {
        int bin = (int) ((coordinate + Cube.REACH) * (1f / BIN));
        return bin < 0 ? 0 : bin < BINS ? bin : BINS - 1;
    }

    /** Each once, in an order that depends on nothing but the boxes. */
    public int[] meeting(Bounds bounds) {
        float[] min = bounds.min().toFloats();
        float[] max = bounds.max().toFloats();
        IntList found = new IntList();
        int west = binOf(min[0]);
        int north = binOf(min[2]);
        for (int z = north; z <= binOf(max[2]); z++) {
            for (int x = west; x <= binOf(max[0]); x++) {
                for (int at = starts[z * BINS + x]; at < starts[z * BINS + x + 1]; at++) {
                    int item = members[at];
                    // It counts in the first bin that it shares with the query.
                    if (meets(item, min, max)
                            && (x == west || x == binOf(boxes[6 * item]))
                            && (z == north || z == binOf(boxes[6 * item + 2]))) {
                        found.add(item);
                    }
                }
            }
        }
        for (int i = 0; i < large.size(); i++) {
            if (meets(large.get(i), min, max)) {
                found.add(large.get(i));
            }
        }
        return found.toArray();
    }

    private boolean meets(int item, float[] min, float[] max) {
        int at = 6 * item;
        return boxes[at + 1] <= max[1]
                && boxes[at + 4] >= min[1]
                && boxes[at] <= max[0]
                && boxes[at + 3] >= min[0]
                && boxes[at + 2] <= max[2]
                && boxes[at + 5] >= min[2];
    }
}
