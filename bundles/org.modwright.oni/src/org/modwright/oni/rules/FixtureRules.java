package org.modwright.oni.rules;

import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__DOOR_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__OBJECTS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.DOOR_DATA__CLASS_NAME;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.DOOR_DATA__DOOR_ID;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.DOOR_DATA__FLAGS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.TRIGGER_DATA__CLASS_NAME;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Wording;
import org.modwright.oni.Limits;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.fixture.DoorClass;
import org.modwright.oni.model.fixture.TriggerClass;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.placed.DoorData;
import org.modwright.oni.model.placed.PlacedDoorFlag;
import org.modwright.oni.model.placed.TriggerData;

/** Doors and triggers, with their classes and their leaves. */
public final class FixtureRules {
    static final RuleBook BOOK = new RuleBook("Oni: doors and triggers of a level");

    static final Rule MISSING_LEAF = BOOK.error(
            "door-missing-leaf",
            "The ONLV has no leaf for a door, or no second leaf for a double door.",
            "The door just vanishes as it opens. Without a first leaf, the game crashes if it is turned back halfway.",
            "Add the leaves, or compile the level again.");
    static final Rule UNUSABLE_CLASS = BOOK.error(
            "door-unusable-class",
            "The class of a placed door has no model. It is a warning if it has no animation, or the door has no class.",
            "Without a model the game crashes as it loads the level; otherwise the door never opens.",
            "Link an OFGA and an OBAN from the class, or use another class.");
    static final Rule NO_ANIMATION = BOOK.error(
            "trigger-class-no-animation",
            "The class of a placed trigger links no animation.",
            "The game crashes as it loads the level.",
            "Link an OBAN from the class.");

    private FixtureRules() {}

    /** One for each leaf that is a live object from the start, because its door stands open. */
    public static List<DoorData> leavesOpenAtStart(WholeLevel level) {
        return level.data(ObjectKind.DOOR, DoorData.class).stream()
                .filter(door -> has(door, PlacedDoorFlag.INITIAL_OPEN))
                .flatMap(door -> Collections.nCopies(has(door, PlacedDoorFlag.DOUBLE_DOOR) ? 2 : 1, door).stream())
                .toList();
    }

    private static boolean has(DoorData door, PlacedDoorFlag flag) {
        return (door.getFlags() & flag.getValue()) != 0;
    }

    static void check(WholeLevel level) {
        List<DoorData> doors = level.data(ObjectKind.DOOR, DoorData.class);
        doors.forEach(door -> checkClass(level, door));
        boolean knowsLeaves =
                level.level().filter(root -> root.getObjects().isNone()).isPresent()
                        || level.part(Level::getObjects, ObjectArray.class).isPresent();
        if (knowsLeaves && level.knows(ObjectKind.DOOR)) {
            checkLeaves(level, doors);
        }
        List<DoorData> open = leavesOpenAtStart(level);
        if (open.size() > Limits.LIVE_OBJECTS) {
            level.report(
                            ObjectRules.TOO_MANY_LIVE,
                            open.get(Limits.LIVE_OBJECTS),
                            DOOR_DATA__FLAGS,
                            "the doors that start open have " + open.size() + " leaves, but at most "
                                    + Limits.LIVE_OBJECTS + " objects can exist at once")
                    .as(Severity.WARNING)
                    .withFix("Let some doors start shut");
        }
        for (TriggerData trigger : level.data(ObjectKind.TRIG, TriggerData.class)) {
            level.named("TRIG" + trigger.getClassName(), TriggerClass.class)
                    .filter(type -> type.getAnimation().isNone())
                    .ifPresent(type -> level.report(
                                    NO_ANIMATION,
                                    trigger,
                                    TRIGGER_DATA__CLASS_NAME,
                                    "the class " + Wording.quote(trigger.getClassName())
                                            + " has no animation to move the emitters by")
                            .withNote("the class", level.placeOf(type))
                            .withFix("Link an OBAN from the class"));
        }
    }

    private static void checkClass(WholeLevel level, DoorData door) {
        level.named("DOOR" + door.getClassName(), DoorClass.class).ifPresent(type -> {
            String subject = "the class " + Wording.quote(door.getClassName());
            if (type.getGeometries().isEmpty() || type.getGeometries().get(0).isNone()) {
                level.report(
                                UNUSABLE_CLASS,
                                door,
                                DOOR_DATA__CLASS_NAME,
                                subject + " has no model, which crashes the game")
                        .withNote("the class", level.placeOf(type))
                        .withFix("Link an OFGA from the class");
            } else if (type.getAnimation().isNone()) {
                level.report(
                                UNUSABLE_CLASS,
                                door,
                                DOOR_DATA__CLASS_NAME,
                                subject + " has no animation, so the door never opens")
                        .as(Severity.WARNING)
                        .withNote("the class", level.placeOf(type))
                        .withFix("Link an OBAN from the class");
            }
        });
    }

    private static void checkLeaves(WholeLevel level, List<DoorData> doors) {
        Map<Integer, LevelObject> leaves = new LinkedHashMap<>();
        level.movingObjects().stream()
                .filter(object -> LevelObjects.isValidDoorId(object.getDoorId()))
                .forEach(leaf -> leaves.putIfAbsent(leaf.getDoorId(), leaf));
        Supplier<Place> list = () -> level.placeOf(level.level().orElseThrow(), LEVEL__OBJECTS);
        Set<Integer> ids = new HashSet<>();
        for (DoorData door : doors) {
            int id = door.getDoorId();
            if (id < 1 || id >= LevelObjects.SECOND_LEAF || !ids.add(id)) {
                continue;
            }
            if (!leaves.containsKey(id)) {
                level.report(MISSING_LEAF, door, DOOR_DATA__DOOR_ID, "the level has no leaf for door " + id)
                        .withNote("its moving objects", list.get())
                        .withFix("Add a leaf with the DoorId " + id + ", or compile the level again");
            } else if (has(door, PlacedDoorFlag.DOUBLE_DOOR) && !leaves.containsKey(id + LevelObjects.SECOND_LEAF)) {
                level.report(
                                MISSING_LEAF,
                                door,
                                DOOR_DATA__FLAGS,
                                "door " + id + " is a double door, but the level has no second leaf for it")
                        .withNote("its moving objects", list.get())
                        .withFix("Add a leaf with the DoorId " + (id + LevelObjects.SECOND_LEAF)
                                + ", or clear DoubleDoor");
            }
        }
        leaves.forEach((id, leaf) -> {
            if (id < LevelObjects.SECOND_LEAF && !ids.contains(id)) {
                level.report(
                                ObjectRules.ORPHAN_LEAF,
                                leaf,
                                LEVEL_OBJECT__DOOR_ID,
                                "the level has no door " + id + " to use this leaf")
                        .withFix("Place a door with that id, or remove the leaf");
            }
        });
    }
}
