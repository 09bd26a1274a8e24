package org.modwright.oni.rules;

import static org.modwright.oni.model.ai.AiPackage.Literals.NEUTRAL_DATA__DIALOG_LINES;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.DOOR_DATA__DOOR_ID;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.DOOR_DATA__KEY_ID;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.DOOR_DATA__TEXTURE1;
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
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.forms.PatrolPoints;
import org.modwright.oni.model.ai.NeutralData;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.placed.DoorData;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.PlacedObject;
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

    private static final Set<ObjectKind> NEED_OWN_IDS = Set.of(ObjectKind.DOOR, ObjectKind.FLAG, ObjectKind.TRGV);
    private static final int MOST_CONSOLES = 32;
    private static final int MOST_POINTS = 64;
    private static final int MOST_LINES = 10;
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
            objects.forEach(object -> checkData(ObjectKind.dataOf(object), reporter));
            if (kind == ObjectKind.CONS && objects.size() > MOST_CONSOLES) {
                reporter.report(
                        TOO_MANY, objects.get(MOST_CONSOLES), tooMany(objects.size(), "consoles", MOST_CONSOLES));
            }
        });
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
        } else if (data instanceof PatrolPathData path && PatrolPoints.countOf(path) > MOST_POINTS) {
            reporter.report(
                    TOO_MANY, path, tooMany(PatrolPoints.countOf(path), "points, with one for each loop", MOST_POINTS));
        } else if (data instanceof NeutralData talk && talk.getDialogLines().size() > MOST_LINES) {
            reporter.report(
                    TOO_MANY,
                    talk,
                    NEUTRAL_DATA__DIALOG_LINES,
                    tooMany(talk.getDialogLines().size(), "lines", MOST_LINES));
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
