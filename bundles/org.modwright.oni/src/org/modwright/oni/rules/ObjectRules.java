package org.modwright.oni.rules;

import static org.modwright.oni.derive.LevelObjects.has;
import static org.modwright.oni.derive.LevelObjects.hasScriptId;
import static org.modwright.oni.derive.LevelObjects.isDoorLeaf;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__DOOR_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__FLAGS;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__GEOMETRY;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__PHYSICS_TYPE;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__SCRIPT_ID;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Wording;
import org.modwright.oni.Limits;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.ObjectFlag;
import org.modwright.oni.model.level.Physics;
import org.modwright.schema.check.Reporter;

/** OBOA. Spare entries break no rule. */
public final class ObjectRules {
    static final RuleBook BOOK = new RuleBook("Oni: objects and door leaves (OBOA)");

    static final Rule NO_GEOMETRY = BOOK.error(
            "oboa-no-geometry",
            "An object in use, or a door leaf, has no geometry.",
            "The game crashes when it creates the object.",
            "Give it a mesh, or remove it.");
    static final Rule NOT_IN_USE = BOOK.warning(
            "oboa-not-in-use",
            "An object has geometry and a script id but lacks the flag InUse.",
            "obj_create passes over it.",
            "Set InUse.");
    public static final Rule NEVER_CREATED = BOOK.warning(
            "oboa-never-created",
            "An object in use that is no door leaf has the script id 65535 or -1, which mean unused; or an id that no obj_create covers.",
            "No object exists until obj_create or a door makes it, so this one never appears.",
            "Give it a script id, and call obj_create with that id.");
    static final Rule DUPLICATE_SCRIPT_ID = BOOK.warning(
            "oboa-duplicate-script-id",
            "Two objects have the same script id, other than 65535 or -1.",
            "Every obj_ command acts on both.",
            "Renumber one, unless they are meant to move as a group.");
    public static final Rule TOO_MANY_LIVE = BOOK.error(
            "oboa-too-many-live",
            "More than 40 objects in use have the same script id, or lie in the range of one obj_create. It is a warning if several calls add up to that.",
            "The game crashes on the 41st live object.",
            "Give them several ids, and kill some before creating others.");
    static final Rule COLLISION_CONFLICT = BOOK.warning(
            "oboa-collision-flags-conflict",
            "An object has both FaceCollision and NoCollision.",
            "It collides.",
            "Clear one of the two.");
    static final Rule PHYSICS_IGNORED = BOOK.warning(
            "oboa-physics-type-ignored",
            "An object has an animation and asks for another kind of physics.",
            "It follows the animation and has no weight.",
            "Set the physics to Animated, or remove the animation.");
    static final Rule ORPHAN_LEAF = BOOK.warning(
            "oboa-orphan-door-leaf",
            "A leaf's DoorId is that of an earlier leaf, is that of no door, marks a second leaf without a first, or is outside 1 to 4095"
                    + " (4097 to 8191 for a second leaf).",
            "No door ever uses the leaf, or the door lacks its first one.",
            "Give the first leaf the door's id and the second that id plus 4096.");

    private final Reporter reporter;
    private final Map<Integer, List<LevelObject>> byScriptId = new HashMap<>();
    private final Map<Integer, LevelObject> firstByDoorId = new HashMap<>();
    private int lastOfferedId;

    private ObjectRules(Reporter reporter) {
        this.reporter = reporter;
    }

    static void check(Instance instance, Reporter reporter) {
        if (instance instanceof ObjectArray array) {
            new ObjectRules(reporter)
                    .check(array.getObjects().stream()
                            .filter(object -> !LevelObjects.isSpare(object))
                            .toList());
        }
    }

    private void check(List<LevelObject> objects) {
        for (LevelObject object : objects) {
            firstByDoorId.putIfAbsent(object.getDoorId(), object);
            byScriptId
                    .computeIfAbsent(object.getScriptId(), id -> new ArrayList<>())
                    .add(object);
        }
        for (LevelObject object : objects) {
            if (object.getGeometry().isNone()) {
                reporter.report(NO_GEOMETRY, object, LEVEL_OBJECT__GEOMETRY, describe(object) + " has no geometry")
                        .withFix("Give it a mesh, or remove it");
            }
            if (isDoorLeaf(object)) {
                checkLeaf(object);
            } else {
                checkOrdinary(object);
            }
            if (hasScriptId(object)) {
                checkScriptId(object, byScriptId.getOrDefault(object.getScriptId(), List.of()));
            }
        }
    }

    private void checkOrdinary(LevelObject object) {
        boolean inUse = has(object, ObjectFlag.IN_USE);
        if (inUse && !hasScriptId(object)) {
            String message = describe(object) + " has no script id (" + object.getScriptId()
                    + " means unused) and is no door leaf, so no script can create it";
            int free = nextFreeId();
            reporter.report(NEVER_CREATED, object, LEVEL_OBJECT__SCRIPT_ID, message)
                    .withFix("Give it the script id " + free + ", and call obj_create " + free)
                    .withRepair(reporter.setNumber(object, free, LEVEL_OBJECT__SCRIPT_ID));
        } else if (!inUse && hasScriptId(object)) {
            reporter.report(
                            NOT_IN_USE,
                            object,
                            LEVEL_OBJECT__FLAGS,
                            describe(object) + " lacks InUse, so obj_create skips it")
                    .withFix("Add the flag InUse");
        }
        if (has(object, ObjectFlag.FACE_COLLISION) && has(object, ObjectFlag.NO_COLLISION)) {
            String message = describe(object) + " collides in spite of NoCollision, because it has FaceCollision too";
            reporter.report(COLLISION_CONFLICT, object, LEVEL_OBJECT__FLAGS, message)
                    .withFix("Remove one of the two flags");
        }
        int physics = object.getPhysicsType();
        if (!object.getAnimation().isNone() && physics != Physics.NONE_VALUE && physics != Physics.ANIMATED_VALUE) {
            String message = describe(object) + " has an animation, so its kind of physics is ignored";
            reporter.report(PHYSICS_IGNORED, object, LEVEL_OBJECT__PHYSICS_TYPE, message)
                    .withFix("Set it to Animated");
        }
    }

    private void checkLeaf(LevelObject leaf) {
        int id = leaf.getDoorId();
        int door = LevelObjects.doorOf(id);
        LevelObject first = firstByDoorId.getOrDefault(id, leaf);
        if (!LevelObjects.isValidDoorId(id)) {
            reporter.report(ORPHAN_LEAF, leaf, LEVEL_OBJECT__DOOR_ID, "no door can have a leaf with the DoorId " + id)
                    .withFix("Use the door's id, from 1 to 4095, plus 4096 for a second leaf");
        } else if (!first.equals(leaf)) {
            int second = door + LevelObjects.SECOND_LEAF;
            reporter.report(
                            ORPHAN_LEAF,
                            leaf,
                            LEVEL_OBJECT__DOOR_ID,
                            "door " + door + " has this leaf already, so it never uses this one")
                    .withNote("the leaf that it uses", reporter.placeOf(first, LEVEL_OBJECT__DOOR_ID))
                    .withFix(
                            firstByDoorId.containsKey(second)
                                    ? "Remove it"
                                    : "Make it the door's second leaf, whose DoorId is " + second);
        } else if (!firstByDoorId.containsKey(door)) {
            reporter.report(
                            ORPHAN_LEAF,
                            leaf,
                            LEVEL_OBJECT__DOOR_ID,
                            "door " + door + " has a second leaf but no first")
                    .withFix("Add a leaf with the DoorId " + door + ", or make this the first");
        }
    }

    private void checkScriptId(LevelObject object, List<LevelObject> sharers) {
        LevelObject first = sharers.get(0);
        if (!first.equals(object)) {
            String message = "script id " + object.getScriptId() + " already belongs to " + describe(first);
            int free = nextFreeId();
            reporter.report(DUPLICATE_SCRIPT_ID, object, LEVEL_OBJECT__SCRIPT_ID, message)
                    .withNote("first used here", reporter.placeOf(first, LEVEL_OBJECT__SCRIPT_ID))
                    .withFix("Renumber to " + free)
                    .withRepair(reporter.setNumber(object, free, LEVEL_OBJECT__SCRIPT_ID));
            return;
        }
        long created = sharers.stream()
                .filter(sharer -> has(sharer, ObjectFlag.IN_USE))
                .count();
        if (created > Limits.LIVE_OBJECTS) {
            String message = "obj_create " + object.getScriptId() + " would make " + created + " objects, but at most "
                    + Limits.LIVE_OBJECTS + " can exist at once";
            reporter.report(TOO_MANY_LIVE, object, LEVEL_OBJECT__SCRIPT_ID, message);
        }
    }

    /** Each finding is offered another, so that all can be taken at once. */
    private int nextFreeId() {
        do {
            lastOfferedId++;
        } while (byScriptId.containsKey(lastOfferedId) || lastOfferedId == LevelObjects.UNUSED_SCRIPT_ID);
        return lastOfferedId;
    }

    private static String describe(LevelObject object) {
        if (isDoorLeaf(object)) {
            return "a leaf of door " + LevelObjects.doorOf(object.getDoorId());
        }
        return object.getName().isEmpty() ? "an object without a name" : "object " + Wording.quote(object.getName());
    }
}
