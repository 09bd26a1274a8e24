package org.modwright.project.script;

import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__FLAG_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__NAME;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__SCRIPT_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__DOOR_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__SCRIPT_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__TAG;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.environment.EnvironmentPackage;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.level.CharacterSetup;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.level.ParticleFlag;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.patrol.CallScript;
import org.modwright.oni.model.patrol.ForkScript;
import org.modwright.oni.model.placed.FurnitureData;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.ParticleData;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** What a level offers to scripts and asks of them, read from its file models. Its lists may be read on any thread. */
public final class LevelFacts {
    /** A particle with a tag, and whether it is there without a script's help. */
    record Tagged(Thing thing, EObject holder, boolean waitsForScript) {}

    private final WholeLevel level;
    private final Map<Subject, Map<String, List<Thing>>> things = new EnumMap<>(Subject.class);
    private final Set<Subject> known = EnumSet.noneOf(Subject.class);
    private final List<Thing> uses = new ArrayList<>();
    private final Map<Thing, Supplier<Place>> statements = new HashMap<>();
    private final Set<String> placedCharacters;
    private final List<Hook> hooks = new ArrayList<>();
    private final List<Tagged> particles = new ArrayList<>();
    private final List<String> furniturePrefixes = new ArrayList<>();

    /** What one collection adds. It lasts while the others are edited. */
    record Share(
            List<Thing> things,
            List<Thing> uses,
            Map<Thing, Supplier<Place>> statements,
            List<Hook> hooks,
            List<Tagged> particles,
            List<String> furniturePrefixes) {}

    private LevelFacts(WholeLevel level, ObjectKind kind) {
        this.level = level;
        placedCharacters = Set.of();
        level.objects(kind).forEach(object -> addPlaced(kind, object));
    }

    /** @param shares by the kind, what was last made of a collection; it is brought up to date */
    LevelFacts(WholeLevel level, Map<ObjectKind, Map.Entry<ObjectCollection, Share>> shares) {
        this.level = level;
        for (ObjectKind kind : ObjectKind.values()) {
            level.collection(kind)
                    .map(collection -> shares.compute(
                            kind,
                            (same, known) -> known != null && known.getKey().equals(collection)
                                    ? known
                                    : Map.entry(collection, new LevelFacts(level, kind).asShare())))
                    .ifPresent(current -> add(current.getValue()));
        }
        for (Subject subject : Subject.values()) {
            boolean isKnown = subject.kind()
                    .filter(kind -> subject.isNumber() ? level.ids(kind).isPresent() : level.knows(kind))
                    .isPresent();
            setKnown(subject, isKnown);
        }
        placedCharacters = Set.copyOf(names(Subject.CHARACTER));
        addObjects();
        addSetups();
        addQuads();
        level.part(Level::getParticles, ParticleArray.class).ifPresent(array -> addParticles(array, ""));
        // A level without a list of placed particles is far more likely than a mod that brings only its ONLV's.
        setKnown(
                Subject.PARTICLE,
                isRead(Level::getParticles)
                        && isRead(Level::getObjects)
                        && objectsParticlesAreRead()
                        && (level.knows(ObjectKind.PART) || !particles.isEmpty()));
    }

    private Share asShare() {
        return new Share(
                things.keySet().stream()
                        .flatMap(subject -> all(subject).stream())
                        .toList(),
                uses,
                statements,
                hooks,
                particles,
                furniturePrefixes);
    }

    private void add(Share share) {
        share.things.forEach(this::add);
        uses.addAll(share.uses);
        statements.putAll(share.statements);
        hooks.addAll(share.hooks);
        particles.addAll(share.particles);
        furniturePrefixes.addAll(share.furniturePrefixes);
    }

    WholeLevel level() {
        return level;
    }

    /** Whether those that are listed are all that there are. */
    boolean knows(Subject subject) {
        return known.contains(subject);
    }

    public List<Thing> all(Subject subject) {
        return things.getOrDefault(subject, Map.of()).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    public List<Thing> named(Subject subject, String name) {
        return things.getOrDefault(subject, Map.of()).getOrDefault(name, List.of());
    }

    Set<String> names(Subject subject) {
        return things.getOrDefault(subject, Map.of()).keySet();
    }

    /** Where the level itself refers to an id that scripts use too. */
    public List<Thing> uses() {
        return uses;
    }

    /** For the id of each placed object, the place of the whole object. */
    public Map<Thing, Supplier<Place>> statements() {
        return statements;
    }

    public List<Hook> hooks() {
        return hooks;
    }

    /** The others are in the ONLV. */
    boolean isPlacedCharacter(String name) {
        return placedCharacters.contains(name);
    }

    List<Tagged> particles() {
        return particles;
    }

    /** The particles of furniture come with its class, which the game may supply. */
    boolean mayBeOfFurniture(String tag) {
        return furniturePrefixes.stream().anyMatch(tag::startsWith);
    }

    private void setKnown(Subject subject, boolean isKnown) {
        if (isKnown) {
            known.add(subject);
        } else {
            known.remove(subject);
        }
    }

    private boolean isRead(Function<Level, Link> part) {
        return level.level().map(part).filter(this::isRead).isPresent();
    }

    private boolean isRead(Link link) {
        return link.isNone() || level.find(link, Instance.class).isPresent();
    }

    private boolean objectsParticlesAreRead() {
        return level.movingObjects().stream().allMatch(object -> isRead(object.getParticle()));
    }

    private void addPlaced(ObjectKind kind, PlacedObject object) {
        ObjectData data = ObjectKind.dataOf(object);
        Origins origins = level.reporterOf(object).origins();
        String owner = WholeLevel.describe(object);
        String detail = owner + classOf(kind, data);
        for (Subject subject : Subject.values()) {
            if (subject.kind().equals(Optional.of(kind)) && subject != Subject.PARTICLE) {
                (subject.isNumber() ? kind.idField() : kind.field("name"))
                        .map(field -> thing(subject, "", data, field.feature(), detail))
                        .ifPresent(thing -> {
                            add(thing);
                            if (subject.isNumber()) {
                                statements.put(thing, () -> origins.placeOf(object));
                            }
                        });
            }
        }
        if (data instanceof ParticleData particle && !particle.getTag().isEmpty()) {
            boolean waits = (particle.getFlags() & ParticleFlag.NOT_INITIALLY_CREATED_VALUE) != 0;
            addParticle(
                    thing(
                            Subject.PARTICLE,
                            "",
                            data,
                            kind.field("tag").orElseThrow().feature(),
                            detail),
                    data,
                    waits);
        } else if (data instanceof FurnitureData furniture
                && !furniture.getParticle().isEmpty()) {
            furniturePrefixes.add(furniture.getParticle());
        }
        addFields(data, owner);
    }

    private static String classOf(ObjectKind kind, ObjectData data) {
        return kind.field("className")
                .filter(field -> kind != ObjectKind.PART)
                .map(field -> ", " + field.item(data, 0))
                .orElse("");
    }

    private void addFields(EObject root, String owner) {
        Slot.eachField(root, (holder, field) -> {
            if (Hook.isOne(field) && field.item(holder, 0) instanceof String name && !name.isBlank()) {
                hooks.add(new Hook(name, name, owner, holder, level.placeOf(holder, field.feature())));
            } else if ((holder instanceof CallScript || holder instanceof ForkScript)
                    && field.item(holder, 0) instanceof Integer number) {
                hooks.add(new Hook(
                        Hook.patrolScript(number),
                        number.toString(),
                        owner,
                        holder,
                        level.placeOf(holder, field.feature())));
            }
            ObjectKind.referredToBy(field)
                    .ifPresent(kind -> Stream.of(Subject.values())
                            .filter(subject ->
                                    subject.isNumber() && subject.kind().equals(Optional.of(kind)))
                            .forEach(subject -> uses.add(thing(subject, "", holder, field.feature(), ""))));
        });
    }

    private void addObjects() {
        setKnown(Subject.OBJECT, isRead(Level::getObjects));
        for (LevelObject object : level.movingObjects()) {
            if (LevelObjects.hasScriptId(object)) {
                add(thing(
                        Subject.OBJECT,
                        "",
                        object,
                        LEVEL_OBJECT__SCRIPT_ID,
                        "object " + Wording.quote(object.getName())));
            }
            if (LevelObjects.isDoorLeaf(object)) {
                String door = Integer.toString(LevelObjects.doorOf(object.getDoorId()));
                uses.add(new Thing(Subject.DOOR, "", door, "", placeLater(object, LEVEL_OBJECT__DOOR_ID), 0));
            }
            level.find(object.getParticle(), ParticleArray.class)
                    .ifPresent(array -> addParticles(array, object.getName()));
        }
    }

    private void addSetups() {
        setKnown(Subject.CHARACTER_ID, isRead(Level::getCharacters));
        for (CharacterSetup setup : level.setups()) {
            String detail = "character " + Wording.quote(setup.getName()) + " of the ONLV";
            add(thing(Subject.CHARACTER, "", setup, CHARACTER_SETUP__NAME, detail));
            if (setup.getScriptId() != LevelObjects.UNUSED_SCRIPT_ID) {
                add(thing(Subject.CHARACTER_ID, "", setup, CHARACTER_SETUP__SCRIPT_ID, detail));
            }
            uses.add(thing(Subject.FLAG, "", setup, CHARACTER_SETUP__FLAG_ID, ""));
            addFields(setup.getScripts(), "character " + Wording.quote(setup.getName()));
        }
    }

    private void addQuads() {
        level.environment().ifPresent(world -> {
            setKnown(Subject.QUADS, isRead(world.getScriptQuadIds()));
            Supplier<Place> place = placeLater(world, EnvironmentPackage.Literals.ENVIRONMENT__SCRIPT_QUAD_IDS);
            Map<Integer, Integer> counts = new TreeMap<>();
            level.find(world.getScriptQuadIds(), IndexArray.class)
                    .ifPresent(ids -> IntStream.of(ids.getIndices()).forEach(id -> counts.merge(id, 1, Integer::sum)));
            counts.forEach((id, count) ->
                    add(new Thing(Subject.QUADS, "", id.toString(), Wording.count(count, "quad"), place, 0)));
        });
    }

    private void addParticles(ParticleArray array, String owner) {
        for (Particle particle : array.getParticles()) {
            String prefix = particle.getTag().startsWith(owner) ? "" : owner + "_";
            if (!particle.getTag().isEmpty()) {
                addParticle(
                        thing(
                                Subject.PARTICLE,
                                prefix,
                                particle,
                                PARTICLE__TAG,
                                "particle of the class " + particle.getParticleClass()),
                        particle,
                        (particle.getFlags() & ParticleFlag.NOT_INITIALLY_CREATED_VALUE) != 0);
            }
        }
    }

    private void addParticle(Thing thing, EObject holder, boolean waitsForScript) {
        add(thing);
        particles.add(new Tagged(thing, holder, waitsForScript));
    }

    private Thing thing(Subject subject, String prefix, EObject holder, EStructuralFeature field, String detail) {
        int room = StructLayout.of(holder).field(field).valueSize() - 1 - prefix.length();
        return new Thing(subject, prefix, String.valueOf(holder.eGet(field)), detail, placeLater(holder, field), room);
    }

    /** It holds on to the one file, since a share outlives its level. */
    private Supplier<Place> placeLater(EObject holder, EStructuralFeature field) {
        Origins origins = level.reporterOf(holder).origins();
        return () -> origins.placeOf(holder, field, Origins.WHOLE);
    }

    private void add(Thing thing) {
        if (!thing.value().isEmpty()) {
            things.computeIfAbsent(thing.subject(), first -> new LinkedHashMap<>())
                    .computeIfAbsent(thing.name(), first -> new ArrayList<>())
                    .add(thing);
        }
    }
}
