package org.modwright.oni.rules;

import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__FLAG_ID;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Wording;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.ai.CharacterData;
import org.modwright.oni.model.ai.JobKind;
import org.modwright.oni.model.fixture.ConsoleClass;
import org.modwright.oni.model.level.CharacterSetup;
import org.modwright.oni.model.placed.ConsoleData;
import org.modwright.oni.model.placed.DoorData;
import org.modwright.oni.model.placed.ObjectEvent;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Slot;

/** The ids and the names by which a level's objects refer to other things. */
public final class ReferenceRules {
    static final RuleBook BOOK = new RuleBook("Oni: references within a level");

    public static final Rule UNKNOWN_FLAG = BOOK.warning(
            "unknown-flag",
            "A patrol path, a character of the ONLV or a script names a flag that the level does not have.",
            "The move, the teleport or the spawn is not made.",
            "Use the id of a flag, or add the flag.");
    public static final Rule UNKNOWN_TARGET = BOOK.warning(
            "event-unknown-target",
            "An event or a script names a door, a console, a turret or a trigger that the level does not have.",
            "Nothing happens.",
            "Use the id of one that exists.");
    static final Rule UNKNOWN_PROFILE = BOOK.warning(
            "character-unknown-profile",
            "A character names a combat profile, a melee profile or a talk that does not exist, or patrols along a path that does not.",
            "It fights by the defaults, has no melee moves, says nothing or stands idle.",
            "Use the id of one that exists.");
    static final Rule UNKNOWN_PARENT = BOOK.warning(
            "volume-unknown-parent",
            "The parent of a trigger volume does not exist.",
            "No parent's scripts and teams are applied.",
            "Use the id of a volume, or 0 for none.");
    public static final Rule TEXTURE_CASE = BOOK.warning(
            "txmp-name-not-upper-case",
            "A door, a console or env_texswap names a texture whose own name has small letters.",
            "The game turns the name into capitals before it looks, and so finds nothing.",
            "Rename the texture in capitals.");

    /** To an event that locks, unlocks or activates, this id means every door or console. */
    private static final int ALL = 0xFFFF;

    private static final int MOST_IDS_LISTED = 12;

    private final WholeLevel level;
    private final Map<ObjectKind, Optional<SortedSet<Integer>>> ids = new EnumMap<>(ObjectKind.class);

    private ReferenceRules(WholeLevel level) {
        this.level = level;
    }

    static void check(WholeLevel level) {
        ReferenceRules rules = new ReferenceRules(level);
        for (ObjectKind kind : List.of(
                ObjectKind.CHAR, ObjectKind.PATR, ObjectKind.DOOR, ObjectKind.CONS, ObjectKind.TRIG, ObjectKind.TRGV)) {
            level.objects(kind).forEach(object -> Slot.eachField(object, rules::checkField));
        }
        for (CharacterSetup setup : level.setups()) {
            rules.checkId(
                    UNKNOWN_FLAG,
                    ObjectKind.FLAG,
                    setup,
                    CHARACTER_SETUP__FLAG_ID,
                    "character " + Wording.quote(setup.getName()));
        }
    }

    /** Whether the game looks for this text in capitals. */
    public static boolean isUpperCased(Slot name) {
        return (name.owner() instanceof DoorData
                        || name.owner() instanceof ConsoleData
                        || name.owner() instanceof ConsoleClass)
                && NameFields.prefixOf(name.field()).equals("TXMP");
    }

    private void checkField(EObject owner, FieldLayout field) {
        ObjectKind.referredToBy(field)
                .filter(kind -> isUsed(owner, kind, (Integer) field.item(owner, 0)))
                .ifPresent(kind -> checkId(
                        ruleFor(kind), kind, owner, field.feature(), WholeLevel.describe(WholeLevel.ownerOf(owner))));
        Slot slot = new Slot(owner, field, 0);
        if (NameFields.isOne(field) && isUpperCased(slot)) {
            String name = NameFields.fullName(slot);
            String sought = name.toUpperCase(Locale.ROOT);
            SortedSet<String> textures = level.namesWith("TXMP");
            if (textures.contains(name) && !textures.contains(sought)) {
                level.report(
                                TEXTURE_CASE,
                                owner,
                                field.feature(),
                                "the game looks for " + Wording.quote(sought) + ", but the texture is called "
                                        + Wording.quote(name))
                        .withFix("Rename the texture to " + sought);
            }
        }
    }

    private static boolean isUsed(EObject owner, ObjectKind kind, int id) {
        if (owner instanceof ObjectEvent) {
            return (id & ALL) != ALL || (kind != ObjectKind.DOOR && kind != ObjectKind.CONS);
        }
        if (owner.eContainer() instanceof CharacterData character) {
            // A profile's id is 0 or -1 wherever none was chosen.
            return !CastRules.isPlayer(character)
                    && (kind == ObjectKind.PATR ? character.getJob().getKind() == JobKind.PATROL_VALUE : id > 0);
        }
        return kind != ObjectKind.TRGV || id != 0;
    }

    private static Rule ruleFor(ObjectKind kind) {
        return switch (kind) {
            case FLAG -> UNKNOWN_FLAG;
            case TRGV -> UNKNOWN_PARENT;
            case PATR, CMBT, MELE, NEUT -> UNKNOWN_PROFILE;
            default -> UNKNOWN_TARGET;
        };
    }

    private void checkId(Rule rule, ObjectKind kind, EObject owner, EStructuralFeature feature, String subject) {
        int id = (Integer) owner.eGet(feature);
        Optional<SortedSet<Integer>> known = ids.computeIfAbsent(kind, level::ids);
        // Some fields hold an id of 16 bits with a sign, and some without.
        if (known.isEmpty()
                || Stream.of(id, (int) (short) id, id & ALL)
                        .anyMatch(each -> known.get().contains(each))) {
            return;
        }

        Finding finding = level.report(
                rule, owner, feature, subject + " names " + kind.noun() + " " + id + ", which the level does not have");
        List<String> nearest = known.get().stream()
                .sorted(Comparator.comparingLong(other -> Math.abs((long) other - id)))
                .limit(MOST_IDS_LISTED)
                .map(String::valueOf)
                .toList();
        if (kind == ObjectKind.TRGV) {
            finding.withFix("Set it to 0, for no parent")
                    .withRepair(level.reporterOf(owner).setNumber(owner, 0, feature));
        } else if (nearest.isEmpty()) {
            finding.withFix("Add the " + kind.noun());
        } else {
            finding.withFix("Add it, or use " + (nearest.size() < known.get().size() ? "another, such as " : "")
                            + Wording.either(nearest))
                    .withRepair(
                            new Repair.Respell(String.valueOf(id), nearest.subList(0, Math.min(3, nearest.size()))));
        }
    }
}
