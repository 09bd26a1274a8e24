package org.modwright.oni.rules;

import static org.modwright.oni.model.level.LevelPackage.Literals.QUAD_MAP_ENTRY__OBJECT_ID;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.INDEX_ARRAY__INDICES;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__POSITION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.PLACED_OBJECT__OBJECT_ID;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.derive.Frames;
import org.modwright.oni.environment.QuadTable;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.QuadMap;
import org.modwright.oni.model.level.QuadMapEntry;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.placed.PlacedConsole;
import org.modwright.oni.model.placed.PlacedDoor;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.schema.check.Reporter;

/** Whether the quad map, the environment and the placed objects agree on which quads are whose. */
final class BakingRules {
    static final RuleBook BOOK = new RuleBook("Oni: baked objects of a level");

    static final Rule DOOR_NOT_MAPPED = BOOK.error(
            "onoa-door-not-mapped",
            "The environment has quads of a door that the door's entry in the quad map does not list. For other objects it is a warning.",
            "The leaf slides away, but the baked door stays visible and solid.",
            "Compile the level again, or list the quads.");
    static final Rule MOVED = BOOK.warning(
            "baked-object-moved",
            "A door or a console stands more than 20 units from the quads that were baked for it.",
            "It is seen and felt in the old place, and works in the new one.",
            "Compile the level again, or move the object back.");

    private static final double FARTHEST_FROM_QUADS = 20;
    private static final String COMPILE_AGAIN = "Compile the level again";

    private static final Map<BakedKind, ObjectKind> KINDS = Map.of(
            BakedKind.DOOR, ObjectKind.DOOR,
            BakedKind.FURNITURE, ObjectKind.FURN,
            BakedKind.TRIGGER, ObjectKind.TRIG,
            BakedKind.TURRET, ObjectKind.TURR,
            BakedKind.CONSOLE, ObjectKind.CONS);

    private final WholeLevel level;
    private final Map<Integer, List<PlacedObject>> owners = new HashMap<>();
    private final Map<Integer, QuadMapEntry> entries = new LinkedHashMap<>();

    private BakingRules(WholeLevel level) {
        this.level = level;
    }

    static void check(WholeLevel level) {
        Optional<QuadMap> map = level.part(Level::getObjectQuadMap, QuadMap.class);
        if (map.isEmpty()
                && level.level()
                        .filter(root -> root.getObjectQuadMap().isNone())
                        .isEmpty()) {
            return;
        }
        BakingRules rules = new BakingRules(level);
        KINDS.forEach((baked, kind) -> level.objects(kind)
                .forEach(object -> rules.owners
                        .computeIfAbsent(
                                BakedKind.pack(baked.number(), BakedKind.idOf(object.getObjectId())),
                                tag -> new ArrayList<>())
                        .add(object)));
        map.ifPresent(
                found -> found.getElements().forEach(entry -> rules.entries.putIfAbsent(entry.getObjectId(), entry)));
        rules.entries.values().forEach(rules::checkOwner);
        level.environment()
                .map(world -> new QuadTable(world, level))
                .filter(quads -> quads.count() > 0)
                .ifPresent(rules::checkQuads);
    }

    private void checkOwner(QuadMapEntry entry) {
        int tag = entry.getObjectId();
        List<PlacedObject> found = owners.getOrDefault(tag, List.of());
        boolean isKnown = BakedKind.of(tag).map(KINDS::get).filter(level::knows).isPresent();
        if (!isKnown || BakedKind.idOf(tag) == 0) {
            return;
        }
        if (found.isEmpty()) {
            level.report(
                            QuadMapRules.UNKNOWN_OBJECT,
                            entry,
                            QUAD_MAP_ENTRY__OBJECT_ID,
                            "the level has quads for " + BakedKind.describe(tag) + ", but no such object")
                    .withFix(COMPILE_AGAIN + ", or give the object back its object id");
        } else if (found.size() > 1) {
            level.report(
                            QuadMapRules.UNSTABLE_ID,
                            found.get(1),
                            PLACED_OBJECT__OBJECT_ID,
                            "two objects are " + BakedKind.describe(tag) + ", so they share one set of quads")
                    .withNote("the first", level.placeOf(found.get(0), PLACED_OBJECT__OBJECT_ID))
                    .withFix("Give this one another object id, and compile the level again");
        }
    }

    private void checkQuads(QuadTable quads) {
        BitSet listed = new BitSet();
        entries.values()
                .forEach(entry -> level.find(entry.getQuadList(), IndexArray.class)
                        .ifPresent(list -> checkList(entry, list, quads, listed)));
        Map<Integer, Integer> unlisted = new TreeMap<>();
        BitSet tagged = quads.tagged();
        for (int quad = tagged.nextSetBit(0); quad >= 0; quad = tagged.nextSetBit(quad + 1)) {
            // A doorway may bear its door's tag, and is never shown or hidden with it.
            if (!listed.get(quad) && quads.isDrawn(quad)) {
                unlisted.merge(quads.objectTag(quad), 1, Integer::sum);
            }
        }
        unlisted.forEach((tag, count) -> {
            if (BakedKind.of(tag).isPresent()) {
                EObject place = entries.containsKey(tag)
                        ? entries.get(tag)
                        : level.level().orElseThrow();
                level.report(
                                DOOR_NOT_MAPPED,
                                place,
                                "the environment has " + Wording.count(count, "quad") + " of " + BakedKind.describe(tag)
                                        + " that the quad map does not list")
                        .as(BakedKind.isDoor(tag) && owners.containsKey(tag) ? Severity.ERROR : Severity.WARNING)
                        .withFix(COMPILE_AGAIN + ", or list the quads");
            }
        });
    }

    private void checkList(QuadMapEntry entry, IndexArray list, QuadTable quads, BitSet listed) {
        int tag = entry.getObjectId();
        int[] indices = list.getIndices();
        List<Integer> beyond = new ArrayList<>();
        List<Integer> foreign = new ArrayList<>();
        List<Integer> own = new ArrayList<>();
        for (int i = 0; i < indices.length; i++) {
            int quad = indices[i];
            if (quad >= quads.count()) {
                beyond.add(i);
            } else if (quad >= 0 && quads.objectTag(quad) != tag) {
                foreign.add(i);
            } else if (quad >= 0) {
                listed.set(quad);
                own.add(quad);
            }
        }
        Reporter reporter = level.reporterOf(list);
        if (!beyond.isEmpty()) {
            reporter.report(
                            QuadMapRules.OUT_OF_RANGE,
                            list,
                            INDEX_ARRAY__INDICES,
                            beyond.get(0),
                            BakedKind.describe(tag) + " lists " + firstOf(beyond, indices)
                                    + ", but the environment's last is " + (quads.count() - 1))
                    .as(BakedKind.isDoor(tag) ? Severity.ERROR : Severity.WARNING)
                    .withFix(COMPILE_AGAIN);
        }
        if (!foreign.isEmpty()) {
            reporter.report(
                            QuadMapRules.FOREIGN_QUAD,
                            list,
                            INDEX_ARRAY__INDICES,
                            foreign.get(0),
                            BakedKind.describe(tag) + " lists " + firstOf(foreign, indices)
                                    + ", which the environment does not mark as that object's")
                    .withFix(COMPILE_AGAIN + ", or remove what is not the object's");
        }
        owners.getOrDefault(tag, List.of()).stream()
                .limit(1)
                .filter(object -> object instanceof PlacedDoor || object instanceof PlacedConsole)
                .forEach(object -> checkPosition(
                        object,
                        own.stream()
                                .flatMap(quad -> quads.corners(quad).stream())
                                .toList()));
    }

    private void checkPosition(PlacedObject object, List<Vector> corners) {
        double distance = Bounds.around(corners).overshoot(Frames.positionOf(object));
        if (!corners.isEmpty() && distance > FARTHEST_FROM_QUADS) {
            level.report(
                            MOVED,
                            object.getHeader(),
                            OBJECT_HEADER__POSITION,
                            WholeLevel.describe(object) + " stands " + Math.round(distance)
                                    + " units from the quads that were baked for it")
                    .withFix(COMPILE_AGAIN + ", or move it back");
        }
    }

    private static String firstOf(List<Integer> positions, int[] indices) {
        return "quad " + indices[positions.get(0)]
                + (positions.size() > 1 ? " and " + (positions.size() - 1) + " more" : "");
    }
}
