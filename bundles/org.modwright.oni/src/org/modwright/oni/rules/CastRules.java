package org.modwright.oni.rules;

import static org.modwright.oni.model.ai.AiPackage.Literals.CHARACTER_DATA__FLAGS;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Wording;
import org.modwright.oni.Limits;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.ai.CharacterData;
import org.modwright.oni.model.ai.PlacedCharacterFlag;
import org.modwright.oni.model.character.CharacterClass;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.Level;
import org.modwright.schema.layout.Link;

/** Who is in a level when it starts, and what lies about for them. */
public final class CastRules {
    static final RuleBook BOOK = new RuleBook("Oni: a level's characters");

    static final Rule NO_PLAYER = BOOK.error(
            "onlv-no-player",
            "No placed character is the player, and no character of the ONLV has the script id 0. It is a warning while the level has no placed characters at all.",
            "The level does not load; without characters in the ONLV, the game crashes.",
            "Give one character the flag is_player, which is IsPlayer in XML.");
    static final Rule TOO_MANY_CHARACTERS = BOOK.warning(
            "too-many-characters",
            "More than 128 characters are present when the level starts.",
            "The rest do not spawn.",
            "Give some the flag NotInitiallyPresent, and spawn them from a script.");
    static final Rule TOO_MANY_PICKUPS = BOOK.warning(
            "too-many-pickups",
            "A level starts with more than 64 weapons, counting those that are carried, or more than 64 power-ups.",
            "The oldest is taken away to make room.",
            "Remove some, or spawn them from a script.");
    static final Rule VARIANT_OVERFLOW = BOOK.error(
            "character-variant-overflow",
            "A character has a random costume or is upgraded with the difficulty, while a loaded class has no variant or more than 32 have the one wanted.",
            "The game crashes as the character spawns.",
            "Link an ONCV from every ONCC, or clear the flag.");

    private static final int PICKS_A_CLASS =
            PlacedCharacterFlag.RANDOM_COSTUME_VALUE | PlacedCharacterFlag.UPGRADE_DIFFICULTY_VALUE;

    private CastRules() {}

    public static boolean isPlayer(CharacterData character) {
        return (character.getFlags() & PlacedCharacterFlag.IS_PLAYER_VALUE) != 0;
    }

    public static List<CharacterData> presentAtStart(WholeLevel level) {
        return level.data(ObjectKind.CHAR, CharacterData.class).stream()
                .filter(character -> (character.getFlags() & PlacedCharacterFlag.NOT_INITIALLY_PRESENT_VALUE) == 0)
                .toList();
    }

    /** Those who carry one, and then those that lie about. */
    public static List<ObjectData> weaponsAtStart(WholeLevel level) {
        return Stream.concat(
                        presentAtStart(level).stream()
                                .filter(character -> !Set.of("", "none").contains(character.getWeapon())),
                        level.data(ObjectKind.WEAP, ObjectData.class).stream())
                .toList();
    }

    static void check(WholeLevel level) {
        level.level().ifPresent(root -> checkPlayer(level, root));
        checkCount(level, TOO_MANY_CHARACTERS, presentAtStart(level), Limits.CHARACTERS, "characters");
        checkCount(
                level,
                TOO_MANY_PICKUPS,
                weaponsAtStart(level),
                Limits.WEAPONS,
                "weapons, counting those that are carried");
        checkCount(
                level, TOO_MANY_PICKUPS, level.data(ObjectKind.PWRU, ObjectData.class), Limits.POWER_UPS, "power-ups");
        checkVariants(level);
    }

    private static void checkPlayer(WholeLevel level, Level root) {
        boolean knowsSetups = root.getCharacters().isNone()
                || level.find(root.getCharacters(), CharacterArray.class).isPresent();
        List<CharacterData> placed = level.data(ObjectKind.CHAR, CharacterData.class);
        if (!knowsSetups
                || !level.knows(ObjectKind.CHAR)
                || placed.stream().anyMatch(CastRules::isPlayer)
                || level.setups().stream().anyMatch(setup -> setup.getScriptId() == 0)) {
            return;
        }
        if (placed.isEmpty()) {
            level.report(NO_PLAYER, root, "the level has no player, so the game cannot load it")
                    .as(Severity.WARNING)
                    .withFix("Place a character with the flag is_player, which is IsPlayer in XML");
        } else {
            level.report(
                            NO_PLAYER,
                            placed.get(0),
                            CHARACTER_DATA__FLAGS,
                            "no character is the player, so the game cannot load the level")
                    .withFix("Give one of them the flag is_player, which is IsPlayer in XML");
        }
    }

    private static void checkCount(
            WholeLevel level, Rule rule, List<? extends ObjectData> all, int most, String things) {
        if (all.size() > most) {
            level.report(
                    rule,
                    WholeLevel.ownerOf(all.get(most)),
                    "the level starts with " + all.size() + " " + things + ", but the game has room for " + most);
        }
    }

    private static void checkVariants(WholeLevel level) {
        List<CharacterData> pickers = level.data(ObjectKind.CHAR, CharacterData.class).stream()
                .filter(character -> (character.getFlags() & PICKS_A_CLASS) != 0)
                .toList();
        if (pickers.isEmpty()) {
            return;
        }
        Map<String, Link> variants = new TreeMap<>();
        for (String name : level.namesWith("ONCC")) {
            level.named(name, CharacterClass.class).ifPresent(type -> variants.put(name, type.getVariant()));
        }
        Optional<String> bare = variants.keySet().stream()
                .filter(name -> Link.NONE.equals(variants.get(name)))
                .findFirst();
        for (CharacterData character : pickers) {
            String subject = "the game searches all classes for a costume of "
                    + WholeLevel.describe(WholeLevel.ownerOf(character));
            int sharers = Collections.frequency(variants.values(), variants.get("ONCC" + character.getClassName()));
            if (bare.isPresent()) {
                level.report(
                                VARIANT_OVERFLOW,
                                character,
                                CHARACTER_DATA__FLAGS,
                                subject + ", but " + Wording.quote(bare.get()) + " has no variant")
                        .withFix("Link an ONCV from that class, or clear RandomCostume and UpgradeDifficulty");
            } else if (sharers > Limits.CLASSES_OF_A_VARIANT) {
                level.report(
                                VARIANT_OVERFLOW,
                                character,
                                CHARACTER_DATA__FLAGS,
                                subject + " and finds " + sharers + ", but has room for " + Limits.CLASSES_OF_A_VARIANT)
                        .withFix("Give some of them another variant, or clear RandomCostume and UpgradeDifficulty");
            }
        }
    }
}
