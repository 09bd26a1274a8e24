package org.modwright.project.picture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Markers;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.geometry.scene.Scene;
import org.modwright.oni.OniFiles;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.derive.Frames;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.fixture.DoorClass;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.placed.DoorData;
import org.modwright.oni.model.placed.FlagData;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.PlacedDoor;
import org.modwright.oni.model.placed.PlacedFlag;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.model.placed.SoundBox;
import org.modwright.oni.model.placed.SoundData;
import org.modwright.oni.model.placed.SoundSphere;
import org.modwright.oni.model.placed.TriggerVolumeData;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;

/** The objects of a level's collections. */
final class PlacedStaging {
    private static final int CHARACTER = 0xFF70D070;
    private static final int DOOR = 0xFFFF9040;
    private static final int PICKUP = 0xFF40E0D0;
    private static final int VOLUME = 0xFFC080FF;
    private static final int SOUND = 0xFF6090FF;
    private static final Bounds FIGURE = new Bounds(new Vector(-2.5, 0, -1.5), new Vector(2.5, 18, 1.5));

    private static final Matrix HEAD_OVER_HEELS = Matrix.scaling(new Vector(1, -1, -1));

    private final Stage stage;
    private final Map<Integer, Prop> byTag = new HashMap<>();
    private final Map<Integer, PlacedDoor> doors = new HashMap<>();
    private final Map<Integer, Vector> flags = new HashMap<>();

    PlacedStaging(Stage stage) {
        this.stage = stage;
    }

    /** Those under the names that the game loads, and the picture's subject whatever it is called. */
    void add() {
        List<Sourced<OniFile>> files = Stream.concat(
                        Stream.of(ObjectKind.values()).flatMap(kind -> stage.file(kind.collectionName()).stream()),
                        Stream.of(stage.subject()))
                .distinct()
                .toList();
        List<Sourced<PlacedObject>> objects = new ArrayList<>();
        for (Sourced<OniFile> file : files) {
            if (OniFiles.root(file.model()) instanceof ObjectCollection collection) {
                collection.getObjects().forEach(object -> objects.add(new Sourced<>(object, file.origins())));
            }
        }
        for (Sourced<PlacedObject> object : objects) {
            if (object.model() instanceof PlacedFlag flag) {
                flags.putIfAbsent(
                        flag.getData().getFlagId(), Vector.of(flag.getHeader().getPosition()));
            }
        }
        objects.forEach(object -> add(object.model(), object.origins()));
    }

    /** The object that an environment's quads name. */
    Optional<Prop> withTag(int tag) {
        return Optional.ofNullable(byTag.get(tag));
    }

    /**
     * Where the mesh of a leaf, which has z up, is seen while its door is shut. The transform of a turned leaf stands it on its
     * head, in Bungie's levels too; but that places it only while it moves, and its baked quads are upright.
     */
    Matrix shutLeaf(int doorId, Matrix transform) {
        Optional<PlacedDoor> door = Optional.ofNullable(doors.get(doorId));
        Vector up = door.map(found -> Frames.of(found).y()).orElse(Vector.Y);
        return scaleOf(door).then(transform.z().dot(up) < 0 ? HEAD_OVER_HEELS.then(transform) : transform);
    }

    /** A door's mesh gets its size from the animation of its class. */
    private Matrix scaleOf(Optional<PlacedDoor> door) {
        return door.map(found -> new Link.Named("DOOR", found.getData().getClassName()))
                .flatMap(link -> stage.targets().find(link, DoorClass.class))
                .flatMap(type -> stage.targets().find(type.getAnimation(), ObjectAnimation.class))
                .map(animation -> Matrix.scaling(
                        Placement.of(Matrix.at(animation.getBaseTransform(), 0)).scale()))
                .orElse(Matrix.IDENTITY);
    }

    private void add(PlacedObject object, Origins origins) {
        ObjectKind kind = ObjectKind.of(object);
        ObjectData data = ObjectKind.dataOf(object);
        Matrix frame = Frames.of(object);
        String type = text(data, "className");
        Function<Layer, Item> item = layer -> new Item(
                labelOf(kind, data),
                layer,
                Stage.placeOf(object, origins),
                object,
                frame,
                Matrix.IDENTITY,
                kind != ObjectKind.PATR);
        switch (kind) {
            case FURN -> bake(BakedKind.FURNITURE, object, addModel(item.apply(Layer.OBJECTS), "OFGA", type));
            case CONS -> bake(BakedKind.CONSOLE, object, addModel(item.apply(Layer.OBJECTS), "CONS", type));
            case TRIG -> bake(BakedKind.TRIGGER, object, addModel(item.apply(Layer.OBJECTS), "TRIG", type));
            case TURR -> bake(BakedKind.TURRET, object, addModel(item.apply(Layer.OBJECTS), "TURR", type));
            case WEAP -> addModel(item.apply(Layer.OBJECTS), "ONWC", type);
            case PWRU -> stage.addMarker(item.apply(Layer.OBJECTS), List.of(Markers.diamond(frame, 2, PICKUP)));
            case DOOR -> {
                doors.putIfAbsent(((DoorData) data).getDoorId(), (PlacedDoor) object);
                bake(
                        BakedKind.DOOR,
                        object,
                        stage.addMarker(item.apply(Layer.DOORS), List.of(Markers.arrowhead(frame, 8, DOOR))));
            }
            case CHAR -> addCharacter(item.apply(Layer.CHARACTERS), type);
            case FLAG ->
                stage.addMarker(
                        item.apply(Layer.FLAGS), Markers.flag(frame, 10, ((FlagData) data).getColor() | Image.OPAQUE));
            case PART -> stage.addMarker(item.apply(Layer.PARTICLES), LevelStaging.particleMarker(frame));
            case PATR ->
                stage.add(Prop.still(
                        item.apply(Layer.PATROL_PATHS),
                        Optional.empty(),
                        PatrolLines.of((PatrolPathData) data, flags)));
            case TRGV -> {
                Bounds box = new Bounds(Vector.ZERO, Vector.of(((TriggerVolumeData) data).getSize()));
                stage.addMarker(
                        item.apply(Layer.VOLUMES),
                        List.of(Markers.diamond(frame, 1.5, VOLUME), Markers.outline(frame, box, VOLUME)));
            }
            case SNDG -> stage.addMarker(item.apply(Layer.VOLUMES), soundMarker((SoundData) data, frame));
            case CMBT, MELE, NEUT -> {
                // Profiles have a position in their header, but stand nowhere.
            }
        }
    }

    private static String labelOf(ObjectKind kind, ObjectData data) {
        String id =
                kind.idField().map(field -> String.valueOf(field.item(data, 0))).orElse("");
        String type = text(data, "className");
        return Stream.of(kind.noun(), id, text(data, "name"), text(data, "tag"), type.isEmpty() ? "" : ": " + type)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** Empty if this type of object has no such field. */
    private static String text(ObjectData data, String field) {
        EStructuralFeature feature = data.eClass().getEStructuralFeature(field);
        return feature != null && data.eGet(feature) instanceof String text ? text : "";
    }

    private void bake(BakedKind kind, PlacedObject object, Prop prop) {
        byTag.putIfAbsent(BakedKind.pack(kind.number(), BakedKind.idOf(object.getObjectId())), prop);
    }

    private Prop addModel(Item item, String tag, String type) {
        return stage.addModel(
                item,
                ClassModels.of(tag, type, stage)
                        .orElse(Node.named(""))
                        .withName(item.label())
                        .withTransform(item.frame()));
    }

    /** A body's origin is its pelvis, and a character's is between its feet. */
    private void addCharacter(Item item, String type) {
        Optional<Node> body = type.isEmpty() ? Optional.empty() : stage.model(new Link.Named("ONCC", type));
        if (body.isEmpty()) {
            stage.addMarker(
                    item,
                    List.of(
                            Markers.block(item.frame(), FIGURE, CHARACTER),
                            Markers.arrowhead(item.frame(), 8, CHARACTER)));
            return;
        }
        double feet = stage.memo()
                .get(
                        List.of("feet", body.get()),
                        () -> new Scene("", 1, List.of(body.get()))
                                .bounds()
                                .min()
                                .y());
        Matrix standing = Matrix.translation(Vector.Y.times(-feet)).then(item.frame());
        stage.addModel(item, Node.named(item.label()).withTransform(standing).withChildren(List.of(body.get())));
    }

    private static List<Shape> soundMarker(SoundData sound, Matrix frame) {
        Matrix upright = Matrix.translation(frame.origin());
        List<Shape> shapes = new ArrayList<>(List.of(Markers.diamond(upright, 1.5, SOUND)));
        if (sound.getShape() instanceof SoundSphere sphere) {
            shapes.add(Markers.ring(upright, sphere.getMinRadius(), SOUND));
        } else if (sound.getShape() instanceof SoundBox box) {
            shapes.add(Markers.outline(frame, new Bounds(Vector.of(box.getMin()), Vector.of(box.getMax())), SOUND));
        }
        return shapes;
    }
}
