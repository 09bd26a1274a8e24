package org.modwright.level.unpack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.geometry.scene.Scene;
import org.modwright.level.akev.Gunk;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.assembly.Baking;
import org.modwright.level.assembly.Scenery;
import org.modwright.level.world.PolygonList;
import org.modwright.level.world.Surface;
import org.modwright.oni.Copies;
import org.modwright.oni.Library;
import org.modwright.oni.OniFiles;
import org.modwright.oni.derive.Frames;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.environment.RoomHulls;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.environment.DoorFrameArray;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.RoomArray;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.oni.model.placed.DoorData;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.oni.scene.MeshScenes;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** Takes a compiled level apart. What was baked for a placed object is left out, since the object makes it again. */
public final class Unbaking {
    /** Shapes are set side by side, for the eye alone. */
    private static final double SHAPE_SPACING = 60;

    private static final String KEEP_WORLD =
            "To keep the world as it is, convert only the files that you change, and pack them over the level";
    private static final double TOLERANCE = 0.01;
    private static final Matrix UPRIGHT = Matrix.of(1, Scene.FROM_Z_UP, Vector.ZERO);

    private final Level level;
    private final LinkTargets targets;
    private final Baking baking;
    private final Map<Integer, PlacedObject> owners = new LinkedHashMap<>();
    private final SurfaceNodes scenery = new SurfaceNodes();
    private final RoomNodes rooms = new RoomNodes();
    private final Map<String, SurfaceNodes> shapeQuads = new TreeMap<>();
    private final Map<String, PlacedObject> shapeGivers = new HashMap<>();
    private final Map<String, Node> shapes = new TreeMap<>();
    private final Map<Integer, Set<String>> lostScriptIds = new TreeMap<>();

    private Unbaking(Sourced<OniFile> compiled, List<Sourced<OniFile>> collections, Library library) {
        level = (Level) Copies.of(
                        List.of(OniFiles.root(compiled.model())),
                        compiled.origins(),
                        new Origins(compiled.origins().source()))
                .get(0);
        targets = library;
        baking = new Baking(collections, library, Map.of());
        baking.objects().forEach(object -> owners.putIfAbsent(Baking.tagOf(object), object));
    }

    /** The library has the classes of the placed objects, as far as they are at hand */
    public static LevelParts of(
            Sourced<OniFile> compiled,
            Environment world,
            List<Sourced<OniFile>> collections,
            Library library,
            Findings findings) {
        Unbaking parts = new Unbaking(compiled, collections, library);
        parts.readQuads(world);
        parts.readRooms(world);
        parts.level.getObjects().target(ObjectArray.class).ifPresent(parts::removeLeaves);
        parts.level.getParticles().target(ParticleArray.class).ifPresent(parts::removeSparks);
        parts.level.setEnvironment(Link.NONE);
        parts.level.setObjectQuadMap(new Link.Local(StructLayout.blank(LevelFactory.eINSTANCE.createQuadMap())));
        parts.reportLosses(world, compiled.origins().placeOf(OniFiles.root(compiled.model())), findings);
        return new LevelParts(
                OniFiles.of(compiled.model().getName(), OniFiles.reachableFrom(List.of(parts.level))),
                parts.scenery.nodes(),
                parts.rooms.nodes(),
                parts.shapeNodes());
    }

    private void reportLosses(Environment world, Place place, Findings findings) {
        lostScriptIds.forEach((id, types) -> findings.report(
                        ModelRules.DETAIL_LOST,
                        place,
                        "the script id " + id + " is lost from baked objects of " + String.join(", ", types)
                                + ", so env_show and the like no longer reach them")
                .withFix("Model them as scenery, with the custom property 'script'. " + KEEP_WORLD));
        int frames = targets.find(world.getDoorFrames(), DoorFrameArray.class)
                .map(all -> all.getFrames().size())
                .orElse(0);
        if (frames > 0) {
            findings.report(
                            ModelRules.DETAIL_LOST,
                            place,
                            "the table of " + Wording.count(frames, "door frame")
                                    + " is lost, so doors with in_door_frame will do without, as in a level that OniSplit made")
                    .withFix(KEEP_WORLD);
        }
    }

    private void readQuads(Environment world) {
        Map<Integer, Integer> scriptIds = new StoredWorld(world, targets).scriptIds();
        Quads.forEach(world, targets, quad -> {
            int scriptId = scriptIds.getOrDefault(quad.index(), Surface.NO_SCRIPT);
            PlacedObject owner = owners.get(quad.objectTag());
            if ((quad.flags() & Gunk.PORTAL) != 0) {
                rooms.addPortal(quad.corners().stream()
                        .map(MeshBuilder.Corner::position)
                        .toList());
            } else if (owner == null || (quad.flags() & GunkFlag.DOOR_FRAME_VALUE) != 0) {
                scenery.add(
                        nameOf(quad, scriptId), quad.corners(), quad.material().texture(), quad.flags(), scriptId);
            } else {
                lostScriptIds
                        .computeIfAbsent(scriptId, first -> new TreeSet<>())
                        .add(Wording.quote(Baking.classOf(owner).name()));
                addToShape(owner, quad);
            }
        });
        lostScriptIds.remove(Surface.NO_SCRIPT);
    }

    private static String nameOf(Quads.Quad quad, int scriptId) {
        if (scriptId != Surface.NO_SCRIPT) {
            return "script_" + scriptId;
        }
        return (quad.flags() & (GunkFlag.INVISIBLE_VALUE | GunkFlag.DOOR_FRAME_VALUE)) == 0 ? "world" : "invisible";
    }

    /** The first object of a missing class gives its shape. That of a door comes from its leaf. */
    private void addToShape(PlacedObject owner, Quads.Quad quad) {
        String type = Baking.classOf(owner).name();
        if (ObjectKind.of(owner) != ObjectKind.DOOR
                && baking.lacks(type)
                && shapeGivers.computeIfAbsent(type, first -> owner).equals(owner)) {
            Matrix toOwn = Frames.of(owner).inverse();
            shapeQuads
                    .computeIfAbsent(type, first -> new SurfaceNodes())
                    .add(
                            type + "_part",
                            quad.corners().stream()
                                    .map(corner -> new MeshBuilder.Corner(
                                            toOwn.apply(corner.position()),
                                            Vector.ZERO,
                                            corner.u(),
                                            corner.v(),
                                            PolygonList.DEFAULT_LIGHT))
                                    .toList(),
                            quad.material().texture(),
                            quad.flags(),
                            Surface.NO_SCRIPT);
        }
    }

    private void readRooms(Environment world) {
        RoomHulls hulls = new RoomHulls(world, targets);
        targets.find(world.getRooms(), RoomArray.class)
                .ifPresent(all -> all.getRooms().forEach(room -> rooms.addRoom(hulls.floorsOf(room))));
    }

    /** A leaf with particles stays for their sake, without the shape and the place that its door gives it. */
    private void removeLeaves(ObjectArray array) {
        Map<Integer, PlacedObject> doors = new HashMap<>();
        owners.values().forEach(object -> {
            if (ObjectKind.dataOf(object) instanceof DoorData door) {
                doors.putIfAbsent(door.getDoorId(), object);
            }
        });
        List<LevelObject> leaves = array.getObjects().stream()
                .filter(object ->
                        LevelObjects.isDoorLeaf(object) && doors.containsKey(LevelObjects.doorOf(object.getDoorId())))
                .toList();
        Function<LevelObject, PlacedObject> doorOf =
                leaf -> Objects.requireNonNull(doors.get(LevelObjects.doorOf(leaf.getDoorId())));
        leaves.stream()
                .sorted(Comparator.comparing(
                        leaf -> isRepainted(leaf, (DoorData) ObjectKind.dataOf(doorOf.apply(leaf)))))
                .forEach(leaf ->
                        addShapeOf(leaf, Baking.classOf(doorOf.apply(leaf)).name()));
        for (LevelObject leaf : leaves) {
            if (targets.find(leaf.getParticle(), ParticleArray.class)
                    .filter(own -> !own.getParticles().isEmpty())
                    .isEmpty()) {
                array.getObjects().remove(leaf);
            } else {
                leaf.setGeometry(Link.NONE);
                leaf.setTransform(UPRIGHT.toFloats());
            }
        }
    }

    private static boolean isRepainted(LevelObject leaf, DoorData door) {
        return !(leaf.getDoorId() == door.getDoorId() ? door.getTexture1() : door.getTexture2()).isEmpty();
    }

    private void addShapeOf(LevelObject leaf, String type) {
        if (!baking.lacks(type) || shapes.containsKey(type)) {
            return;
        }
        List<Node> parts = targets.find(leaf.getGeometry(), MeshArray.class).stream()
                .flatMap(array -> array.getGeometries().stream())
                .flatMap(link -> targets.find(link, org.modwright.oni.model.mesh.Mesh.class).stream())
                .flatMap(stored -> MeshScenes.of(type + "_part", stored, targets).stream())
                .map(mesh -> Node.named(mesh.name()).withMesh(mesh))
                .toList();
        if (!parts.isEmpty()) {
            Vector scale = Placement.of(Matrix.at(leaf.getTransform(), 0)).scale();
            shapes.put(
                    type,
                    Node.named(type)
                            .withChildren(parts)
                            .withTransform(Matrix.scaling(scale).then(UPRIGHT)));
        }
    }

    private void removeSparks(ParticleArray array) {
        for (Particle spark : baking.particles()) {
            array.getParticles().stream()
                    .filter(particle -> particle.getTag().equals(spark.getTag())
                            && particle.getParticleClass().equals(spark.getParticleClass())
                            && positionOf(particle).minus(positionOf(spark)).length() < TOLERANCE)
                    .findFirst()
                    .ifPresent(array.getParticles()::remove);
        }
    }

    private static Vector positionOf(Particle particle) {
        return Vector.at(particle.getTransform(), Matrix.ORIGIN);
    }

    private List<Node> shapeNodes() {
        shapeQuads.forEach((type, quads) -> shapes.put(type, Node.named(type).withChildren(quads.nodes())));
        List<Node> nodes = new ArrayList<>();
        shapes.forEach((type, node) -> nodes.add(node.withProperty(Scenery.SHAPE_PROPERTY, type)
                .withTransform(
                        node.transform().then(Matrix.translation(Vector.X.times(SHAPE_SPACING * nodes.size()))))));
        return nodes;
    }
}
