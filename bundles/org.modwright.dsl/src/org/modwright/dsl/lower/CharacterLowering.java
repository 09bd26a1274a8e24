package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.CHARACTERS_DECL__CHARACTERS;
import static org.modwright.dsl.ast.AstPackage.Literals.CHARACTER_DECL__AMMO;
import static org.modwright.dsl.ast.AstPackage.Literals.CHARACTER_DECL__CHARACTER_CLASS;
import static org.modwright.dsl.ast.AstPackage.Literals.CHARACTER_DECL__FLAGS;
import static org.modwright.dsl.ast.AstPackage.Literals.CHARACTER_DECL__HOOKS;
import static org.modwright.dsl.ast.AstPackage.Literals.CHARACTER_DECL__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.CHARACTER_DECL__SCRIPT;
import static org.modwright.dsl.ast.AstPackage.Literals.CHARACTER_DECL__TEAM;
import static org.modwright.dsl.ast.AstPackage.Literals.CHARACTER_DECL__WEAPON;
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

import java.util.BitSet;
import java.util.List;
import org.modwright.dsl.ast.CharacterDecl;
import org.modwright.dsl.ast.CharactersDecl;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CharacterSetup;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** The characters that scripts create. */
final class CharacterLowering {
    private final OniLowering unit;
    private final Statements statements;
    private final Values values;

    CharacterLowering(OniLowering unit) {
        this.unit = unit;
        statements = unit.statements();
        values = unit.values();
    }

    void fill(CharacterArray array, CharactersDecl syntax) {
        addAll(array, syntax.getCharacters());
        statements.from(array, CHARACTER_ARRAY__CHARACTERS, syntax, CHARACTERS_DECL__CHARACTERS);
        unit.apply(syntax.getSettings(), array);
    }

    /** A character without a script id gets the lowest that is free, from 1, since 0 would make it the player. */
    void addAll(CharacterArray array, List<CharacterDecl> declarations) {
        List<CharacterSetup> characters = declarations.stream().map(this::lower).toList();
        BitSet taken = new BitSet();
        characters.forEach(character -> taken.set(character.getScriptId()));
        for (CharacterSetup character : characters) {
            if (!statements.origins().isStated(character, CHARACTER_SETUP__SCRIPT_ID)) {
                character.setScriptId(taken.nextClearBit(1));
                taken.set(character.getScriptId());
            }
        }
        array.getCharacters().addAll(characters);
    }

    private CharacterSetup lower(CharacterDecl syntax) {
        CharacterSetup character = unit.make(LevelFactory.eINSTANCE.createCharacterSetup(), syntax);
        values.copy(syntax, CHARACTER_DECL__NAME, character, CHARACTER_SETUP__NAME);
        values.copy(syntax, CHARACTER_DECL__SCRIPT, character, CHARACTER_SETUP__SCRIPT_ID);
        if (syntax.getFlag() != null) {
            unit.ids()
                    .copy(
                            syntax.getFlag(),
                            new Slot(character, StructLayout.of(character).field(CHARACTER_SETUP__FLAG_ID), 0));
        }
        values.copy(syntax, CHARACTER_DECL__TEAM, character, CHARACTER_SETUP__TEAM);
        values.copy(syntax, CHARACTER_DECL__FLAGS, character, CHARACTER_SETUP__FLAGS);
        values.copy(syntax, CHARACTER_DECL__AMMO, character, CHARACTER_SETUP__AMMO);
        unit.copyLink(syntax, CHARACTER_DECL__CHARACTER_CLASS, character, CHARACTER_SETUP__CHARACTER_CLASS);
        unit.copyLink(syntax, CHARACTER_DECL__WEAPON, character, CHARACTER_SETUP__WEAPON_CLASS);
        syntax.getHooks().forEach(hook -> Hooks.add(character.getScripts(), hook, "character", values));
        statements.from(character, CHARACTER_SETUP__SCRIPTS, syntax, CHARACTER_DECL__HOOKS);
        unit.apply(syntax.getSettings(), character);
        return character;
    }
}
