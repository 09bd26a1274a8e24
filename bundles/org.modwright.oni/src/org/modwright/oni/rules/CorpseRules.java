package org.modwright.oni.rules;

import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE_ARRAY__CORPSES;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE_ARRAY__FIXED_COUNT;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE_ARRAY__USED_COUNT;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__BOUNDING_BOX;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__CHARACTER_CLASS;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__NAME;

import java.util.List;
import java.util.stream.IntStream;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Corpses;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.model.base.Box;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.level.Bone;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.Level;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.Vocabulary;

/** CRSA. The documented rule is 0 &lt;= FixedCount &lt;= UsedCount &lt;= capacity; the game needs the last to be less. */
final class CorpseRules {
    static final RuleBook BOOK = new RuleBook("Oni: corpses (CRSA)");

    static final Rule FIXED_OVER_CAPACITY = BOOK.error(
            "crsa-fixed-over-capacity",
            "FixedCount is negative, or above the number of slots.",
            "The game overwrites the memory after the array while it loads the level.",
            "Set FixedCount to the number of corpses.");
    static final Rule USED_BELOW_FIXED = BOOK.error(
            "crsa-used-below-fixed",
            "UsedCount is below FixedCount.",
            "UsedCount is the slot for the next death, so the first deaths replace fixed corpses.",
            "Set both counts to the number of corpses.");
    static final Rule USED_NOT_BELOW_CAPACITY = BOOK.error(
            "crsa-used-not-below-capacity",
            "UsedCount is above the number of slots. When it equals that number it keeps the documented rule, and is a"
                    + " warning.",
            "UsedCount is the slot for the next death, and is not checked: the first death writes 1,100 bytes past the array.",
            "Add free slots, or set UsedCount to FixedCount.");
    static final Rule NO_FREE_SLOT = BOOK.warning(
            "crsa-no-free-slot",
            "Every slot is fixed. That keeps the documented rule, so the file is built.",
            "The first death, and every later one, writes 1,100 bytes past the array.",
            "Add free slots; OniSplit keeps five.");
    static final Rule NOT_FIXED = BOOK.warning(
            "crsa-corpse-not-fixed",
            "A slot after the first FixedCount holds a corpse.",
            "The game works out where a corpse can be seen from only for fixed ones, so this one is not drawn.",
            "Make it a fixed corpse.");
    static final Rule NO_CLASS = BOOK.warning(
            "crsa-no-class",
            "A fixed slot has no character class.",
            "Nothing is drawn, and the slot is lost to those who die in play.",
            "Link a class, or lower FixedCount.");
    static final Rule BOUNDS_MISS_POSE = BOOK.warning(
            "crsa-bounds-miss-pose",
            "A bone of a corpse lies outside its box.",
            "The corpse shows or hides according to whether the wrong place is in view.",
            "Make the box hold every bone. In the language, delete the corpse's bounds line.");
    static final Rule TORN = BOOK.warning(
            "crsa-torn-pose",
            "A bone of a corpse lies more than 10 units, and five times the usual length of its limbs, from one that it is joined to.",
            "Each bone has a place of its own in the world, so the body is drawn in pieces.",
            "Put the bone back. In the language, an 'at' in the corpse's own block moves all its bones.");
    static final Rule COSMETIC_NAME = BOOK.warning(
            "crsa-cosmetic-name",
            "A corpse's name starts with an underscore.",
            "It is hidden at the lowest graphics quality.",
            "Drop the underscore if the corpse matters.");

    static final Rule OUTSIDE_ENVIRONMENT = BOOK.warning(
            "crsa-outside-environment",
            "Every bone of a fixed corpse lies more than 20 units outside the box of the level's environment.",
            "It hangs in the void, where the player is unlikely to see it.",
            "Move it into the level. A pose from make_corpse keeps the place that it had in the level where it was made.");

    private static final String PUT_BACK =
            "Put that bone back. To move the whole body in a .modw source, add an 'at' line to the corpse's own block";

    private static final double BOX_TOLERANCE = 0.01;

    /** About the length of a body. */
    private static final double FARTHEST_OUTSIDE = 20;

    private CorpseRules() {}

    static void check(Instance instance, Reporter reporter) {
        if (instance instanceof CorpseArray array) {
            boolean fixedCountIsSound = checkCounts(array, reporter);
            for (int slot = 0; slot < array.getCorpses().size(); slot++) {
                Corpse corpse = array.getCorpses().get(slot);
                if (fixedCountIsSound) {
                    checkSlot(corpse, slot, array.getFixedCount(), reporter);
                }
                if (!corpse.getCharacterClass().isNone()) {
                    checkBody(corpse, reporter);
                }
            }
        }
    }

    static void check(WholeLevel level) {
        level.part(Level::getCorpses, CorpseArray.class).stream()
                .flatMap(array -> array.getCorpses().stream().limit(Math.max(0, array.getFixedCount())))
                .filter(corpse -> !corpse.getCharacterClass().isNone())
                .forEach(corpse ->
                        level.environment().ifPresent(world -> checkPlace(level, corpse, world.getBoundingBox())));
    }

    private static void checkPlace(WholeLevel level, Corpse corpse, Box world) {
        Bounds bounds = Meshes.bounds(world);
        double distance = Corpses.bonePositions(corpse).stream()
                .mapToDouble(bounds::overshoot)
                .min()
                .orElse(0);
        // An environment that was written by hand may state no box.
        if (distance > FARTHEST_OUTSIDE && !bounds.min().equals(bounds.max())) {
            level.report(
                            OUTSIDE_ENVIRONMENT,
                            corpse,
                            "this corpse lies " + Math.round(distance)
                                    + " units outside the environment, which reaches from "
                                    + Numbers.tuple(world.getMin()) + " to " + Numbers.tuple(world.getMax()))
                    .withFix("Move it into the level");
        }
    }

    /** Whether FixedCount can be believed, so that the slots can be judged by it. */
    private static boolean checkCounts(CorpseArray array, Reporter reporter) {
        int fixed = array.getFixedCount();
        int used = array.getUsedCount();
        int capacity = array.getCorpses().size();
        long bodies = array.getCorpses().stream()
                .filter(corpse -> !corpse.getCharacterClass().isNone())
                .count();
        String slots = Wording.count(capacity, "slot");
        String recount = "Set FixedCount and UsedCount to " + bodies + ", the number of corpses";
        String grow = "Add free slots, for a capacity of " + Corpses.usualCapacity(capacity);
        Repair recounted = reporter.setNumber(array, (int) bodies, CORPSE_ARRAY__FIXED_COUNT, CORPSE_ARRAY__USED_COUNT);
        Repair grown = reporter.extend(array, CORPSE_ARRAY__CORPSES, Corpses.usualCapacity(capacity));
        boolean fixedInRange = fixed >= 0 && fixed <= capacity;
        if (!fixedInRange) {
            String message = "FixedCount is " + fixed + ", but the array has " + slots;
            reporter.report(FIXED_OVER_CAPACITY, array, CORPSE_ARRAY__FIXED_COUNT, message)
                    .withFix(recount)
                    .withRepair(recounted);
        } else if (used < fixed) {
            String message =
                    "FixedCount " + fixed + " is above UsedCount " + used + ", so deaths would replace fixed corpses";
            reporter.report(USED_BELOW_FIXED, array, CORPSE_ARRAY__FIXED_COUNT, message)
                    .withFix(recount)
                    .withRepair(recounted);
        }
        if (used > capacity) {
            String message = "UsedCount is " + used + ", but the array has " + slots
                    + ", so the first death writes past the array";
            reporter.report(USED_NOT_BELOW_CAPACITY, array, CORPSE_ARRAY__USED_COUNT, message)
                    .withFix(recount)
                    .withRepair(recounted);
        } else if (used == capacity && fixed == capacity) {
            String message = "the array has " + slots + " and none is free, so the first death writes past the array";
            reporter.report(NO_FREE_SLOT, array, CORPSE_ARRAY__FIXED_COUNT, message)
                    .withFix(grow)
                    .withRepair(grown);
        } else if (used == capacity) {
            String message = "UsedCount equals the capacity of " + slots + ", so the first death writes past the array";
            reporter.report(USED_NOT_BELOW_CAPACITY, array, CORPSE_ARRAY__USED_COUNT, message)
                    .as(Severity.WARNING)
                    .withFix(grow)
                    .withRepair(grown);
        }
        return fixedInRange && fixed <= used;
    }

    private static void checkSlot(Corpse corpse, int slot, int fixedCount, Reporter reporter) {
        boolean isEmpty = corpse.getCharacterClass().isNone();
        if (slot < fixedCount && isEmpty) {
            reporter.report(
                            NO_CLASS,
                            corpse,
                            CORPSE__CHARACTER_CLASS,
                            "slot " + slot + " is fixed, but has no character class")
                    .withFix("Link an ONCC, or lower FixedCount");
        } else if (slot >= fixedCount && !isEmpty) {
            reporter.report(
                            NOT_FIXED,
                            corpse,
                            "the corpse in slot " + slot + " is not fixed, so the game never draws it")
                    .withFix("Make it a fixed corpse");
        }
    }

    private static void checkBody(Corpse corpse, Reporter reporter) {
        if (corpse.getName().startsWith("_")) {
            String message = "the underscore of " + Wording.quote(corpse.getName())
                    + " hides the corpse at low graphics quality";
            reporter.report(COSMETIC_NAME, corpse, CORPSE__NAME, message);
        }
        // The box of a torn body is likely the right one.
        StrayBone.of(corpse)
                .ifPresentOrElse(stray -> reportTorn(corpse, stray, reporter), () -> checkBox(corpse, reporter));
    }

    private static void reportTorn(Corpse corpse, StrayBone stray, Reporter reporter) {
        String message = "the corpse is torn apart: its bone "
                + wordFor(stray.bone()) + " lies " + Math.round(stray.distance()) + " units from "
                + wordFor(stray.neighbour());
        reporter.report(TORN, corpse, message).withFix(PUT_BACK);
    }

    private static void checkBox(Corpse corpse, Reporter reporter) {
        Bounds bounds = Meshes.bounds(corpse.getBoundingBox());
        List<Vector> bones = Corpses.bonePositions(corpse);
        int[] outside = IntStream.range(0, bones.size())
                .filter(bone -> bounds.overshoot(bones.get(bone)) > BOX_TOLERANCE)
                .toArray();
        if (outside.length == 0) {
            return;
        }
        Box right = Corpses.boxAround(corpse);
        String fix = StaleBounds.fixByDeleting(reporter.origins(), corpse.getBoundingBox())
                .orElse("Make it reach from " + Numbers.tuple(right.getMin()) + " to " + Numbers.tuple(right.getMax()));
        if (outside.length == 1) {
            fix += ". But if you moved " + wordFor(Bone.get(outside[0])) + " to move the body, no other bone followed. "
                    + PUT_BACK;
        }
        reporter.report(
                        BOUNDS_MISS_POSE,
                        corpse,
                        CORPSE__BOUNDING_BOX,
                        "the box misses " + outside.length + " of the corpse's 19 bones")
                .withFix(fix)
                .withRepair(reporter.rederive(List.of(corpse.getBoundingBox()), List.of(right)));
    }

    private static String wordFor(Bone bone) {
        return Vocabulary.wordFor(bone.getName());
    }
}
