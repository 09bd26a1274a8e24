package org.modwright.project.level;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.OCTREE_LEAF;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.OCTREE_LEAF__QUAD_RUN;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.OCTREE_LEAF__ROOM_RUN;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.bsl.Script;
import org.modwright.bsl.check.ScriptBudget;
import org.modwright.bsl.syntax.LoadRules;
import org.modwright.level.akev.Gunk;
import org.modwright.level.akev.Leaves;
import org.modwright.level.akev.Tile;
import org.modwright.level.rooms.RoomPlan;
import org.modwright.oni.Engine;
import org.modwright.oni.Limits;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.environment.Rows;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.forms.PatrolPoints;
import org.modwright.oni.model.ai.NeutralData;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.Octree;
import org.modwright.oni.model.environment.OctreeLeafArray;
import org.modwright.oni.model.environment.RoomTreeArray;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.melee.MeleeData;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.mesh.VectorArray;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureArray;
import org.modwright.oni.rules.CastRules;
import org.modwright.oni.rules.FixtureRules;
import org.modwright.oni.rules.VolumeOverlap;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.schema.layout.Link;

/** Counts what a level has of each thing that the game limits. */
final class Survey {
    private final WholeLevel level;
    private final List<Budget.Line> lines = new ArrayList<>();

    private Survey(WholeLevel level) {
        this.level = level;
    }

    static List<Budget.Line> of(WholeLevel level, Optional<Terrain> terrain, List<Script> scripts, Engine target) {
        Survey survey = new Survey(level);
        survey.countPlaced();
        level.part(Level::getObjects, ObjectArray.class).ifPresent(array -> survey.countMoving());
        level.part(Level::getCorpses, CorpseArray.class)
                .ifPresent(array -> survey.add(
                        "fixed-corpses",
                        "Fixed corpses",
                        array.getFixedCount(),
                        Math.max(0, array.getCorpses().size() - 1)));
        terrain.ifPresent(survey::countRooms);
        level.environment().ifPresent(survey::countWorld);
        survey.countTextures(target);
        if (!scripts.isEmpty()) {
            survey.add("script-text", "Bytes of script words", ScriptBudget.textBytes(scripts), ScriptBudget.MOST_TEXT);
            survey.add(
                    "script-tokens",
                    "Tokens of the longest script",
                    ScriptBudget.mostTokens(scripts),
                    LoadRules.MOST_TOKENS);
        }
        return List.copyOf(survey.lines);
    }

    private void countPlaced() {
        add(
                ObjectKind.CHAR,
                "characters",
                "Characters at the start",
                CastRules.presentAtStart(level).size(),
                Limits.CHARACTERS);
        add(
                ObjectKind.WEAP,
                "weapons",
                "Weapons at the start",
                CastRules.weaponsAtStart(level).size(),
                Limits.WEAPONS);
        add(
                ObjectKind.PWRU,
                "power-ups",
                "Power-ups",
                level.objects(ObjectKind.PWRU).size(),
                Limits.POWER_UPS);
        add(
                ObjectKind.CONS,
                "consoles",
                "Consoles",
                level.objects(ObjectKind.CONS).size(),
                Limits.CONSOLES);
        add(
                ObjectKind.DOOR,
                "open-door-leaves",
                "Door leaves open at the start",
                FixtureRules.leavesOpenAtStart(level).size(),
                Limits.LIVE_OBJECTS);
        add(
                ObjectKind.PATR,
                "patrol-points",
                "Points of the longest patrol",
                most(level.data(ObjectKind.PATR, PatrolPathData.class), PatrolPoints::countOf),
                Limits.PATROL_POINTS);
        add(
                ObjectKind.NEUT,
                "talk-lines",
                "Lines of the longest talk",
                most(
                        level.data(ObjectKind.NEUT, NeutralData.class),
                        talk -> talk.getDialogLines().size()),
                Limits.TALK_LINES);
        add(
                ObjectKind.MELE,
                "melee-techniques",
                "Melee techniques of one kind",
                most(
                        level.data(ObjectKind.MELE, MeleeData.class),
                        profile -> most(
                                List.of(profile.getAttacks(), profile.getEvades(), profile.getManeuvers()),
                                List::size)),
                Limits.MELEE_TECHNIQUES);
        add(
                ObjectKind.TRGV,
                "overlapping-volumes",
                "Trigger volumes at one point",
                VolumeOverlap.deepestOf(level.objects(ObjectKind.TRGV)).size(),
                Limits.VOLUMES_AT_A_POINT);
    }

    private void countMoving() {
        Collection<List<LevelObject>> groups = level.movingObjects().stream()
                .filter(LevelObjects::hasScriptId)
                .collect(Collectors.groupingBy(LevelObject::getScriptId))
                .values();
        add("objects-of-one-id", "Moving objects of one script id", most(groups, List::size), Limits.LIVE_OBJECTS);
        add(
                "object-meshes",
                "Meshes of one object",
                most(meshLists(), list -> list.getGeometries().size()),
                Limits.MESHES_OF_AN_OBJECT);
        add(
                "mesh-points",
                "Points of one mesh",
                most(
                        meshes(),
                        mesh -> level.find(mesh.getPoints(), PointArray.class)
                                .map(points -> points.getPositions().length / 3)
                                .orElse(0)),
                Limits.MESH_POINTS);
        add(
                "mesh-faces",
                "Face normals of one mesh",
                most(
                        meshes(),
                        mesh -> level.find(mesh.getFaceNormals(), VectorArray.class)
                                .map(normals -> normals.getNormals().length / 3)
                                .orElse(0)),
                Limits.MESH_FACES);
    }

    private List<MeshArray> meshLists() {
        return level.movingObjects().stream()
                .flatMap(object -> level.find(object.getGeometry(), MeshArray.class).stream())
                .toList();
    }

    private List<Mesh> meshes() {
        return meshLists().stream()
                .flatMap(list -> list.getGeometries().stream())
                .flatMap(link -> level.find(link, Mesh.class).stream())
                .toList();
    }

    private void countRooms(Terrain terrain) {
        add("room-quads", "Drawn quads in one room", terrain.drawn().quads(), Limits.VISIBLE_QUADS);
        add(
                "room-transparent-quads",
                "Transparent quads in one room",
                terrain.transparent().quads(),
                Limits.VISIBLE_TRANSPARENT_QUADS);
        add(
                "grid-side",
                "Tiles along a path grid",
                most(terrain.rooms(), room -> Math.max(room.getGridXTiles(), room.getGridZTiles())),
                Tile.MOST_A_SIDE);
    }

    private void countWorld(Environment world) {
        level.find(world.getPoints(), PointArray.class).ifPresent(points -> {
            double reach = 0;
            for (float coordinate : points.getPositions()) {
                reach = Math.abs(coordinate) > reach ? Math.abs(coordinate) : reach;
            }
            add("reach", "Units from the origin", (int) Math.ceil(reach), Limits.REACH);
        });
        level.find(world.getRoomTrees(), RoomTreeArray.class)
                .ifPresent(trees -> add(
                        "room-planes",
                        "Planes of all rooms",
                        Rows.of(Optional.of(trees.getNodes()), ROOM_TREE_NODE).count(),
                        RoomPlan.MOST_PLANES));
        level.find(world.getOctree(), Octree.class).ifPresent(this::countOctree);
        level.find(world.getTextures(), TextureArray.class)
                .ifPresent(array -> add(
                        "wall-textures",
                        "Textures of the environment",
                        array.getTextures().size(),
                        Gunk.MOST_TEXTURES));
    }

    private void countOctree(Octree octree) {
        Rows leaves = Rows.of(
                level.find(octree.getLeaves(), OctreeLeafArray.class).map(OctreeLeafArray::getLeaves), OCTREE_LEAF);
        add(
                "leaf-quads",
                "Quads in one octree leaf",
                IntStream.range(0, leaves.count())
                        .map(leaf -> Leaves.quadCount(leaves.integer(leaf, OCTREE_LEAF__QUAD_RUN)))
                        .max()
                        .orElse(0),
                Leaves.MOST_QUADS);
        add(
                "leaf-rooms",
                "Rooms in one octree leaf",
                IntStream.range(0, leaves.count())
                        .map(leaf -> Leaves.roomCount(leaves.integer(leaf, OCTREE_LEAF__ROOM_RUN)))
                        .max()
                        .orElse(0),
                Leaves.MOST_ROOMS);
        level.find(octree.getQuadLists(), IndexArray.class)
                .ifPresent(list -> add(
                        "octree-quads", "Quads listed in the octree", list.getIndices().length, Leaves.QUAD_STARTS));
        level.find(octree.getRoomLists(), IndexArray.class)
                .ifPresent(list -> add(
                        "octree-rooms", "Rooms listed in the octree", list.getIndices().length, Leaves.ROOM_STARTS));
    }

    private void countTextures(Engine target) {
        Stream<Link> ofWalls =
                level.environment().flatMap(world -> level.find(world.getTextures(), TextureArray.class)).stream()
                        .flatMap(array -> array.getTextures().stream());
        List<Texture> textures = Stream.concat(ofWalls, meshes().stream().map(Mesh::getTexture))
                .flatMap(link -> level.find(link, Texture.class).stream())
                .toList();
        if (!textures.isEmpty()) {
            add(
                    "texture-side",
                    "Pixels along a texture",
                    most(textures, texture -> Math.max(texture.getWidth(), texture.getHeight())),
                    target.longestTextureSide());
        }
    }

    private static <T> int most(Collection<T> things, ToIntFunction<T> size) {
        return things.stream().mapToInt(size).max().orElse(0);
    }

    private void add(ObjectKind kind, String id, String label, int used, int limit) {
        if (level.knows(kind)) {
            add(id, label, used, limit);
        }
    }

    private void add(String id, String label, int used, int limit) {
        lines.add(new Budget.Line(id, label, used, limit));
    }
}
