package org.modwright.dsl.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.Grammar;
import org.modwright.dsl.ast.AstPackage;
import org.modwright.dsl.scoping.Meanings;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/**
 * What may be typed at an offset. It looks only at the last few lines there and before each block around it, so it
 * is quick in a long file, and mistakes elsewhere do not matter.
 */
public final class Cursor {
    /** How many line breaks a statement is followed over. */
    private static final int LINES = 8;

    private Expectation expected;
    private Optional<StructLayout> struct = Optional.empty();
    private Optional<FieldLayout> setting = Optional.empty();
    private boolean afterAt;

    public Cursor(Grammar grammar, String textBefore) {
        expected = Expectation.atStartOf(grammar);
        Expectation statement = expected;
        Optional<StructLayout> template = Optional.empty();
        String kind = null;
        for (Lexeme lexeme : path(textBefore)) {
            // A keyword that starts a line starts a statement, even if the one above still lacks a name.
            boolean startsAnew = textBefore
                            .substring(textBefore.lastIndexOf('\n', lexeme.start()) + 1, lexeme.start())
                            .isBlank()
                    && statement.words().contains(lexeme.text())
                    && !expected.words().contains(lexeme.text());
            Expectation before = expected;
            Expectation next = before.after(lexeme);
            if (startsAnew || next.isImpossible()) {
                before = statement;
                next = statement.after(lexeme);
            }
            expected = next.isImpossible() ? statement : next;
            List<EStructuralFeature> parts = lexeme.matchesRule("ID") ? before.parts("ID") : List.of();
            if (parts.contains(AstPackage.Literals.ASSET_DECL__TAG)) {
                template = Meanings.assetNamed(lexeme.text());
            } else if (parts.contains(AstPackage.Literals.FIELD__NAME)) {
                setting = struct.flatMap(owner -> Meanings.fieldNamed(owner, lexeme.text()));
            } else if (lexeme.is("{")) {
                String variant = kind;
                Optional<StructLayout> nested = setting.flatMap(field -> Meanings.recordIn(field, variant));
                Optional<StructLayout> ofAsset = template;
                struct = before.blockOpened()
                        .flatMap(Meanings::structOf)
                        .or(() -> nested)
                        .or(() -> ofAsset);
                statement = expected;
            }
            afterAt = lexeme.is("@");
            kind = parts.contains(AstPackage.Literals.RECORD_VALUE__KIND) ? lexeme.text() : null;
        }
    }

    /** The tokens of the last lines, after those that lead up to each bracket that is still open. */
    private static List<Lexeme> path(String text) {
        Deque<Lexeme> path = new ArrayDeque<>();
        List<Lexeme> lexemes = Lexeme.of(text);
        int closed = 0;
        int lines = 0;
        boolean inReach = true;
        int next = text.length();
        for (int at = lexemes.size() - 1; at >= 0; at--) {
            Lexeme lexeme = lexemes.get(at);
            // A list goes on for any number of lines.
            if (!lexeme.is(",") && text.lastIndexOf('\n', next - 1) >= lexeme.end()) {
                lines++;
            }
            inReach = inReach && lines <= LINES;
            if (lexeme.is("}") || lexeme.is("]")) {
                if (inReach && !path.isEmpty() && path.element().is(",")) {
                    // The item before the comma is left out, so the comma is too.
                    path.pop();
                }
                closed++;
                inReach = false;
            } else if (lexeme.is("{") || lexeme.is("[")) {
                inReach = closed == 0;
                lines = 0;
                closed = Math.max(0, closed - 1);
            }
            if (inReach) {
                path.push(lexeme);
            }
            next = lexeme.start();
        }
        return new ArrayList<>(path);
    }

    public List<String> keywords() {
        return expected.words();
    }

    /** The parts of statements that a name, a word or a number typed here would give. */
    public List<EStructuralFeature> parts() {
        return expected.parts("");
    }

    /** The struct whose fields the block around the cursor sets. */
    public Optional<StructLayout> struct() {
        return struct;
    }

    /** The field that a value typed here would be for. */
    public Optional<FieldLayout> field() {
        return takesSettingValue()
                ? setting
                : parts().stream()
                        .flatMap(part -> Meanings.fieldOf(part).stream())
                        .findFirst();
    }

    /** Whether a link typed here has to start with an at sign. */
    public boolean needsAt() {
        return takesSettingValue() && !afterAt;
    }

    private boolean takesSettingValue() {
        return parts().contains(AstPackage.Literals.FIELD__VALUE)
                || parts().contains(AstPackage.Literals.LIST_VALUE__ITEMS);
    }
}
