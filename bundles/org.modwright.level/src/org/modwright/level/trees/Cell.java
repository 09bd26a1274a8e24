package org.modwright.level.trees;

import java.util.List;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Leaves;

/** A node or a leaf of an octree that is being built. */
final class Cell {
    final Cube cube;
    final int[] rooms;

    /** How full it was at first, counted in quads. */
    final int weight;

    /** Empty once it has children. */
    int[] quads;

    List<Cell> children = List.of();

    Cell(Cube cube, int[] quads, int[] rooms) {
        this.cube = cube;
        this.quads = quads;
        this.rooms = rooms;
        weight = Math.max(quads.length, rooms.length * (Leaves.MOST_QUADS / Leaves.MOST_ROOMS));
    }

    boolean isLeaf() {
        return children.isEmpty();
    }
}
