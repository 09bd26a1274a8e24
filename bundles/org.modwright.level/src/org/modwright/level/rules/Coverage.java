package org.modwright.level.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Leaves;
import org.modwright.level.akev.StoredWorld;

/** Looks for a leaf that a quad or a room reaches into, and that does not list it. For one thread. */
abstract class Coverage {
    /** How far something must reach into a leaf. Compilers differ on what only touches one. */
    static final float DEPTH = 0.01f;

    private static final int LEVELS = Integer.numberOfTrailingZeros(Cube.WORLD.width() / Cube.SMALLEST);

    final StoredWorld world;

    /** The first and the last of the smallest cubes that the box reaches into, along each axis. */
    private final int[] low = new int[3];

    private final int[] high = new int[3];

    Coverage(StoredWorld world) {
        this.world = world;
    }

    abstract boolean isListedIn(int leaf);

    /** Of a cube that its box reaches into. For one that is no leaf, true is always safe. */
    abstract boolean reachesInto(Cube cube, boolean isLeaf);

    /** What lies flat on the border between leaves need only be listed on one side. */
    final @Nullable Cube gapIn(float[] box) {
        Cube gap = gapIn(box, DEPTH);
        return gap == null || gapIn(box, -DEPTH) == null ? null : gap;
    }

    private @Nullable Cube gapIn(float[] box, float nudge) {
        int differing = 0;
        for (int axis = 0; axis < 3; axis++) {
            boolean isFlat = isFlat(box, axis);
            low[axis] = cellOf(box[axis] + (isFlat ? nudge : DEPTH));
            high[axis] = isFlat ? low[axis] : cellOf(box[axis + 3] - DEPTH);
            differing |= low[axis] ^ high[axis];
        }
        // Straight down, as long as all of it is in one child.
        int cell = 0;
        int level = LEVELS;
        while (!Leaves.isLeaf(cell) && level > 0 && differing >> (level - 1) == 0) {
            level--;
            cell = world.nodes.get(
                    cell, (low[0] >> level & 1) | (low[1] >> level & 1) << 1 | (low[2] >> level & 1) << 2);
        }
        return search(cell, level, low[0] >> level, low[1] >> level, low[2] >> level);
    }

    static boolean isFlat(float[] box, int axis) {
        return box[axis + 3] - box[axis] <= 2 * DEPTH;
    }

    private static int cellOf(float coordinate) {
        int cell = (int) ((coordinate + (double) Cube.REACH) / Cube.SMALLEST);
        return cell < 0 ? 0 : Math.min(cell, (1 << LEVELS) - 1);
    }

    /** The coordinates count cubes of the cell's own size. */
    private @Nullable Cube search(int cell, int level, int x, int y, int z) {
        if (Leaves.isLeaf(cell) && isListedIn(Leaves.indexOf(cell))) {
            return null;
        }
        int width = Cube.SMALLEST << level;
        Cube cube = new Cube(x * width - Cube.REACH, y * width - Cube.REACH, z * width - Cube.REACH, width);
        if (!reachesInto(cube, Leaves.isLeaf(cell))) {
            return null;
        }
        return Leaves.isLeaf(cell) ? cube : searchChildren(cell, level - 1, 2 * x, 2 * y, 2 * z);
    }

    private @Nullable Cube searchChildren(int node, int level, int x, int y, int z) {
        for (int k = low[2] >> level > z ? 1 : 0; k <= (high[2] >> level > z ? 1 : 0); k++) {
            for (int j = low[1] >> level > y ? 1 : 0; j <= (high[1] >> level > y ? 1 : 0); j++) {
                for (int i = low[0] >> level > x ? 1 : 0; i <= (high[0] >> level > x ? 1 : 0); i++) {
                    Cube gap = search(world.nodes.get(node, i | j << 1 | k << 2), level, x + i, y + j, z + k);
                    if (gap != null) {
                        return gap;
                    }
                }
            }
        }
        return null;
    }

    /** The lists are usually in order, but need not be. */
    static boolean holds(int[] lists, int start, int count, int wanted) {
        if (Arrays.binarySearch(lists, start, start + count, wanted) >= 0) {
            return true;
        }
        for (int at = start; at < start + count; at++) {
            if (lists[at] == wanted) {
                return true;
            }
        }
        return false;
    }
}
