package org.modwright.project.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Place;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Markers;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.scene.Node;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.derive.Quaternions;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.mesh.AnimationFlag;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.scene.AnimationScenes;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;

/** A level with all that is in it, or one of its parts by itself. */
final class LevelStaging {
    private static final int PARTICLE = 0xFFFFD040;

    private static final Matrix FROM_LOCAL = Matrix.of(1, Rotation.about(Vector.X, 90), Vector.ZERO);

    private final Stage stage;
    private final String mainName;
    private final PlacedStaging placed;
    private final List<Prop> leaves = new ArrayList<>();

    /** @param mainName the full name of what is added */
    LevelStaging(Stage stage, String mainName) {
        this.mainName = mainName;
        this.stage = stage;
        placed = new PlacedStaging(stage);
    }

    void add(Sourced<? extends Instance> part) {
        Origins origins = part.origins();
        if (part.model() instanceof Level level) {
            placed.add();
            stage.follow(level.getObjects(), ObjectArray.class, origins).ifPresent(this::add);
            stage.follow(level.getParticles(), ParticleArray.class, origins).ifPresent(this::add);
            stage.follow(level.getCorpses(), CorpseArray.class, origins).ifPresent(this::add);
            stage.follow(level.getEnvironment(), Environment.class, origins).ifPresent(this::add);
        } else if (part.model() instanceof Environment world) {
            new WorldStaging(stage, world, origins).add(placed, leaves, stage.levelCalled(mainName));
        } else if (part.model() instanceof ObjectArray array) {
            array.getObjects().stream()
                    .filter(object -> !LevelObjects.isSpare(object))
                    .forEach(object -> addObject(object, origins));
        } else if (part.model() instanceof ParticleArray array) {
            addParticles(new Sourced<>(array, origins), Matrix.IDENTITY);
        } else if (part.model() instanceof CorpseArray array) {
            for (int slot = 0; slot < array.getCorpses().size(); slot++) {
                new CorpseStaging(stage).add(array.getCorpses().get(slot), slot < array.getFixedCount(), origins);
            }
        } else {
            placed.add();
        }
    }

    private void addObject(LevelObject object, Origins origins) {
        Place place = Stage.placeOf(object, origins);
        Matrix transform = Matrix.at(object.getTransform(), 0);
        String name = object.getName().isEmpty() ? "object" : object.getName();
        Node node = Node.named(name)
                .withChildren(stage.model(object.getGeometry()).stream().toList());
        Optional<ObjectAnimation> animation = stage.targets().find(object.getAnimation(), ObjectAnimation.class);
        Item item;
        if (LevelObjects.isDoorLeaf(object)) {
            int door = LevelObjects.doorOf(object.getDoorId());
            String label = "door " + door + (door == object.getDoorId() ? "" : " second");
            item = Item.movable(label, Layer.DOORS, place, object, transform);
            leaves.add(stage.addModel(item, node.withName(label).withTransform(placed.shutLeaf(door, transform))));
        } else if (animation.isPresent()) {
            boolean isLocal = (animation.get().getFlags() & AnimationFlag.ZAXIS_UP_VALUE) != 0;
            Node moving = animated(
                    node,
                    animation.get(),
                    object.getAnimation() instanceof Link.Named named ? named.shortName() : name);
            Matrix outer = isLocal ? FROM_LOCAL.then(transform) : Matrix.IDENTITY;
            // Only a local animation leaves the object any say in where it is.
            item = new Item(
                    name,
                    Layer.OBJECTS,
                    place,
                    object,
                    isLocal ? transform : moving.transform(),
                    Matrix.IDENTITY,
                    isLocal);
            stage.addModel(
                    item,
                    isLocal ? Node.named(name + " frame").withTransform(outer).withChildren(List.of(moving)) : moving);
            node = moving.withTransform(moving.transform().then(outer));
        } else {
            Matrix pose = Matrix.of(
                    object.getScale(), Quaternions.rotationOf(object.getRotation()), Vector.of(object.getPosition()));
            item = Item.movable(name, Layer.OBJECTS, place, object, pose);
            node = node.withTransform(pose);
            stage.addModel(item, node);
        }
        Matrix frame = item.layer() == Layer.DOORS ? transform : node.transform();
        stage.follow(object.getParticle(), ParticleArray.class, origins).ifPresent(array -> addParticles(array, frame));
    }

    /** An animation may have a key for each of thousands of frames, so they are converted once. */
    private Node animated(Node node, ObjectAnimation animation, String clip) {
        Node bare = stage.memo()
                .get(
                        List.of("motion", animation, clip),
                        () -> AnimationScenes.animate(Node.named(""), clip, animation));
        return bare.withName(node.name()).withChildren(node.children());
    }

    private void addParticles(Sourced<ParticleArray> array, Matrix parent) {
        for (Particle particle : array.model().getParticles()) {
            Matrix frame = Matrix.at(particle.getTransform(), 0).then(parent);
            Place place = Stage.placeOf(particle, array.origins());
            String label = particleLabel(particle.getTag(), particle.getParticleClass());
            stage.addMarker(
                    new Item(label, Layer.PARTICLES, place, particle, frame, parent, true), particleMarker(frame));
        }
    }

    private static String particleLabel(String tag, String type) {
        return "particle " + (tag.isEmpty() ? "" : tag + " ") + ": " + type;
    }

    /** Particles are emitted along y. */
    static List<Shape> particleMarker(Matrix frame) {
        Vector tip = frame.origin().plus(frame.y().unitOr(Vector.Y).times(4));
        return List.of(
                Markers.diamond(Matrix.translation(frame.origin()), 1.5, PARTICLE),
                Markers.path(List.of(frame.origin(), tip), PARTICLE));
    }
}
