package org.modwright.level.rules;

import java.util.List;
import java.util.function.Supplier;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Leaves;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.akev.Surroundings;

/** Whether each leaf is where it says, and knows what is around it. */
final class OctreeCheck {
    private static final List<String> FACES = List.of("-x", "+x", "-y", "+y", "-z", "+z");

    private final StoredWorld world;
    private final Breaches breaches;
    private final int[] nodes;
    private final boolean[] hasNode;
    private final boolean[] hasLeaf;
    private boolean isTree = true;

    /** @param nodes the cells of the world's */
    OctreeCheck(StoredWorld world, int[] nodes, Breaches breaches) {
        this.world = world;
        this.nodes = nodes;
        this.breaches = breaches;
        hasNode = new boolean[world.nodes.count()];
        hasLeaf = new boolean[world.leaves.count()];
    }

    /** Whether it is a tree at least, in which each point has one leaf. */
    boolean isTree() {
        reach(0, Cube.WORLD);
        for (int leaf = 0; leaf < hasLeaf.length && isTree; leaf++) {
            if (!hasLeaf[leaf]) {
                malformed(leaf, () -> "is the child of no node");
            }
        }
        return isTree;
    }

    private void reach(int node, Cube cube) {
        for (int index = 0; index < 8; index++) {
            int child = nodes[8 * node + index];
            boolean[] seen = Leaves.isLeaf(child) ? hasLeaf : hasNode;
            if (seen[Leaves.indexOf(child)] || cube.width() == Cube.SMALLEST) {
                isTree = false;
                String words = cube.width() == Cube.SMALLEST
                        ? " divides " + cube + ", which is the smallest there may be"
                        : " shares a child with another";
                breaches.add(WorldRules.MALFORMED, world.nodes, node, () -> "node " + node + " of the octree" + words);
                return;
            }
            seen[Leaves.indexOf(child)] = true;
            if (!Leaves.isLeaf(child)) {
                reach(child, cube.child(index));
            }
        }
    }

    /** Only of what is a tree. */
    void checkLeaves() {
        Surroundings.visitLeaves(nodes, this::checkLeaf);
    }

    private void checkLeaf(int leaf, int cube, int[] across) {
        if (world.leaves.get(leaf, Columns.CUBE) != cube) {
            malformed(leaf, () -> "is " + Cube.unpacked(cube) + ", but states another place or size");
        }
        int run = world.leaves.get(leaf, Columns.ROOM_RUN);
        if (Leaves.roomCount(run) > 0 && Leaves.roomStart(run) >= Leaves.ROOM_STARTS) {
            breaches.add(
                    WorldRules.OVERFLOW,
                    world.leaves,
                    leaf,
                    () -> "the rooms of leaf " + leaf + " start at entry " + Leaves.roomStart(run)
                            + ", but the game keeps only 16 bits of that");
        }
        for (int face = 0; face < across.length; face++) {
            int stated = world.leaves.get(leaf, Columns.NEIGHBOURS + face);
            if (Leaves.isLeaf(stated) ? stated != across[face] : !leadsTo(stated, across[face], face)) {
                String way = FACES.get(face);
                malformed(leaf, () -> "names a neighbour towards " + way + " that does not lie there");
            }
        }
    }

    /** @param actual a leaf or a node */
    private boolean leadsTo(int faceTree, int actual, int face) {
        for (int quarter = 0; quarter < 4; quarter++) {
            int stated = world.faceTrees.get(faceTree, quarter);
            int part = Leaves.isLeaf(actual) ? actual : nodes[8 * actual + Leaves.childFacing(face, quarter)];
            if (Leaves.isLeaf(stated) ? stated != part : Leaves.isLeaf(actual) || !leadsTo(stated, part, face)) {
                return false;
            }
        }
        return true;
    }

    private void malformed(int leaf, Supplier<String> words) {
        breaches.add(WorldRules.MALFORMED, world.leaves, leaf, () -> "leaf " + leaf + " of the octree " + words.get());
    }
}
