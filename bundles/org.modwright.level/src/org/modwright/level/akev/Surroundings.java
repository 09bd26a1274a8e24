package org.modwright.level.akev;

import java.util.Arrays;

/** Works out, from the nodes of an octree alone, where each leaf is and what lies across its faces. */
public final class Surroundings {
    private static final int FACES = 6;

    /** Is told of each leaf, depth first. */
    @FunctionalInterface
    public interface Visitor {
        /**
         * Of one leaf.
         *
         * @param cube as a leaf holds it
         * @param across for -x, +x, -y, +y, -z and +z: a node of the leaf's size, a leaf at least as large, or the edge. It is valid
         *     only during the call
         */
        void visit(int leaf, int cube, int[] across);
    }

    private final int[] nodes;
    private final Visitor visitor;
    private final int[][] acrossAtDepth = new int[Cube.LEVELS + 1][FACES];

    private Surroundings(int[] nodes, Visitor visitor) {
        this.nodes = nodes;
        this.visitor = visitor;
        Arrays.fill(acrossAtDepth[0], Leaves.EDGE);
    }

    /** The nodes have eight children each, and must make a tree no deeper than {@link Cube#LEVELS} */
    public static void visitLeaves(int[] nodes, Visitor visitor) {
        new Surroundings(nodes, visitor).visit(0, 0, -Cube.REACH, -Cube.REACH, -Cube.REACH);
    }

    private void visit(int node, int depth, int x, int y, int z) {
        int[] around = acrossAtDepth[depth];
        int[] across = acrossAtDepth[depth + 1];
        int half = Cube.REACH >> depth;
        for (int part = 0; part < 8; part++) {
            for (int axis = 0; axis < 3; axis++) {
                int outward = 2 * axis + (part >> axis & 1);
                int mirrored = part ^ 1 << axis;
                across[outward] =
                        Leaves.isLeaf(around[outward]) ? around[outward] : nodes[8 * around[outward] + mirrored];
                across[outward ^ 1] = nodes[8 * node + mirrored];
            }
            int child = nodes[8 * node + part];
            int west = x + (part & 1) * half;
            int bottom = y + (part >> 1 & 1) * half;
            int north = z + (part >> 2) * half;
            if (Leaves.isLeaf(child)) {
                visitor.visit(Leaves.indexOf(child), Cube.packed(west, bottom, north, half), across);
            } else {
                visit(child, depth + 1, west, bottom, north);
            }
        }
    }
}
