package org.modwright.level.assembly;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Scene;
import org.modwright.level.world.Surface;
import org.modwright.oni.Library;
import org.modwright.oni.OniFiles;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.derive.Frames;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.placed.DoorData;
import org.modwright.oni.model.placed.FurnitureData;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.PlacedDoorFlag;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.texture.PixelFormats;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;

/** What the placed objects add to a level: tagged polygons, the leaves of doors, and the particles of furniture. */
public final class Baking {
    /** The types that have a fixed shape, with the tag of their classes. */
    private static final Map<ObjectKind, String> CLASS_TAGS = new EnumMap<>(Map.of(
            ObjectKind.DOOR,
            "DOOR",
            ObjectKind.FURN,
            "OFGA",
            ObjectKind.CONS,
            "CONS",
            ObjectKind.TURR,
            "TURR",
            ObjectKind.TRIG,
            "TRIG"));

    private static final Matrix HALF_TURN = Matrix.of(1, Rotation.about(Vector.Y, 180), Vector.ZERO);
    private static final int LONGEST_PARTICLE_TAG = 47;

    /** @param texture in place of the class's; or empty */
    record Leaf(int doorId, Matrix transform, List<ClassShapes.Part> parts, String texture, Place place) {}

    record Spark(Particle particle, Place place) {}

    private final List<Sourced<OniFile>> collections;
    private final Map<String, Optional<OniFile>> borrowed = new TreeMap<>();
    private final Map<String, StandIn> standIns;
    private final List<PlacedObject> objects = new ArrayList<>();
    private final Findings findings = new Findings();
    private final Library library;
    private final ClassShapes shapes;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<Spark> sparks = new ArrayList<>();
    private final Set<String> missing = new HashSet<>();

    /** Collections of other types may be among them. */
    public Baking(List<Sourced<OniFile>> all, Library files, Map<String, StandIn> standIns) {
        this.standIns = standIns;
        Map<String, ClassShapes.Shape> given = new HashMap<>();
        standIns.forEach((type, standIn) -> given.put(type, standIn.toShape(findings)));
        collections = bakedAmong(all);
        library = name -> borrowed.computeIfAbsent(name, files::find);
        shapes = new ClassShapes(library, given);
        for (Sourced<OniFile> file : collections) {
            if (OniFiles.root(file.model()) instanceof ObjectCollection collection) {
                collection.getObjects().stream()
                        .filter(object -> CLASS_TAGS.containsKey(ObjectKind.of(object)))
                        .forEach(object -> bake(object, file.origins()));
            }
        }
    }

    /** The full names of the collections that are baked. */
    public static List<String> collectionNames() {
        return CLASS_TAGS.keySet().stream().map(ObjectKind::collectionName).toList();
    }

    /** In one order, whatever that of their sources. */
    private static List<Sourced<OniFile>> bakedAmong(List<Sourced<OniFile>> all) {
        return collectionNames().stream()
                .flatMap(name -> all.stream()
                        .filter(file -> file.model().getName().equals(name))
                        .limit(1))
                .toList();
    }

    /** Whether it would come out the same again. */
    boolean isOf(List<Sourced<OniFile>> all, Library files, Map<String, StandIn> others) {
        return collections.equals(bakedAmong(all))
                && standIns.keySet().equals(others.keySet())
                && others.entrySet().stream()
                        .allMatch(
                                other -> other.getValue().isLike(Objects.requireNonNull(standIns.get(other.getKey()))))
                && borrowed.entrySet().stream()
                        .allMatch(entry -> files.find(entry.getKey()).equals(entry.getValue()));
    }

    /** Those of the types that are baked, with or without a class. */
    public List<PlacedObject> objects() {
        return objects;
    }

    /** Whether the class of this full name, or a part of it, was missed. */
    public boolean lacks(String type) {
        return missing.contains(type);
    }

    /** The classes, with their meshes, animations and textures. */
    public List<OniFile> borrowed() {
        return borrowed.values().stream().flatMap(Optional::stream).toList();
    }

    /** Those that furniture adds to the level. */
    public List<Particle> particles() {
        return sparks.stream().map(Spark::particle).toList();
    }

    /** What marks the quads of an object that is baked. */
    public static int tagOf(PlacedObject object) {
        return BakedKind.pack(
                BakedKind.valueOf(ObjectKind.of(object).word().toUpperCase(Locale.ROOT))
                        .number(),
                BakedKind.idOf(object.getObjectId()));
    }

    public static Link.Named classOf(PlacedObject object) {
        ObjectKind kind = ObjectKind.of(object);
        return new Link.Named(Objects.requireNonNull(CLASS_TAGS.get(kind)), (String)
                ObjectKind.dataOf(object).eGet(classField(kind)));
    }

    private static EStructuralFeature classField(ObjectKind kind) {
        return kind.field("className").orElseThrow().feature();
    }

    Findings findings() {
        return findings;
    }

    List<Piece> pieces() {
        return pieces;
    }

    List<Leaf> leaves() {
        return leaves;
    }

    List<Spark> sparks() {
        return sparks;
    }

    private void bake(PlacedObject object, Origins origins) {
        ObjectKind kind = ObjectKind.of(object);
        ObjectData data = ObjectKind.dataOf(object);
        Link.Named type = classOf(object);
        objects.add(object);
        try {
            ClassShapes.Shape shape = shapes.of(type);
            Surface own = new Surface(
                    "",
                    0,
                    Surface.NO_SCRIPT,
                    tagOf(object),
                    kind.noun() + " " + type.shortName(),
                    origins.placeOf(object));
            Matrix frame = Frames.of(object);
            if (data instanceof DoorData door) {
                bakeDoor(door, shape, frame, own);
                return;
            }
            int flags = GunkFlag.NO_OCCLUSION_VALUE | (kind == ObjectKind.FURN ? GunkFlag.FURNITURE_VALUE : 0);
            shape.parts()
                    .forEach(part ->
                            add(part, Matrix.scaling(shape.scale()).then(frame), "", part.flags() | flags, own));
            if (data instanceof FurnitureData furniture) {
                shape.particles().forEach(particle -> addSpark(particle, furniture.getParticle(), frame, own.place()));
            }
        } catch (ClassShapes.MissingPartException e) {
            if (missing.add(type.name())) {
                String name = String.valueOf(e.getMessage());
                findings.report(
                                AssemblyRules.MISSING_CLASS,
                                origins.placeOf(data, classField(kind), Origins.WHOLE),
                                "this " + kind.noun() + " cannot be baked into the world, since " + Wording.quote(name)
                                        + (name.equals(type.name()) ? "" : ", which its class needs,")
                                        + " is not found")
                        .withFix("Put it into the mod or the shared folder, or name the game with --game");
            }
        }
    }

    /** A class has its leaf with z up, around any point. It is stood up, and raised until it stands on the door's position. */
    private void bakeDoor(DoorData door, ClassShapes.Shape shape, Matrix frame, Surface own) {
        Matrix upright = Matrix.scaling(shape.scale()).then(Matrix.of(1, Scene.FROM_Z_UP, Vector.ZERO));
        Bounds box = Bounds.around(Stream.concat(
                        Stream.of(Vector.ZERO),
                        shape.parts().stream()
                                .flatMap(part -> Bounds.points(part.mesh().positions(), 0, 3).stream())
                                .map(upright::apply))
                .toList());
        boolean isDouble = (door.getFlags() & PlacedDoorFlag.DOUBLE_DOOR_VALUE) != 0;
        boolean isMirrored = (door.getFlags() & PlacedDoorFlag.MIRROR_VALUE) != 0;
        double shift = isDouble ? (box.max().x() - box.min().x()) / 2 : 0;
        for (boolean isFirst : isDouble ? List.of(true, false) : List.of(true)) {
            Matrix stand = Matrix.translation(Vector.X.times(isFirst ? shift : -shift))
                    .then(frame)
                    .then(Matrix.translation(Vector.Y.times(-box.min().y())));
            Matrix turn = isMirrored == isFirst ? HALF_TURN : Matrix.IDENTITY;
            String texture = isFirst ? door.getTexture1() : door.getTexture2();
            // The game stands a live leaf up after its animation, so there the half turn comes first.
            leaves.add(new Leaf(
                    door.getDoorId() | (isFirst ? 0 : LevelObjects.SECOND_LEAF),
                    turn.then(upright).then(stand),
                    shape.parts(),
                    texture,
                    own.place()));
            shape.parts()
                    .forEach(part -> add(
                            part,
                            upright.then(turn).then(stand),
                            texture,
                            GunkFlag.NO_COLLISION_VALUE | GunkFlag.NO_DECALS_VALUE,
                            own));
        }
    }

    private void add(ClassShapes.Part part, Matrix toWorld, String otherTexture, int flags, Surface own) {
        String texture = otherTexture.isEmpty() ? part.mesh().material(0).texture() : otherTexture;
        boolean isBlended = library.find(new Link.Named("TXMP", texture), Texture.class)
                .filter(found -> PixelFormats.hasAlpha(found.getFormat()))
                .isPresent();
        Surface surface = new Surface(
                texture,
                flags | (isBlended ? MarkerTextures.SEE_THROUGH : 0),
                own.scriptId(),
                own.objectTag(),
                own.name(),
                own.place());
        pieces.add(new Piece(Piece.Role.PAIRED, part.mesh(), toWorld, List.of(Optional.of(surface))));
    }

    /** The game does not start the particles of baked furniture, so the level gets them. */
    private void addSpark(Particle ofClass, String prefix, Matrix frame, Place place) {
        Particle particle = EcoreUtil.copy(ofClass);
        particle.setTag(ByteText.cut(prefix + "_" + ofClass.getTag(), LONGEST_PARTICLE_TAG));
        particle.setTransform(Matrix.at(ofClass.getTransform(), 0).then(frame).toFloats());
        sparks.add(new Spark(particle, place));
    }
}
