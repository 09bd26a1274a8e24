package org.modwright.level.trees;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.FACE_TREE_NODE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.OCTREE_LEAF;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.OCTREE_NODE;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.modwright.geometry.IntList;
import org.modwright.level.TooLargeException;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Leaves;
import org.modwright.level.akev.Parts;
import org.modwright.level.akev.Surroundings;
import org.modwright.level.akev.Table;
import org.modwright.level.rules.WorldRules;
import org.modwright.oni.model.environment.EnvironmentFactory;
import org.modwright.oni.model.environment.Octree;

/** Numbers the cells of an octree, and works out what lies across each face of each leaf. */
final class OctreePacker {
    private final List<Branch> branches = new ArrayList<>();

    /** The eight children of each node. */
    private final int[] nodes;

    private final Table leaves;
    private final IntList faceTrees = new IntList();
    private final IntList roomLists = new IntList();
    private final Map<IntBuffer, Integer> roomRuns = new HashMap<>();
    private final int[] quadLists;

    /** For each room, the run that has it alone, or 0. Most leaves are in one room. */
    private final int[] loneRuns;

    private OctreePacker(Branch root, int roomCount) {
        loneRuns = new int[roomCount];
        IntList children = new IntList();
        int leafCount = 0;
        int entries = 0;
        branches.add(root);
        for (int node = 0; node < branches.size(); node++) {
            Branch branch = branches.get(node);
            for (int part = 0; part < 8; part++) {
                Branch child = branch.branches()[part];
                children.add(child == null ? Leaves.asChild(leafCount++) : branches.size());
                entries += branch.quads()[part].length;
                if (child != null) {
                    branches.add(child);
                }
            }
        }
        nodes = children.toArray();
        leaves = Table.empty(OCTREE_LEAF, leafCount);
        quadLists = new int[entries];
    }

    static Octree pack(Branch root, int roomCount) throws TooLargeException {
        OctreePacker packer = new OctreePacker(root, roomCount);
        Surroundings.visitLeaves(packer.nodes, packer::link);
        packer.listQuads();
        Octree octree = EnvironmentFactory.eINSTANCE.createOctree();
        octree.setQuadLists(Parts.indices(packer.quadLists));
        octree.setRoomLists(Parts.indices(packer.listRooms()));
        octree.setNodes(Table.of(OCTREE_NODE, packer.nodes).link());
        octree.setLeaves(packer.leaves.link());
        octree.setFaceTrees(Table.of(FACE_TREE_NODE, packer.faceTrees.toArray()).link());
        return octree;
    }

    private void link(int leaf, int cube, int[] across) {
        leaves.set(leaf, Columns.CUBE, cube);
        for (int face = 0; face < across.length; face++) {
            leaves.set(
                    leaf,
                    Columns.NEIGHBOURS + face,
                    Leaves.isLeaf(across[face]) ? across[face] : faceTreeOf(across[face], face));
        }
    }

    private int faceTreeOf(int node, int face) {
        int start = faceTrees.size();
        for (int quarter = 0; quarter < 4; quarter++) {
            faceTrees.add(0);
        }
        for (int quarter = 0; quarter < 4; quarter++) {
            int child = nodes[8 * node + Leaves.childFacing(face, quarter)];
            faceTrees.set(start + quarter, Leaves.isLeaf(child) ? child : faceTreeOf(child, face));
        }
        return start / 4;
    }

    private void listQuads() {
        for (int at = 0, size = 0; at < nodes.length; at++) {
            int[] quads = branches.get(at / 8).quads()[at % 8];
            if (quads.length > 0) {
                leaves.set(Leaves.indexOf(nodes[at]), Columns.QUAD_RUN, Leaves.quadRun(size, quads.length));
                System.arraycopy(quads, 0, quadLists, size, quads.length);
                size += quads.length;
            }
        }
    }

    /** Equal lists are stored once. If that is not enough, leaves take the list of a node above them, which holds theirs. */
    private int[] listRooms() throws TooLargeException {
        for (int shared = 0; shared <= Leaves.MOST_ROOMS; shared = 2 * shared + 1) {
            roomLists.clear();
            roomRuns.clear();
            Arrays.fill(loneRuns, 0);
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
        for (int part = 0; part < 8; part++) {
            int[] own = branches.get(node).rooms()[part];
            int[] rooms = inherited.length > 0 && own.length > 0 ? inherited : own;
            int child = nodes[8 * node + part];
            if (Leaves.isLeaf(child)) {
                leaves.set(Leaves.indexOf(child), Columns.ROOM_RUN, rooms.length == 0 ? 0 : runOf(rooms));
            } else {
                listRooms(child, shared, rooms.length <= shared ? rooms : inherited);
            }
        }
    }

    private int runOf(int[] rooms) {
        if (rooms.length > 1) {
            return roomRuns.computeIfAbsent(IntBuffer.wrap(rooms), fresh -> newRun(rooms));
        }
        if (loneRuns[rooms[0]] == 0) {
            loneRuns[rooms[0]] = newRun(rooms);
        }
        return loneRuns[rooms[0]];
    }

    private int newRun(int[] rooms) {
        roomLists.addAll(rooms);
        return Leaves.roomRun(roomLists.size() - rooms.length, rooms.length);
    }
}
