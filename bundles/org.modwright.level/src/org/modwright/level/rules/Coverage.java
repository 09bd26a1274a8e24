package org.modwright.level.rules;

import org.jspecify.annotations.Nullable;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Leaves;
import org.modwright.level.akev.StoredWorld;

/** Looks for a leaf that a quad or a room reaches into, and that does not list it. For one thread. */
abstract class Coverage {
    /** How far something must reach into a leaf. Compilers differ on what only touches one. */
    static final float DEPTH = 0.01f;

    final StoredWorld world;
    private final int[] nodes;

    /** The first and the last of the smallest cubes that the box reaches into, along each axis. */
    private final int[] low = new int[3];

    private final int[] high = new int[3];
    private boolean prunes;

    /** @param nodes the cells of the world's */
    Coverage(StoredWorld world, int[] nodes) {
        this.world = world;
        this.nodes = nodes;
    }

    abstract boolean isListedIn(int leaf);

    /** Of a cube that its box reaches into. */
    abstract boolean reachesInto(Cube cube);

    /**
     * What lies flat on the border between leaves need only be listed on one side.
     *
     * @param asksOfNodes whether {@link #reachesInto} holds for nodes too, and is worth asking
     */
    final @Nullable Cube gapIn(float[] box, boolean asksOfNodes) {
        prunes = asksOfNodes;
        Cube gap = nudgedGapIn(box, DEPTH);
        return gap == null || nudgedGapIn(box, -DEPTH) == null ? null : gap;
    }

    private @Nullable Cube nudgedGapIn(float[] box, float nudge) {
        for (int axis = 0; axis < 3; axis++) {
            boolean isFlat = isFlat(box, axis);
            low[axis] = cellOf(box[axis] + (isFlat ? nudge : DEPTH));
            high[axis] = isFlat ? low[axis] : cellOf(box[axis + 3] - DEPTH);
        }
        int x = low[0];
        int y = low[1];
        int z = low[2];
        int differing = (x ^ high[0]) | (y ^ high[1]) | (z ^ high[2]);
        // Straight down, as long as all of it is in one child.
        int cell = 0;
        int level = Cube.LEVELS;
        while (!Leaves.isLeaf(cell) && level > 0 && differing >> (level - 1) == 0) {
            level--;
            cell = nodes[8 * cell + ((x >> level & 1) | (y >> level & 1) << 1 | (z >> level & 1) << 2)];
        }
        return Leaves.isLeaf(cell) && isListedIn(Leaves.indexOf(cell))
                ? null
                : search(cell, level, x >> level, y >> level, z >> level);
    }

    static boolean isFlat(float[] box, int axis) {
        return box[axis + 3] - box[axis] <= 2 * DEPTH;
    }

    private static int cellOf(float coordinate) {
        int cell = (int) ((coordinate + (double) Cube.REACH) / Cube.SMALLEST);
        return cell < 0 ? 0 : Math.min(cell, (1 << Cube.LEVELS) - 1);
    }

    /** In a node, or in a leaf that does not list it. The coordinates count cubes of the cell's own size. */
    private @Nullable Cube search(int cell, int level, int x, int y, int z) {
        if (Leaves.isLeaf(cell) || prunes) {
            int width = Cube.SMALLEST << level;
            Cube cube = new Cube(x * width - Cube.REACH, y * width - Cube.REACH, z * width - Cube.REACH, width);
            if (!reachesInto(cube)) {
                return null;
            }
            if (Leaves.isLeaf(cell)) {
                return cube;
            }
        }
        int below = level - 1;
        int parts = halves(0, below, x, Cube.LOW_X) & halves(1, below, y, Cube.LOW_Y) & halves(2, below, z, Cube.LOW_Z);
        for (int part = 0; parts != 0; part++, parts >>= 1) {
            int child = nodes[8 * cell + part];
            if ((parts & 1) != 0 && !(Leaves.isLeaf(child) && isListedIn(Leaves.indexOf(child)))) {
                Cube gap = search(child, below, 2 * x + (part & 1), 2 * y + (part >> 1 & 1), 2 * z + (part >> 2));
                if (gap != null) {
                    return gap;
                }
            }
        }
        return null;
    }

    /** The parts of a node that the box reaches along one axis. */
    private int halves(int axis, int level, int place, int lowerParts) {
        return (low[axis] >> level > 2 * place ? 0 : lowerParts)
                | (high[axis] >> level > 2 * place ? Cube.ALL_PARTS & ~lowerParts : 0);
    }

    /** The lists are usually in order, but need not be. */
    static boolean holds(int[] lists, int start, int count, int wanted) {
        int from = start;
        for (int left = count; left > 1; left -= left >> 1) {
            from += lists[from + (left >> 1)] <= wanted ? left >> 1 : 0;
        }
        if (lists[from] == wanted) {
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
