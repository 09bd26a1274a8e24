package org.modwright.level.akev;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.FACE_TREE_NODE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.OCTREE_LEAF;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.OCTREE_NODE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD_COLLISION;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD_TEXTURE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_NEIGHBOUR;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_SIDE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.TRANSPARENCY_NODE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.eclipse.emf.ecore.EClass;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.IntList;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.EnvironmentFactory;
import org.modwright.oni.model.environment.Octree;
import org.modwright.oni.model.environment.PlaneArray;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomArray;
import org.modwright.oni.model.environment.RoomFlag;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** The lists of any AKEV, where they lie. One that cannot be found is empty, and no index has been checked. */
public final class StoredWorld {
    public final Environment environment;
    public final Octree octree;
    public final float[] points;
    public final float[] planes;
    public final Table quads;
    public final Table quadTextures;
    public final Table collision;
    public final Table transparency;
    public final Table nodes;
    public final Table leaves;
    public final Table faceTrees;
    public final int[] quadLists;
    public final int[] roomLists;
    public final List<Room> rooms;
    public final Table roomTrees;
    public final Table sides;
    public final Table neighbours;

    private final LinkTargets targets;

    public StoredWorld(Environment environment, LinkTargets targets) {
        this.environment = environment;
        this.targets = targets;
        octree = targets.find(environment.getOctree(), Octree.class)
                .orElseGet(() -> StructLayout.blank(EnvironmentFactory.eINSTANCE.createOctree()));
        points = targets.find(environment.getPoints(), PointArray.class)
                .map(PointArray::getPositions)
                .orElse(new float[0]);
        planes = targets.find(environment.getPlanes(), PlaneArray.class)
                .map(PlaneArray::getPlanes)
                .orElse(new float[0]);
        quads = tableAt(environment.getQuads(), QUAD);
        quadTextures = tableAt(environment.getQuadTextures(), QUAD_TEXTURE);
        collision = tableAt(environment.getQuadCollision(), QUAD_COLLISION);
        transparency = tableAt(environment.getTransparencyTree(), TRANSPARENCY_NODE);
        nodes = tableAt(octree.getNodes(), OCTREE_NODE);
        leaves = tableAt(octree.getLeaves(), OCTREE_LEAF);
        faceTrees = tableAt(octree.getFaceTrees(), FACE_TREE_NODE);
        quadLists = indicesAt(octree.getQuadLists());
        roomLists = indicesAt(octree.getRoomLists());
        rooms = targets.find(environment.getRooms(), RoomArray.class)
                .<List<Room>>map(RoomArray::getRooms)
                .orElse(List.of());
        roomTrees = tableAt(environment.getRoomTrees(), ROOM_TREE_NODE);
        sides = tableAt(environment.getRoomSides(), ROOM_SIDE);
        neighbours = tableAt(environment.getRoomNeighbours(), ROOM_NEIGHBOUR);
    }

    private Table tableAt(Link link, EClass row) {
        return targets.find(link, Instance.class)
                .filter(Parts.listOf(row).getEContainingClass()::isInstance)
                .map(part -> Table.in(part, row))
                .orElseGet(() -> Table.empty(row, 0));
    }

    public int[] indicesAt(Link link) {
        return targets.find(link, IndexArray.class).map(IndexArray::getIndices).orElse(new int[0]);
    }

    /** By the index of the quad; of several, the first. */
    public Map<Integer, Integer> scriptIds() {
        Map<Integer, Integer> scriptIds = new HashMap<>();
        int[] members = indicesAt(environment.getScriptQuads());
        int[] ids = indicesAt(environment.getScriptQuadIds());
        for (int index = 0; index < Math.min(members.length, ids.length); index++) {
            scriptIds.putIfAbsent(members[index], ids[index]);
        }
        return scriptIds;
    }

    public int flags(int quad) {
        return quads.get(quad, Columns.FLAGS);
    }

    public int textureOf(int quad) {
        return quadTextures.get(quad, 0) & Gunk.NO_TEXTURE;
    }

    public boolean hasPlane(int index) {
        return (index & Integer.MAX_VALUE) < planes.length / 4;
    }

    /** The top bit of the index turns it round. */
    public Plane plane(int index) {
        Plane stored = Plane.at(planes, 4 * (index & Integer.MAX_VALUE));
        return index < 0 ? stored.flipped() : stored;
    }

    /** The rows of the neighbours that a room has, as far as they exist. */
    public int[] neighboursOf(Room room) {
        IntList rows = new IntList();
        int lastSide = Math.min(room.getEndSide(), sides.count());
        for (int side = Math.max(0, room.getFirstSide()); side < lastSide && rows.size() < neighbours.count(); side++) {
            int end = Math.min(sides.get(side, Columns.END_NEIGHBOUR), neighbours.count());
            for (int row = Math.max(0, sides.get(side, Columns.FIRST_NEIGHBOUR)); row < end; row++) {
                rows.add(row);
            }
        }
        return rows.toArray();
    }

    /** The leaf of the octree that holds a point. */
    OptionalInt leafAt(Vector point) {
        Cube cube = Cube.WORLD;
        int cell = 0;
        while (nodes.has(cell) && cube.width() > Cube.SMALLEST) {
            int child = cube.childAt(point);
            cell = nodes.get(cell, child);
            cube = cube.child(child);
        }
        return Leaves.isLeaf(cell) && leaves.has(Leaves.indexOf(cell))
                ? OptionalInt.of(Leaves.indexOf(cell))
                : OptionalInt.empty();
    }

    /** The two lowest corners of a portal, between which one passes. None if the quad or a point is missing. */
    public List<Vector> baseOf(int quad) {
        return cornersOf(quad).stream()
                .sorted(Comparator.comparingDouble(Vector::y))
                .limit(2)
                .toList();
    }

    /** None if the quad or a point is missing. */
    List<Vector> cornersOf(int quad) {
        if (!quads.has(quad)) {
            return List.of();
        }
        List<Vector> corners = new ArrayList<>();
        for (int corner = 0; corner < ((flags(quad) & GunkFlag.TRIANGLE_VALUE) == 0 ? 4 : 3); corner++) {
            int point = quads.get(quad, Columns.POINTS + corner);
            if (point < 0 || point >= points.length / 3) {
                return List.of();
            }
            corners.add(Vector.at(points, 3 * point));
        }
        return corners;
    }

    public static Bounds boundsOf(Room room) {
        return new Bounds(
                Vector.of(room.getBoundingBox().getMin()),
                Vector.of(room.getBoundingBox().getMax()));
    }

    public static boolean has(Room room, RoomFlag flag) {
        return (room.getFlags() & flag.getValue()) != 0;
    }
}
