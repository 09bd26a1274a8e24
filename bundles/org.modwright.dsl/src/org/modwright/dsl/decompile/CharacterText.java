package org.modwright.dsl.decompile;

import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_ARRAY__CHARACTERS;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__AMMO;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__CHARACTER_CLASS;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__FLAGS;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__FLAG_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__NAME;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__SCRIPTS;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__SCRIPT_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__TEAM;
import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP__WEAPON_CLASS;

import java.util.List;
import org.modwright.dsl.syntax.Literals;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CharacterScripts;
import org.modwright.oni.model.level.CharacterSetup;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** Characters. Their script ids are always written, since scripts rely on them. */
record CharacterText(Lines out, Parts parts, FieldText fields) {
    void writeAll(CharacterArray array) {
        for (CharacterSetup character : array.getCharacters()) {
            Link characterClass = character.getCharacterClass();
            String type = characterClass.isNone() ? "" : ": " + parts.reference(characterClass, "ONCC");
            out.gap();
            out.block(Lines.words("character", Literals.name(character.getName()), type), () -> writeBody(character));
        }
        fields.residue(array, List.of(CHARACTER_ARRAY__CHARACTERS));
    }

    private void writeBody(CharacterSetup character) {
        out.line("script", Integer.toString(character.getScriptId()));
        out.line("flag", Integer.toString(character.getFlagId()));
        out.line("team", FieldText.words(character, CHARACTER_SETUP__TEAM, character.getTeam()));
        if (character.getFlags() != 0) {
            out.line("flags", FieldText.words(character, CHARACTER_SETUP__FLAGS, character.getFlags()));
        }
        if (!character.getWeaponClass().isNone()) {
            out.line("weapon", parts.reference(character.getWeaponClass(), "ONWC"));
        }
        if (character.getAmmo() != 0) {
            out.line("ammo", Integer.toString(character.getAmmo()));
        }
        writeHooks(character);
        fields.residue(
                character,
                List.of(
                        CHARACTER_SETUP__NAME,
                        CHARACTER_SETUP__CHARACTER_CLASS,
                        CHARACTER_SETUP__SCRIPT_ID,
                        CHARACTER_SETUP__FLAG_ID,
                        CHARACTER_SETUP__TEAM,
                        CHARACTER_SETUP__FLAGS,
                        CHARACTER_SETUP__WEAPON_CLASS,
                        CHARACTER_SETUP__AMMO,
                        CHARACTER_SETUP__SCRIPTS));
    }

    private void writeHooks(CharacterSetup character) {
        CharacterScripts scripts = character.getScripts();
        StructLayout layout = StructLayout.of(scripts);
        if (layout.unusedBytes().areUnusual(scripts)) {
            fields.set(character, CHARACTER_SETUP__SCRIPTS);
            return;
        }
        for (FieldLayout event : layout.fields()) {
            if (!event.isBlank(scripts)) {
                out.line("on", Vocabulary.wordFor(event.name()), Literals.name((String) event.item(scripts, 0)));
            }
        }
    }
}
