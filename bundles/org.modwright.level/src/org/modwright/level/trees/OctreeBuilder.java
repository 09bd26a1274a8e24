package org.modwright.level.trees;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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
        Cell root = new Cell(
                Cube.WORLD, quads, IntStream.range(0, roomBoxes.length / 6).toArray());
        OctreeBuilder builder = new OctreeBuilder(shapes, roomBoxes, work);
        builder.entries = quads.length;
        builder.divide(List.of(root));
        for (int least = Leaves.MOST_QUADS + 1; least > 0; least = least * 3 / 4) {
            while (builder.divideAllWith(least)) {
                work.reached((int) builder.entries, Leaves.QUAD_STARTS);
            }
        }
        return OctreePacker.pack(root);
    }

    private boolean divideAllWith(int least) throws TooLargeException {
        List<Cell> chosen = new ArrayList<>();
        List<Cell> rest = new ArrayList<>();
        for (Cell cell : waiting) {
            (isOverfull(cell) || (!isFull && cell.weight >= least) ? chosen : rest).add(cell);
        }
        waiting = rest;
        chosen.sort(Comparator.comparingInt(cell -> -cell.weight));
        divide(chosen);
        return !chosen.isEmpty();
    }

    private static boolean isOverfull(Cell cell) {
        return cell.quads.length > Leaves.MOST_QUADS || cell.rooms.length > Leaves.MOST_ROOMS;
    }

    private void divide(List<Cell> cells) throws TooLargeException {
        List<List<Cell>> families = work.map(cells.size(), index -> childrenOf(cells.get(index)));
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            long grown = entries - cell.quads.length;
            for (Cell child : families.get(i)) {
                grown += child.quads.length;
            }
            if (grown <= Leaves.QUAD_STARTS) {
                entries = grown;
                adopt(cell, families.get(i));
            } else if (isOverfull(cell)) {
                throw new TooLargeException(
                        WorldRules.OVERFLOW,
                        "even the coarsest octree of this level needs more than " + Leaves.QUAD_STARTS
                                + " entries, which is all that the game can reach");
            } else {
                isFull = true;
            }
        }
    }

    private void adopt(Cell cell, List<Cell> children) throws TooLargeException {
        cell.children = children;
        cell.quads = new int[0];
        for (Cell child : children) {
            if (child.cube.width() > Cube.SMALLEST) {
                if (child.quads.length >= MANY_QUADS || child.rooms.length >= MANY_ROOMS) {
                    waiting.add(child);
                }
            } else if (isOverfull(child)) {
                throw new TooLargeException(
                        WorldRules.OVERFLOW,
                        child.cube + " holds " + child.quads.length + " quads and " + child.rooms.length
                                + " rooms, but a leaf of the octree takes at most " + Leaves.MOST_QUADS + " and "
                                + Leaves.MOST_ROOMS);
            }
        }
    }

    private List<Cell> childrenOf(Cell cell) {
        int[][] quads = sieve.split(cell.quads, cell.cube);
        int[][] rooms = roomSieve.split(cell.rooms, cell.cube);
        List<Cell> children = new ArrayList<>(quads.length);
        for (int child = 0; child < quads.length; child++) {
            children.add(new Cell(cell.cube.child(child), quads[child], rooms[child]));
        }
        return children;
    }
}
