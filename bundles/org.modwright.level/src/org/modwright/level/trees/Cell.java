package org.modwright.level.trees;

import java.util.List;
import org.modwright.level.akev.Cube;

/** A node or a leaf of an octree that is being built. */
final class Cell {
    final Cube cube;
    final int[] rooms;

    /** Empty once it has children. */
    int[] quads;

    List<Cell> children = List.of();

    Cell(Cube cube, int[] quads, int[] rooms) {
        this.cube = cube;
        this.quads = quads;
        this.rooms = rooms;
    }

    boolean isLeaf() {
        return children.isEmpty();
    }
}
