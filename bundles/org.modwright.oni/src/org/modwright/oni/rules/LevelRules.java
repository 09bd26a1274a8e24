package org.modwright.oni.rules;

import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__CORPSES;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__ENVIRONMENT;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__OBJECTS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.legacy.LegacyFlag;
import org.modwright.oni.model.legacy.LegacyFlagArray;
import org.modwright.oni.model.legacy.LegacyPackage;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.QuadMap;
import org.modwright.schema.check.Reporter;

/** ONLV, and its legacy flags. */
public final class LevelRules {
    static final RuleBook BOOK = new RuleBook("Oni: levels (ONLV, ONFA)");

    public static final Rule NOT_SINGLE = BOOK.warning(
            "onlv-not-single",
            "A folder holds more than one level. It is an error for a level to be embedded, since it then has no name.",
            "Of the levels that are packed together, the game plays the first that it finds by name.",
            "Keep each level in a folder of its own.");
    public static final Rule MISSING_PART = BOOK.error(
            "onlv-missing-part",
            "A level links no environment or no corpse array, or has no object array although it has baked doors or calls obj_create.",
            "The game crashes while it loads the level.",
            "Link the part. A level without corpses still needs an array of free slots.");
    static final Rule DUPLICATE_FLAG = BOOK.error(
            "duplicate-flag-id",
            "Two legacy flags in use have the same id.",
            "Only the first is ever found.",
            "Renumber one.");
    static final Rule FLAG_COUNT = BOOK.warning(
            "onfa-used-over-capacity",
            "A legacy flag array says that more of its slots are used than it has, or fewer than none.",
            "In a level without FLAG objects, the game makes flags from whatever follows the array.",
            "Set UsedElements to the number of flags.");

    private LevelRules() {}

    static void check(Instance instance, Reporter reporter) {
        if (instance instanceof Level level) {
            checkLevel(level, reporter);
        } else if (instance instanceof LegacyFlagArray flags) {
            checkFlags(flags, reporter);
        }
    }

    private static void checkLevel(Level level, Reporter reporter) {
        if (!OniFiles.root((OniFile) level.eContainer()).equals(level)) {
            reporter.report(NOT_SINGLE, level, "this level is not the first instance of its file, so it has no name")
                    .as(Severity.ERROR)
                    .withFix("Give it a file of its own");
        }
        if (level.getEnvironment().isNone()) {
            reporter.report(MISSING_PART, level, LEVEL__ENVIRONMENT, "the level has no environment")
                    .withFix("Link its AKEV by name");
        }
        if (level.getCorpses().isNone()) {
            reporter.report(MISSING_PART, level, LEVEL__CORPSES, "the level has no corpse array")
                    .withFix("Link a CRSA of 20 free slots");
        }
        boolean hasDoors = level.getObjectQuadMap().target(QuadMap.class).stream()
                .flatMap(map -> map.getElements().stream())
                .anyMatch(entry -> BakedKind.isDoor(entry.getObjectId()));
        if (hasDoors && level.getObjects().isNone()) {
            reporter.report(
                            MISSING_PART,
                            level,
                            LEVEL__OBJECTS,
                            "the level has doors, but no object array for their leaves")
                    .withFix("Link an OBOA with a leaf for each door");
        }
    }

    private static void checkFlags(LegacyFlagArray array, Reporter reporter) {
        List<LegacyFlag> slots = array.getElements();
        int used = array.getUsedElements();
        if (used < 0 || used > slots.size()) {
            String message = "UsedElements is " + used + ", but the array has " + Wording.count(slots.size(), "slot");
            reporter.report(FLAG_COUNT, array, LegacyPackage.Literals.LEGACY_FLAG_ARRAY__USED_ELEMENTS, message)
                    .withFix("Set it to " + slots.size());
        }
        EStructuralFeature id = LegacyPackage.Literals.LEGACY_FLAG__FLAG_ID;
        Map<Integer, EObject> owners = new HashMap<>();
        for (LegacyFlag flag : slots.subList(0, Math.max(0, Math.min(used, slots.size())))) {
            EObject first = flag.getDeleted() == 0 ? owners.putIfAbsent(flag.getFlagId(), flag) : null;
            if (first != null) {
                reporter.report(DUPLICATE_FLAG, flag, id, "two flags have the id " + flag.getFlagId())
                        .withNote("first used here", reporter.placeOf(first, id));
            }
        }
    }
}
