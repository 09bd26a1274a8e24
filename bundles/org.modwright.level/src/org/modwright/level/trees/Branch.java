package org.modwright.level.trees;

import org.jspecify.annotations.Nullable;

/**
 * A node of an octree that is being built. A leaf is no object, but only a place in these arrays of eight.
 *
 * @param quads those of each part that is a leaf
 * @param rooms those of each part
 * @param branches null for a part that is a leaf
 */
@SuppressWarnings("ArrayRecordComponent")
record Branch(int[][] quads, int[][] rooms, @Nullable Branch[] branches) {
    void divide(int part, Branch into) {
        branches[part] = into;
        quads[part] = new int[0];
    }
}
