package org.modwright.level.rules;

import java.util.List;
import java.util.function.Supplier;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Leaves;
import org.modwright.level.akev.StoredWorld;

/** Whether each leaf is where it says, and knows what is around it. */
final class OctreeCheck {
    private static final List<String> FACES = List.of("-x", "+x", "-y", "+y", "-z", "+z");

    private final StoredWorld world;
    private final Breaches breaches;
    private final boolean[] hasNode;
    private final boolean[] hasLeaf;
    private boolean isTree = true;

    OctreeCheck(StoredWorld world, Breaches breaches) {
        this.world = world;
        this.breaches = breaches;
        hasNode = new boolean[world.nodes.count()];
        hasLeaf = new boolean[world.leaves.count()];
    }

    /** Whether it is a tree at least, in which each point has one leaf. */
    boolean passes() {
        reach(0, Cube.WORLD);
        for (int leaf = 0; leaf < hasLeaf.length && isTree; leaf++) {
            if (!hasLeaf[leaf]) {
                malformed(leaf, () -> "is the child of no node");
            }
        }
        if (isTree) {
            checkAround(0, Leaves.aroundWorld());
        }
        return isTree;
    }

    private void reach(int node, Cube cube) {
        for (int index = 0; index < 8; index++) {
            int child = world.nodes.get(node, index);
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
            if (Leaves.isLeaf(child)) {
                checkLeaf(Leaves.indexOf(child), cube.child(index));
            } else {
                reach(child, cube.child(index));
            }
        }
    }

    private void checkLeaf(int leaf, Cube cube) {
        if (world.leaves.get(leaf, Columns.CUBE) != cube.packed()) {
            malformed(leaf, () -> "is " + cube + ", but states another place or size");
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
    }

    private void checkAround(int node, int[] around) {
        for (int index = 0; index < 8; index++) {
            int child = world.nodes.get(node, index);
            int[] across = Leaves.aroundChild(world.nodes, node, index, around);
            if (Leaves.isLeaf(child)) {
                checkNeighbours(Leaves.indexOf(child), across);
            } else {
                checkAround(child, across);
            }
        }
    }

    private void checkNeighbours(int leaf, int[] across) {
        for (int face = 0; face < across.length; face++) {
            if (!leadsTo(world.leaves.get(leaf, Columns.NEIGHBOURS + face), across[face], face)) {
                String way = FACES.get(face);
                malformed(leaf, () -> "names a neighbour towards " + way + " that does not lie there");
            }
        }
    }

    /** @param stated a leaf or a face tree, where the other is a leaf or a node */
    private boolean leadsTo(int stated, int actual, int face) {
        if (Leaves.isLeaf(stated)) {
            return stated == actual;
        }
        for (int quarter = 0; quarter < 4; quarter++) {
            int part = world.faceTrees.get(stated, quarter);
            boolean isRight = Leaves.isLeaf(actual)
                    ? part == actual
                    : leadsTo(part, world.nodes.get(actual, Leaves.childFacing(face, quarter)), face);
            if (!isRight) {
                return false;
            }
        }
        return true;
    }

    private void malformed(int leaf, Supplier<String> words) {
        breaches.add(WorldRules.MALFORMED, world.leaves, leaf, () -> "leaf " + leaf + " of the octree " + words.get());
    }
}
