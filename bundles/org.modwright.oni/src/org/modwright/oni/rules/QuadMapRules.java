package org.modwright.oni.rules;

import static org.modwright.oni.model.level.LevelPackage.Literals.QUAD_MAP_ENTRY__OBJECT_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.QUAD_MAP_ENTRY__QUAD_LIST;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.INDEX_ARRAY__INDICES;

import java.util.HashMap;
import java.util.Map;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.level.QuadMap;
import org.modwright.oni.model.level.QuadMapEntry;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.schema.check.Reporter;

/** ONOA, as far as it can be judged without the environment and the object collections. */
final class QuadMapRules {
    static final RuleBook BOOK = new RuleBook("Oni: quad maps (ONOA)");

    static final Rule UNKNOWN_OBJECT = BOOK.warning(
            "onoa-unknown-object",
            "The top byte of an ObjectId is not that of a door (3), furniture (5), a trigger (13), a turret (14) or a"
                    + " console (15), or the level has no object of that id.",
            "The quads stay plain scenery, and their object counts as not baked in.",
            "Put the kind in the top byte and the object's id below it.");
    static final Rule UNSTABLE_ID = BOOK.error(
            "onoa-unstable-object-id",
            "An entry is for an object whose id is 0, or for two objects that have one id.",
            "The game gives such an object a new id as it loads, so the entry no longer matches. Twins share one set of quads.",
            "Renumber the object, here and in its collection.");
    static final Rule DUPLICATE = BOOK.warning(
            "onoa-duplicate-entry",
            "An object has two entries.",
            "Only the first counts, so part of a door stays shut.",
            "Merge the two lists.");
    static final Rule NO_LIST = BOOK.error(
            "onoa-no-quad-list",
            "A door's entry links no list.",
            "The game crashes while it loads the level.",
            "Link a list, even an empty one.");
    static final Rule OUT_OF_RANGE = BOOK.error(
            "onoa-quad-out-of-range",
            "A quad index is negative, or beyond the environment's last quad. The latter is a warning unless the object is a door.",
            "For a door, the game writes shades and flags outside the array of quads.",
            "Remove the index.");
    static final Rule FOREIGN_QUAD = BOOK.warning(
            "onoa-foreign-quad",
            "A quad is in a door's list and in that of another object, or the environment does not mark it as the object's.",
            "It vanishes whenever the door opens.",
            "Remove it from one of the lists.");

    private final Reporter reporter;
    private final Map<Integer, QuadMapEntry> entries = new HashMap<>();
    private final Map<Integer, QuadMapEntry> quadOwners = new HashMap<>();

    private QuadMapRules(Reporter reporter) {
        this.reporter = reporter;
    }

    static void check(Instance instance, Reporter reporter) {
        if (instance instanceof QuadMap map) {
            map.getElements().forEach(new QuadMapRules(reporter)::checkEntry);
        }
    }

    private void checkEntry(QuadMapEntry entry) {
        int objectId = entry.getObjectId();
        if (BakedKind.of(objectId).isEmpty()) {
            String message = "no object of kind " + BakedKind.numberOf(objectId) + " has quads";
            reporter.report(UNKNOWN_OBJECT, entry, QUAD_MAP_ENTRY__OBJECT_ID, message);
        } else if (BakedKind.idOf(objectId) == 0) {
            String message = "the game replaces the id of " + describe(entry) + " as it loads the level";
            reporter.report(UNSTABLE_ID, entry, QUAD_MAP_ENTRY__OBJECT_ID, message)
                    .withFix("Give the object an id from 1 up");
        }
        QuadMapEntry first = entries.putIfAbsent(objectId, entry);
        if (first != null) {
            reporter.report(
                            DUPLICATE,
                            entry,
                            QUAD_MAP_ENTRY__OBJECT_ID,
                            describe(entry) + " has a list of quads already")
                    .withNote("the list that counts", reporter.placeOf(first, QUAD_MAP_ENTRY__OBJECT_ID))
                    .withFix("Merge the two lists");
        }
        if (isDoor(entry) && entry.getQuadList().isNone()) {
            reporter.report(NO_LIST, entry, QUAD_MAP_ENTRY__QUAD_LIST, describe(entry) + " has no list of quads")
                    .withFix("Link an IDXA, even an empty one");
        }
        entry.getQuadList().target(IndexArray.class).ifPresent(list -> checkQuads(entry, list));
    }

    private void checkQuads(QuadMapEntry entry, IndexArray list) {
        for (int i = 0; i < list.getIndices().length; i++) {
            int quad = list.getIndices()[i];
            QuadMapEntry other = quadOwners.putIfAbsent(quad, entry);
            if (quad < 0) {
                reporter.report(
                                OUT_OF_RANGE,
                                list,
                                INDEX_ARRAY__INDICES,
                                i,
                                "there is no quad " + quad + "; they count from 0")
                        .withFix("Remove it");
            } else if (other != null
                    && other.getObjectId() != entry.getObjectId()
                    && (isDoor(entry) || isDoor(other))) {
                String message = "quad " + quad + " belongs to both " + describe(other) + " and " + describe(entry);
                reporter.report(FOREIGN_QUAD, list, INDEX_ARRAY__INDICES, i, message)
                        .withFix("Remove it from one list");
            }
        }
    }

    private static boolean isDoor(QuadMapEntry entry) {
        return BakedKind.isDoor(entry.getObjectId());
    }

    private static String describe(QuadMapEntry entry) {
        return BakedKind.describe(entry.getObjectId());
    }
}
