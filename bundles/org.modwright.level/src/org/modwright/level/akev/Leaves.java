package org.modwright.level.akev;

/** How the octree names its leaves, and how a leaf names its quads, rooms and neighbours. */
public final class Leaves {
    /** The neighbour at the edge of the world. */
    public static final int EDGE = -1;

    public static final int MOST_QUADS = 4095;
    public static final int QUAD_STARTS = 1 << 20;
    public static final int MOST_ROOMS = 255;

    /** The field has 24 bits, of which the game keeps 16. */
    public static final int ROOM_STARTS = 1 << 16;

    private Leaves() {}

    public static boolean isLeaf(int child) {
        return child < 0;
    }

    public static int asChild(int leaf) {
        return leaf | Integer.MIN_VALUE;
    }

    public static int indexOf(int child) {
        return child & Integer.MAX_VALUE;
    }

    public static int quadRun(int start, int length) {
        return start << 12 | length;
    }

    public static int quadStart(int run) {
        return run >>> 12;
    }

    public static int quadCount(int run) {
        return run & MOST_QUADS;
    }

    public static int roomRun(int start, int length) {
        return start << 8 | length;
    }

    public static int roomStart(int run) {
        return run >>> 8;
    }

    public static int roomCount(int run) {
        return run & MOST_ROOMS;
    }

    /**
     * Of the node that lies across a face, the child that touches a quarter of that face.
     *
     * @param face -x, +x, -y, +y, -z or +z
     */
    public static int childFacing(int face, int quarter) {
        int axis = face / 2;
        int near = 1 - face % 2;
        int lower = quarter & ((1 << axis) - 1);
        return lower | near << axis | (quarter >> axis) << (axis + 1);
    }
}
