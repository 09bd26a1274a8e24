package org.modwright.oni.rules;

import static org.modwright.oni.model.ai.AiPackage.Literals.CHARACTER_DATA__NAME;
import static org.modwright.oni.model.ai.AiPackage.Literals.NEUTRAL_DATA__DIALOG_LINES;
import static org.modwright.oni.model.melee.MeleePackage.Literals.MELEE_DATA__ATTACKS;
import static org.modwright.oni.model.melee.MeleePackage.Literals.MELEE_DATA__EVADES;
import static org.modwright.oni.model.melee.MeleePackage.Literals.MELEE_DATA__MANEUVERS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.ACTIVATE_ALARM__TARGET_ID;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.DOOR_DATA__DOOR_ID;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.DOOR_DATA__KEY_ID;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.DOOR_DATA__TEXTURE1;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__POSITION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.TRIGGER_DATA__EMITTER_COUNT;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.TRIGGER_DATA__SPEED;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.TRIGGER_DATA__START_POSITION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.TRIGGER_VOLUME_DATA__TRIGGER_VOLUME_ID;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.oni.Limits;
import org.modwright.oni.derive.Frames;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.forms.PatrolPoints;
import org.modwright.oni.model.ai.NeutralData;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.melee.MeleeData;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.placed.ActivateAlarm;
import org.modwright.oni.model.placed.DeactivateAlarm;
import org.modwright.oni.model.placed.DoorData;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.ObjectEvent;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.model.placed.PlacedTriggerVolume;
import org.modwright.oni.model.placed.TriggerData;
import org.modwright.oni.model.placed.TriggerVolumeData;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** What holds within one collection of placed objects. */
final class PlacedRules {
    static final RuleBook BOOK = new RuleBook("Oni: placed objects");

    static final Rule DUPLICATE_ID = BOOK.error(
            "placed-duplicate-id",
            "Two doors, flags or trigger volumes have one id. For the other types it is a warning.",
            "Only the first is ever found; two doors share their leaves, and two volumes fire over and over.",
            "Give one of them another id, or leave its id out.");

    static final Rule OUT_OF_RANGE = BOOK.error(
            "placed-value-out-of-range",
            "A door's id is not from 1 to 4095, its key is not from 0 to 31, its first texture has more than 31 bytes, or a volume's id is 0. For a trigger's emitters, start and speed it is a warning.",
            "The game takes the wrong leaves, reads or writes other memory, or fires the wrong functions. It clamps a trigger's values.",
            "Use a value in the range.");

    static final Rule TOO_MANY = BOOK.error(
            "placed-too-many",
            "A level has more than 32 consoles, a patrol path more than 64 points, or a talk more than 10 lines.",
            "The game overruns a table as it loads the level.",
            "Remove some, or split the path or the talk.");

    static final Rule NO_CLASS = BOOK.warning(
            "unknown-object-class",
            "A console, a trigger, a turret, a weapon or a piece of furniture names no class. A class that neither the mod nor the game has is an unresolved-link.",
            "A console cannot be used and furniture has no model; a trigger or a turret takes whichever class was loaded first.",
            "Name a class.");
    static final Rule OUTSIDE_WORLD = BOOK.warning(
            "placed-outside-world",
            "An object stands more than 4,096 units from the origin along some axis.",
            "The world ends there: a character vanishes, and nothing else is seen or felt.",
            "Move it, or move the whole level nearer to the origin.");
    static final Rule ALARM = BOOK.warning(
            "event-alarm-ineffective",
            "An event deactivates an alarm, or activates one whose id is not from 0 to 255.",
            "The game does nothing to deactivate an alarm, and keeps only 8 bits of an id.",
            "Remove the event, or use a smaller id.");
    static final Rule OVERLAP = BOOK.warning(
            "volume-overlap-too-deep",
            "More than 4 trigger volumes that are enabled at the start have some space in common.",
            "For a character there, the fifth runs neither its entry nor its exit function.",
            "Shrink or disable one of them.");
    static final Rule TECHNIQUES = BOOK.warning(
            "melee-too-many-techniques",
            "A melee profile has more than 32 attacks, evasions or maneuvers.",
            "The rest are never picked.",
            "Remove some.");

    private static final Set<ObjectKind> PLACELESS =
            Set.of(ObjectKind.PATR, ObjectKind.CMBT, ObjectKind.MELE, ObjectKind.NEUT);
    private static final Set<ObjectKind> NEED_CLASSES = Set.of(
            ObjectKind.CHAR,
            ObjectKind.DOOR,
            ObjectKind.CONS,
            ObjectKind.TRIG,
            ObjectKind.TURR,
            ObjectKind.WEAP,
            ObjectKind.FURN);
    private static final int LAST_ALARM = 255;
    private static final Set<ObjectKind> NEED_OWN_IDS = Set.of(ObjectKind.DOOR, ObjectKind.FLAG, ObjectKind.TRGV);
    private static final int LAST_KEY = 31;
    private static final int LONGEST_DOOR_TEXTURE = 31;
    private static final int MOST_EMITTERS = 32;
    private static final int TOP_SPEED = 100;

    private PlacedRules() {}

    static void check(String name, ObjectCollection collection, Reporter reporter) {
        Map<ObjectKind, List<PlacedObject>> byKind = collection.getObjects().stream()
                .collect(Collectors.groupingBy(ObjectKind::of, TreeMap::new, Collectors.toList()));
        byKind.forEach((kind, objects) -> {
            if (!name.equals(kind.collectionName())) {
                reporter.report(
                        FormRules.WRONG_NAME,
                        objects.get(0),
                        "the game loads a " + kind.noun() + " only from " + Wording.quote(kind.collectionName())
                                + ", but this is in " + Wording.quote(name));
            }
            kind.idField().ifPresent(id -> checkIds(kind, id, objects, reporter));
            objects.forEach(object -> checkObject(kind, object, reporter));
            if (kind == ObjectKind.CHAR) {
                CharacterRules.checkNames(
                        objects.stream().map(ObjectKind::dataOf).toList(), CHARACTER_DATA__NAME, reporter);
            } else if (kind == ObjectKind.TRGV && objects.size() > Limits.VOLUMES_AT_A_POINT) {
                checkOverlap(VolumeOverlap.deepestOf(objects), reporter);
            }
            if (kind == ObjectKind.CONS && objects.size() > Limits.CONSOLES) {
                reporter.report(
                        TOO_MANY, objects.get(Limits.CONSOLES), tooMany(objects.size(), "consoles", Limits.CONSOLES));
            }
        });
    }

    private static void checkObject(ObjectKind kind, PlacedObject object, Reporter reporter) {
        ObjectData data = ObjectKind.dataOf(object);
        checkData(data, reporter);
        ObjectKind.eventsOf(data).ifPresent(events -> events.forEach(event -> checkEvent(event, reporter)));
        Vector position = Frames.positionOf(object);
        if (!PLACELESS.contains(kind)
                && position.isFinite()
                && new Bounds(Vector.ZERO, Vector.ZERO).overshoot(position) > Limits.REACH) {
            reporter.report(
                    OUTSIDE_WORLD,
                    object.getHeader(),
                    OBJECT_HEADER__POSITION,
                    WholeLevel.describe(object) + " is outside the world, which ends " + Limits.REACH
                            + " units from the origin");
        }
        Rule classless = switch (kind) {
            case CHAR -> CharacterRules.NO_CLASS;
            case DOOR -> FixtureRules.UNUSABLE_CLASS;
            default -> NO_CLASS;
        };
        kind.field("className")
                .filter(field ->
                        NEED_CLASSES.contains(kind) && field.item(data, 0).equals(""))
                .ifPresent(field -> reporter.report(
                                classless, data, field.feature(), WholeLevel.describe(object) + " has no class")
                        .as(Severity.WARNING)
                        .withFix("Name a class (" + NameFields.prefixOf(field) + ")"));
    }

    private static void checkEvent(ObjectEvent event, Reporter reporter) {
        if (event instanceof DeactivateAlarm) {
            reporter.report(ALARM, event, "the game does nothing to deactivate an alarm")
                    .withFix("Remove the event");
        } else if (event instanceof ActivateAlarm alarm && (alarm.getTargetId() & ~LAST_ALARM) != 0) {
            reporter.report(
                            ALARM,
                            alarm,
                            ACTIVATE_ALARM__TARGET_ID,
                            "the game takes alarm " + alarm.getTargetId() + " for alarm "
                                    + (alarm.getTargetId() & LAST_ALARM))
                    .withFix("Use an id from 0 to " + LAST_ALARM);
        }
    }

    private static void checkOverlap(List<PlacedTriggerVolume> deepest, Reporter reporter) {
        if (deepest.size() > Limits.VOLUMES_AT_A_POINT) {
            String others = deepest.stream()
                    .limit(Limits.VOLUMES_AT_A_POINT)
                    .map(volume -> String.valueOf(volume.getData().getTriggerVolumeId()))
                    .collect(Collectors.joining(", "));
            PlacedObject last = deepest.get(Limits.VOLUMES_AT_A_POINT);
            reporter.report(
                    OVERLAP,
                    last,
                    WholeLevel.describe(last) + " shares some space with the volumes " + others
                            + ", but a character can be in only " + Limits.VOLUMES_AT_A_POINT + " at once");
        }
    }

    private static void checkTechniques(MeleeData profile, Reporter reporter) {
        for (EStructuralFeature list : List.of(MELEE_DATA__ATTACKS, MELEE_DATA__EVADES, MELEE_DATA__MANEUVERS)) {
            int count = ((List<?>) profile.eGet(list)).size();
            if (count > Limits.MELEE_TECHNIQUES) {
                reporter.report(TECHNIQUES, profile, list, tooMany(count, list.getName(), Limits.MELEE_TECHNIQUES));
            }
        }
    }

    private static void checkIds(ObjectKind kind, FieldLayout id, List<PlacedObject> objects, Reporter reporter) {
        Map<Object, ObjectData> firsts = new HashMap<>();
        for (PlacedObject object : objects) {
            ObjectData data = ObjectKind.dataOf(object);
            ObjectData first = firsts.putIfAbsent(id.item(data, 0), data);
            if (first != null) {
                reporter.report(
                                DUPLICATE_ID,
                                data,
                                id.feature(),
                                "another " + kind.noun() + " has the id " + id.item(data, 0) + " too")
                        .as(NEED_OWN_IDS.contains(kind) ? Severity.ERROR : Severity.WARNING)
                        .withNote("the first is here", reporter.placeOf(first, id.feature()));
            }
        }
    }

    private static void checkData(ObjectData data, Reporter reporter) {
        if (data instanceof DoorData door) {
            checkRange(door, DOOR_DATA__DOOR_ID, 1, LevelObjects.SECOND_LEAF - 1, reporter);
            checkRange(door, DOOR_DATA__KEY_ID, 0, LAST_KEY, reporter);
            if (ByteText.length(door.getTexture1()) > LONGEST_DOOR_TEXTURE) {
                reporter.report(
                        OUT_OF_RANGE,
                        door,
                        DOOR_DATA__TEXTURE1,
                        "the game has room for only " + LONGEST_DOOR_TEXTURE + " bytes of a door's first texture");
            }
        } else if (data instanceof TriggerVolumeData volume && volume.getTriggerVolumeId() == 0) {
            reporter.report(
                    OUT_OF_RANGE,
                    volume,
                    TRIGGER_VOLUME_DATA__TRIGGER_VOLUME_ID,
                    "the id 0 means no volume to the game");
        } else if (data instanceof TriggerData trigger) {
            Stream.of(
                            checkRange(trigger, TRIGGER_DATA__EMITTER_COUNT, 1, MOST_EMITTERS, reporter),
                            checkRange(trigger, TRIGGER_DATA__START_POSITION, 0, 1, reporter),
                            checkRange(trigger, TRIGGER_DATA__SPEED, 0, TOP_SPEED, reporter))
                    .flatMap(Optional::stream)
                    .forEach(finding -> finding.as(Severity.WARNING));
        } else if (data instanceof PatrolPathData path && PatrolPoints.countOf(path) > Limits.PATROL_POINTS) {
            reporter.report(
                    TOO_MANY,
                    path,
                    tooMany(PatrolPoints.countOf(path), "points, with one for each loop", Limits.PATROL_POINTS));
        } else if (data instanceof MeleeData profile) {
            checkTechniques(profile, reporter);
        } else if (data instanceof NeutralData talk && talk.getDialogLines().size() > Limits.TALK_LINES) {
            reporter.report(
                    TOO_MANY,
                    talk,
                    NEUTRAL_DATA__DIALOG_LINES,
                    tooMany(talk.getDialogLines().size(), "lines", Limits.TALK_LINES));
        }
    }

    private static Optional<Finding> checkRange(
            EObject owner, EStructuralFeature feature, int min, int max, Reporter reporter) {
        float value = ((Number) owner.eGet(feature)).floatValue();
        return value < min || value > max
                ? Optional.of(reporter.report(
                        OUT_OF_RANGE,
                        owner,
                        feature,
                        StructLayout.of(owner).field(feature).name() + " must be from " + min + " to " + max
                                + ", but is " + Numbers.format(value)))
                : Optional.empty();
    }

    private static String tooMany(int count, String things, int most) {
        return "there are " + count + " " + things + ", but the game has room for " + most;
    }
}
