package org.modwright.level.trees;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.modwright.level.TooLargeException;
import org.modwright.level.Work;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Leaves;
import org.modwright.level.faces.Shapes;
import org.modwright.level.faces.Sieve;
import org.modwright.level.rules.WorldRules;
import org.modwright.oni.model.environment.Octree;

/**
 * Divides the fullest cells first, and stops when the lists of the leaves would outgrow the field that points into them.
 * So a very large level gets a coarser tree, and loses nothing.
 */
public final class OctreeBuilder {
    /** A cell with this many is divided, while there is space. */
    private static final int MANY_QUADS = 20;

    private static final int MANY_ROOMS = 16;

    /** The least weight that no leaf can hold. */
    private static final int OVERFULL = Leaves.MOST_QUADS + 1;

    private static final int QUADS_PER_ROOM = OVERFULL / (Leaves.MOST_ROOMS + 1);

    /** A part of a branch that is full enough to be divided. Its weight says how full, counted in quads. */
    private record Cell(Cube cube, Branch parent, int part, int weight) {
        int[] quads() {
            return parent.quads()[part];
        }

        int[] rooms() {
            return parent.rooms()[part];
        }
    }

    private final Sieve sieve;
    private final Sieve roomSieve;
    private final Work work;
    private List<Cell> waiting = new ArrayList<>();
    private long entries;
    private boolean isFull;

    private OctreeBuilder(Shapes shapes, float[] roomBoxes, Work work) {
        sieve = new Sieve(shapes.boxes(), shapes);
        roomSieve = new Sieve(roomBoxes, null);
        this.work = work;
    }

    /**
     * Lists each quad in the leaves that it touches, and each room in those that its box does.
     *
     * @param quads those to be listed, in rising order
     * @param roomBoxes the lowest and the highest corner of each room
     */
    public static Octree build(Shapes shapes, int[] quads, float[] roomBoxes, Work work) throws TooLargeException {
        int[] rooms = IntStream.range(0, roomBoxes.length / 6).toArray();
        Branch above = new Branch(new int[][] {quads}, new int[][] {rooms}, new Branch[1]);
        OctreeBuilder builder = new OctreeBuilder(shapes, roomBoxes, work);
        builder.entries = quads.length;
        builder.divide(List.of(cellOf(Cube.WORLD, above, 0)));
        for (int least = OVERFULL; least > 0; least = least * 3 / 4) {
            while (builder.divideAllWith(least)) {
                work.reached((int) builder.entries, Leaves.QUAD_STARTS);
            }
        }
        return OctreePacker.pack(Objects.requireNonNull(above.branches()[0]), rooms.length);
    }

    private static Cell cellOf(Cube cube, Branch parent, int part) {
        int asQuads = parent.rooms()[part].length * QUADS_PER_ROOM;
        return new Cell(cube, parent, part, Math.max(parent.quads()[part].length, asQuads));
    }

    private boolean divideAllWith(int least) throws TooLargeException {
        List<Cell> chosen = new ArrayList<>();
        List<Cell> rest = new ArrayList<>();
        for (Cell cell : waiting) {
            (cell.weight >= (isFull ? OVERFULL : least) ? chosen : rest).add(cell);
        }
        waiting = rest;
        chosen.sort(Comparator.comparingInt(cell -> -cell.weight));
        divide(chosen);
        return !chosen.isEmpty();
    }

    private void divide(List<Cell> cells) throws TooLargeException {
        List<Branch> branches = work.map(cells.size(), index -> branchOf(cells.get(index)));
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            long grown = entries - cell.quads().length;
            for (int[] quads : branches.get(i).quads()) {
                grown += quads.length;
            }
            if (grown <= Leaves.QUAD_STARTS) {
                entries = grown;
                adopt(cell, branches.get(i));
            } else if (cell.weight >= OVERFULL) {
                throw new TooLargeException(
                        WorldRules.OVERFLOW,
                        "even the coarsest octree of this level needs more than " + Leaves.QUAD_STARTS
                                + " entries, which is all that the game can reach");
            } else {
                isFull = true;
            }
        }
    }

    private void adopt(Cell cell, Branch branch) throws TooLargeException {
        cell.parent.divide(cell.part, branch);
        for (int part = 0; part < 8; part++) {
            if (branch.quads()[part].length < MANY_QUADS && branch.rooms()[part].length < MANY_ROOMS) {
                continue;
            }
            Cell child = cellOf(cell.cube.child(part), branch, part);
            if (child.cube.width() > Cube.SMALLEST) {
                waiting.add(child);
            } else if (child.weight >= OVERFULL) {
                throw new TooLargeException(
                        WorldRules.OVERFLOW,
                        child.cube + " holds " + child.quads().length + " quads and " + child.rooms().length
                                + " rooms, but a leaf of the octree takes at most " + Leaves.MOST_QUADS + " and "
                                + Leaves.MOST_ROOMS);
            }
        }
    }

    private Branch branchOf(Cell cell) {
        return new Branch(
                sieve.split(cell.quads(), cell.cube), roomSieve.split(cell.rooms(), cell.cube), new Branch[8]);
    }
}
