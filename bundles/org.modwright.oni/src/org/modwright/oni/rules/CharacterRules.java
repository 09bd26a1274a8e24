package org.modwright.oni.rules;

import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__CHARACTER_CLASS;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__NAME;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__SCRIPT_ID;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Wording;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CharacterSetup;
import org.modwright.schema.check.Reporter;

/** The characters of an ONLV, and the names of placed ones. */
final class CharacterRules {
    static final RuleBook BOOK = new RuleBook("Oni: characters (AISA, CHAR)");

    static final Rule NO_CLASS = BOOK.error(
            "character-unknown-class",
            "A character of the ONLV links no class. For a placed character it is a warning.",
            "The game gives it whichever class was loaded first.",
            "Link an ONCC.");
    static final Rule NAME_UNREACHABLE = BOOK.warning(
            "character-name-unreachable",
            "A character's name is that of an earlier one, or starts with a digit.",
            "Commands find only the first of a name, and read a leading number as a script id.",
            "Rename it.");
    static final Rule DUPLICATE_ID = BOOK.warning(
            "aisa-duplicate-script-id",
            "Two characters have the same script id, other than 65535.",
            "chr_create always makes the first.",
            "Renumber one.");

    private CharacterRules() {}

    static void checkNames(List<? extends EObject> characters, EStructuralFeature field, Reporter reporter) {
        Map<String, EObject> byName = new HashMap<>();
        for (EObject character : characters) {
            String name = (String) character.eGet(field);
            String subject = "character " + Wording.quote(name);
            EObject namesake = name.isEmpty() ? null : byName.putIfAbsent(name, character);
            if (namesake != null) {
                reporter.report(NAME_UNREACHABLE, character, field, "there is a " + subject + " already")
                        .withNote("first used here", reporter.placeOf(namesake, field));
            } else if (!name.isEmpty() && Character.isDigit(name.charAt(0))) {
                String message = "scripts would read the name of " + subject + " as a script id";
                reporter.report(NAME_UNREACHABLE, character, field, message).withFix("Start it with a letter");
            }
        }
    }

    static void check(Instance instance, Reporter reporter) {
        if (!(instance instanceof CharacterArray array)) {
            return;
        }
        checkNames(array.getCharacters(), CHARACTER_SETUP__NAME, reporter);
        Map<Integer, CharacterSetup> byId = new HashMap<>();
        for (CharacterSetup character : array.getCharacters()) {
            String subject = "character " + Wording.quote(character.getName());
            if (character.getCharacterClass().isNone()) {
                reporter.report(NO_CLASS, character, CHARACTER_SETUP__CHARACTER_CLASS, subject + " has no class");
            }

            CharacterSetup first = byId.putIfAbsent(character.getScriptId(), character);
            if (first != null && character.getScriptId() != LevelObjects.UNUSED_SCRIPT_ID) {
                String message = "script id " + character.getScriptId() + " already belongs to "
                        + Wording.quote(first.getName());
                reporter.report(DUPLICATE_ID, character, CHARACTER_SETUP__SCRIPT_ID, message)
                        .withNote("first used here", reporter.placeOf(first, CHARACTER_SETUP__SCRIPT_ID));
            }
        }
    }
}
