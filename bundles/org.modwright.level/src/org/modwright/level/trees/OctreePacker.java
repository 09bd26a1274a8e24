package org.modwright.level.trees;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.FACE_TREE_NODE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.OCTREE_LEAF;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.OCTREE_NODE;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.modwright.geometry.IntList;
import org.modwright.level.TooLargeException;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Leaves;
import org.modwright.level.akev.Parts;
import org.modwright.level.akev.Table;
import org.modwright.level.rules.WorldRules;
import org.modwright.oni.model.environment.EnvironmentFactory;
import org.modwright.oni.model.environment.Octree;

/** Numbers the cells of an octree, and works out what lies across each face of each leaf. */
final class OctreePacker {
    private final List<Cell> inner = new ArrayList<>();
    private final List<Cell> outer = new ArrayList<>();
    private final Table nodes;
    private final Table leaves;
    private final IntList faceTrees = new IntList();
    private final IntList roomLists = new IntList();
    private final Map<IntBuffer, Integer> roomRuns = new HashMap<>();

    private OctreePacker(Cell root) {
        IntList children = new IntList();
        inner.add(root);
        for (int node = 0; node < inner.size(); node++) {
            for (Cell child : inner.get(node).children) {
                children.add(child.isLeaf() ? Leaves.asChild(outer.size()) : inner.size());
                (child.isLeaf() ? outer : inner).add(child);
            }
        }
        nodes = Table.of(OCTREE_NODE, children.toArray());
        leaves = Table.empty(OCTREE_LEAF, outer.size());
    }

    static Octree pack(Cell root) throws TooLargeException {
        OctreePacker packer = new OctreePacker(root);
        packer.link(0, Leaves.aroundWorld());
        Octree octree = EnvironmentFactory.eINSTANCE.createOctree();
        octree.setQuadLists(Parts.indices(packer.listQuads()));
        octree.setRoomLists(Parts.indices(packer.listRooms()));
        octree.setNodes(packer.nodes.link());
        octree.setLeaves(packer.leaves.link());
        octree.setFaceTrees(Table.of(FACE_TREE_NODE, packer.faceTrees.toArray()).link());
        return octree;
    }

    private void link(int node, int[] around) {
        for (int index = 0; index < 8; index++) {
            int child = nodes.get(node, index);
            int[] across = Leaves.aroundChild(nodes, node, index, around);
            if (Leaves.isLeaf(child)) {
                int leaf = Leaves.indexOf(child);
                leaves.set(leaf, Columns.CUBE, outer.get(leaf).cube.packed());
                for (int face = 0; face < across.length; face++) {
                    leaves.set(leaf, Columns.NEIGHBOURS + face, faceTreeOf(across[face], face));
                }
            } else {
                link(child, across);
            }
        }
    }

    private int faceTreeOf(int across, int face) {
        if (Leaves.isLeaf(across)) {
            return across;
        }
        int start = faceTrees.size();
        faceTrees.addAll(0, 0, 0, 0);
        for (int quarter = 0; quarter < 4; quarter++) {
            faceTrees.set(start + quarter, faceTreeOf(nodes.get(across, Leaves.childFacing(face, quarter)), face));
        }
        return start / 4;
    }

    private int[] listQuads() {
        IntList lists =
                new IntList(outer.stream().mapToInt(leaf -> leaf.quads.length).sum());
        for (int leaf = 0; leaf < outer.size(); leaf++) {
            int[] quads = outer.get(leaf).quads;
            if (quads.length > 0) {
                leaves.set(leaf, Columns.QUAD_RUN, Leaves.quadRun(lists.size(), quads.length));
                lists.addAll(quads);
            }
        }
        return lists.toArray();
    }

    /** Equal lists are stored once. If that is not enough, leaves take the list of a node above them, which holds theirs. */
    private int[] listRooms() throws TooLargeException {
        for (int shared = 0; shared <= Leaves.MOST_ROOMS; shared = 2 * shared + 1) {
            roomLists.clear();
            roomRuns.clear();
            listRooms(0, shared, new int[0]);
            if (roomLists.size() <= Leaves.ROOM_STARTS) {
                return roomLists.toArray();
            }
        }
        throw new TooLargeException(
                WorldRules.OVERFLOW,
                "the octree needs more than " + Leaves.ROOM_STARTS + " entries for the rooms of this level, which is"
                        + " all that the game can reach");
    }

    private void listRooms(int node, int shared, int[] inherited) {
        for (int index = 0; index < 8; index++) {
            Cell cell = inner.get(node).children.get(index);
            int[] rooms = inherited.length > 0 && cell.rooms.length > 0 ? inherited : cell.rooms;
            if (cell.isLeaf()) {
                leaves.set(Leaves.indexOf(nodes.get(node, index)), Columns.ROOM_RUN, runOf(rooms));
            } else {
                listRooms(nodes.get(node, index), shared, rooms.length <= shared ? rooms : inherited);
            }
        }
    }

    private int runOf(int[] rooms) {
        return rooms.length == 0
                ? 0
                : roomRuns.computeIfAbsent(IntBuffer.wrap(rooms), fresh -> {
                    roomLists.addAll(rooms);
                    return Leaves.roomRun(roomLists.size() - rooms.length, rooms.length);
                });
    }
}
