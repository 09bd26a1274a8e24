package org.modwright.level.rules;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.DOOR_FRAME_ARRAY__FRAMES;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ENVIRONMENT__QUAD_COLLISION;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ENVIRONMENT__QUAD_SOURCES;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ENVIRONMENT__QUAD_TEXTURES;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ENVIRONMENT__SCRIPT_QUAD_IDS;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_ARRAY__ROOMS;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Rule;
import org.modwright.core.text.Wording;
import org.modwright.geometry.IntList;
import org.modwright.level.Phases;
import org.modwright.level.Work;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Leaves;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.akev.Table;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.environment.DoorFrameArray;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.QuadSourceArray;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.MeshPackage;
import org.modwright.oni.model.mesh.TexCoordArray;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** Whether all parts are there, every index leads somewhere and every tree ends, so that other rules can follow them. */
final class IndexCheck {
    private static final int NONE = -1;

    private final StoredWorld world;
    private final Environment environment;
    private final Breaches breaches;

    IndexCheck(StoredWorld world, Breaches breaches) {
        this.world = world;
        this.breaches = breaches;
        environment = world.environment;
    }

    boolean passes() {
        if (!hasParts(environment) || !hasParts(world.octree)) {
            return false;
        }
        checkLengths();
        together(List.of(IndexCheck::checkQuads, IndexCheck::checkOctree, IndexCheck::checkRooms));
        if (breaches.isEmpty()) {
            checkEnds(world.nodes, 0, 8);
            checkEnds(world.faceTrees, 0, 4);
            checkEnds(world.transparency, Columns.BELOW, 2);
            checkEnds(world.roomTrees, Columns.BACK, 2);
        }
        return breaches.isEmpty();
    }

    /** Each on a core of its own, with their breaches in this order. */
    private void together(List<Consumer<IndexCheck>> checks) {
        Work.onAllCores(Phases.NONE)
                .map(checks.size(), index -> {
                    IndexCheck own = new IndexCheck(world, new Breaches());
                    checks.get(index).accept(own);
                    return own.breaches;
                })
                .forEach(breaches::addAll);
    }

    /** A link that dangles or leads to the wrong template has a rule of its own, and one by name is not followed. */
    private boolean hasParts(Instance owner) {
        boolean hasAll = true;
        for (FieldLayout field : StructLayout.of(owner).fields()) {
            if (owner.eGet(field.feature()) instanceof Link link
                    && !field.feature().equals(ENVIRONMENT__QUAD_SOURCES)) {
                if (link.isNone()) {
                    whole(
                            WorldRules.MISSING_PART,
                            owner,
                            field.feature(),
                            "the link to the " + field.linkTag() + " is empty");
                }
                hasAll &= link.target(Instance.class)
                        .filter(part -> StructLayout.of(part).tag().equals(field.linkTag()))
                        .isPresent();
            }
        }
        return hasAll;
    }

    private void whole(Rule rule, EObject owner, EStructuralFeature field, String message) {
        breaches.add(rule, owner, field, Origins.WHOLE, () -> message);
    }

    private void checkLengths() {
        int quads = world.quads.count();
        checkLength(ENVIRONMENT__QUAD_TEXTURES, world.quadTextures.count(), quads);
        checkLength(ENVIRONMENT__QUAD_COLLISION, world.collision.count(), quads);
        environment
                .getQuadSources()
                .target(QuadSourceArray.class)
                .filter(sources -> !sources.getQuads().isEmpty())
                .ifPresent(sources -> checkLength(
                        ENVIRONMENT__QUAD_SOURCES, sources.getQuads().size(), quads));
        checkLength(
                ENVIRONMENT__SCRIPT_QUAD_IDS,
                world.indicesAt(environment.getScriptQuadIds()).length,
                world.indicesAt(environment.getScriptQuads()).length);
        for (Table table : List.of(world.nodes, world.leaves)) {
            if (table.count() == 0) {
                whole(
                        WorldRules.MISSING_PART,
                        table.part(),
                        table.list(),
                        "the octree has no " + table.list().getName());
            }
        }
    }

    private void checkLength(EStructuralFeature link, int length, int quads) {
        if (length != quads) {
            String message = "this list has " + Wording.count(length, "item") + " for " + Wording.count(quads, "quad");
            whole(WorldRules.LENGTHS_DIFFER, environment, link, message);
        }
    }

    private void checkQuads() {
        int quads = world.quads.count();
        int uvs = environment
                        .getTextureCoordinates()
                        .target(TexCoordArray.class)
                        .orElseThrow()
                        .getTexCoords()
                        .length
                / 2;
        checkCells(world.quads, Columns.POINTS, 4, 0, "point", world.points.length / 3);
        checkCells(world.quads, Columns.UVS, 4, 0, "UV", uvs);
        checkPlanes(world.collision, Columns.PLANE);
        checkCells(world.transparency, Columns.SORTED_QUAD, 1, 0, "quad", quads);
        checkCells(world.transparency, Columns.BELOW, 2, NONE, "node", world.transparency.count());
        checkList(environment.getScriptQuads(), "quad", quads);
        DoorFrameArray frames =
                environment.getDoorFrames().target(DoorFrameArray.class).orElseThrow();
        for (int frame = 0; frame < frames.getFrames().size(); frame++) {
            int quad = frames.getFrames().get(frame).getQuad();
            if (!world.quads.has(quad)) {
                beyond(frames, DOOR_FRAME_ARRAY__FRAMES, frame, "quad " + quad, quads);
            }
        }
    }

    private void checkOctree() {
        checkChildren(world.nodes, 0, 8, world.nodes, false);
        checkChildren(world.faceTrees, 0, 4, world.faceTrees, false);
        checkChildren(world.leaves, Columns.NEIGHBOURS, 6, world.faceTrees, true);
        checkList(world.octree.getQuadLists(), "quad", world.quads.count());
        checkList(world.octree.getRoomLists(), "room", world.rooms.size());
        Table leaves = world.leaves;
        for (int leaf = 0; leaf < leaves.count(); leaf++) {
            int quads = leaves.get(leaf, Columns.QUAD_RUN);
            int rooms = leaves.get(leaf, Columns.ROOM_RUN);
            int firstQuad = Leaves.quadStart(quads);
            int firstRoom = Leaves.roomStart(rooms);
            checkRun(
                    leaves.part(),
                    leaves.list(),
                    leaf,
                    firstQuad,
                    firstQuad + Leaves.quadCount(quads),
                    world.quadLists.length);
            checkRun(
                    leaves.part(),
                    leaves.list(),
                    leaf,
                    firstRoom,
                    firstRoom + Leaves.roomCount(rooms),
                    world.roomLists.length);
        }
    }

    private void checkRooms() {
        checkPlanes(world.roomTrees, Columns.ROOM_PLANE);
        checkCells(world.roomTrees, Columns.BACK, 2, NONE, "node", world.roomTrees.count());
        checkCells(world.neighbours, Columns.NEIGHBOUR_ROOM, 1, 0, "room", world.rooms.size());
        checkCells(world.neighbours, Columns.PORTAL, 1, 0, "quad", world.quads.count());
        Table sides = world.sides;
        for (int side = 0; side < sides.count(); side++) {
            int first = sides.get(side, Columns.FIRST_NEIGHBOUR);
            checkRun(
                    sides.part(),
                    sides.list(),
                    side,
                    first,
                    sides.get(side, Columns.END_NEIGHBOUR),
                    world.neighbours.count());
        }
        for (int index = 0; index < world.rooms.size(); index++) {
            Room room = world.rooms.get(index);
            checkRun(
                    room.eContainer(), ROOM_ARRAY__ROOMS, index, room.getFirstSide(), room.getEndSide(), sides.count());
            if (!world.roomTrees.has(room.getTree())) {
                beyond(room.eContainer(), ROOM_ARRAY__ROOMS, index, "node " + room.getTree(), world.roomTrees.count());
            }
        }
    }

    private void checkCells(Table table, int column, int width, int least, String noun, int count) {
        for (int row = 0; row < table.count(); row++) {
            for (int at = column; at < column + width; at++) {
                int index = table.get(row, at);
                if (index < least || index >= count) {
                    beyond(table.part(), table.list(), row, noun + " " + index, count);
                }
            }
        }
    }

    private void checkPlanes(Table table, int column) {
        for (int row = 0; row < table.count(); row++) {
            int plane = table.get(row, column);
            if (!world.hasPlane(plane)) {
                beyond(
                        table.part(),
                        table.list(),
                        row,
                        "plane " + (plane & Integer.MAX_VALUE),
                        world.planes.length / 4);
            }
        }
    }

    private void checkChildren(Table table, int column, int width, Table nodes, boolean allowsEdge) {
        for (int row = 0; row < table.count(); row++) {
            for (int at = column; at < column + width; at++) {
                int child = table.get(row, at);
                int count = (Leaves.isLeaf(child) ? world.leaves : nodes).count();
                if (Leaves.indexOf(child) >= count && !(allowsEdge && child == Leaves.EDGE)) {
                    String noun = Leaves.isLeaf(child) ? "leaf " : "node ";
                    beyond(table.part(), table.list(), row, noun + Leaves.indexOf(child), count);
                }
            }
        }
    }

    private void checkList(Link link, String noun, int count) {
        IndexArray list = link.target(IndexArray.class).orElseThrow();
        int[] indices = list.getIndices();
        for (int at = 0; at < indices.length; at++) {
            if (indices[at] < 0 || indices[at] >= count) {
                beyond(list, MeshPackage.Literals.INDEX_ARRAY__INDICES, at, noun + " " + indices[at], count);
            }
        }
    }

    private void checkRun(EObject owner, EStructuralFeature list, int row, int start, int end, int length) {
        if (start != end && (start < 0 || start > end || end > length)) {
            beyond(owner, list, row, "a run from " + start + " up to " + end, length);
        }
    }

    private void beyond(EObject owner, EStructuralFeature list, int row, String what, int count) {
        breaches.add(
                WorldRules.BAD_INDEX,
                owner,
                list,
                row,
                () -> nameOf(owner, row) + " names " + what + ", but that list has " + Wording.count(count, "item"));
    }

    private static String nameOf(EObject owner, int row) {
        return "item " + row + " of the " + StructLayout.of(owner).tag();
    }

    /** Depth first, without recursion. A negative child is no node. */
    private void checkEnds(Table tree, int column, int width) {
        // For each node, the number of children that have been entered.
        byte[] progress = new byte[tree.count()];
        boolean[] isOnPath = new boolean[tree.count()];
        IntList path = new IntList();
        for (int root = 0; root < tree.count(); root++) {
            path.add(root);
            while (!path.isEmpty()) {
                int node = path.get(path.size() - 1);
                isOnPath[node] = progress[node] < width;
                int child = isOnPath[node] ? tree.get(node, column + progress[node]++) : NONE;
                if (!isOnPath[node]) {
                    path.removeLast();
                } else if (child >= 0 && isOnPath[child]) {
                    breaches.add(
                            WorldRules.TREE_LOOP,
                            tree,
                            node,
                            () -> nameOf(tree.part(), node) + " leads back to node " + child + ", which is above it");
                } else if (child >= 0) {
                    path.add(child);
                }
            }
        }
    }
}
