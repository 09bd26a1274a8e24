package org.modwright.dsl.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.Grammar;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;

/** Says what is wrong with a text that the parser refused, and takes up again at the next line. */
public final class SyntaxErrors {
    /** Far more than any layout needs, and far less than would exhaust the parser's stack. */
    private static final int DEEPEST_NESTING = 64;

    private static final int MOST_KEYWORDS_IN_MESSAGE = 4;

    /** An open block, and what a statement in it may start with. */
    private record Block(Lexeme brace, Expectation statement) {}

    private final Source source;
    private final Findings findings;
    private final List<Lexeme> lexemes;
    private final Expectation declaration;
    private final Deque<Block> blocks = new ArrayDeque<>();

    private SyntaxErrors(Grammar grammar, Source source, Findings findings) {
        this.source = source;
        this.findings = findings;
        lexemes = Lexeme.of(source.text());
        declaration = Expectation.atStartOf(grammar);
    }

    /** Whether the text is safe to parse. */
    public static boolean checkNesting(Source source, Findings findings) {
        int depth = 0;
        for (Lexeme lexeme : Lexeme.of(source.text())) {
            if (lexeme.is("}") || lexeme.is("]")) {
                depth = Math.max(0, depth - 1);
            } else if ((lexeme.is("{") || lexeme.is("[")) && ++depth > DEEPEST_NESTING) {
                Place place = new Place(source, lexeme.start(), lexeme.start() + 1);
                findings.report(InputRules.SYNTAX, place, "brackets are nested more than " + DEEPEST_NESTING + " deep");
                return false;
            }
        }
        return true;
    }

    public static void report(Grammar grammar, Source source, Findings findings) {
        new SyntaxErrors(grammar, source, findings).walk();
    }

    private void walk() {
        Expectation expected = declaration;
        int resumedAt = -1;
        int at = 0;
        while (at < lexemes.size()) {
            Lexeme lexeme = lexemes.get(at);
            Expectation next = expected.after(lexeme);
            if (next.isImpossible()) {
                // A line that fails at its first token, just after another, is probably the rest of that statement.
                if (at != resumedAt || startsLikeKeyword(lexeme, expected)) {
                    reportUnexpected(at, expected);
                }
                at = skipLine(at);
                resumedAt = at;
                expected = blocks.isEmpty() ? declaration : blocks.element().statement();
                continue;
            }
            if (lexeme.is("{")) {
                blocks.push(new Block(lexeme, next));
            } else if (lexeme.is("}")) {
                blocks.poll();
            }
            expected = next;
            at++;
        }
        if (resumedAt < 0) {
            reportEarlyEnd(expected);
        }
    }

    private static boolean startsLikeKeyword(Lexeme lexeme, Expectation expected) {
        return lexeme.isWord()
                && !Spelling.nearest(lexeme.text(), expected.words()).isEmpty();
    }

    /** Passes over the rest of a line, and over any block that opens in it. */
    private int skipLine(int from) {
        int line = lineOf(from);
        int depth = 0;
        int at = from;
        for (; at < lexemes.size() && (depth > 0 || lineOf(at) == line); at++) {
            if (lexemes.get(at).is("{")) {
                depth++;
            } else if (lexemes.get(at).is("}") && depth > 0) {
                depth--;
            } else if (lexemes.get(at).is("}")) {
                blocks.poll();
            }
        }
        return at;
    }

    private void reportUnexpected(int at, Expectation expected) {
        Lexeme found = lexemes.get(at);
        String quoted = Wording.quote(found.text().lines().findFirst().orElse(""));
        Optional<String> stray = strayCharacter(found);
        if (stray.isPresent()) {
            error(found, stray.get());
        } else if (found.is("}") && blocks.isEmpty() && expected.mayEnd()) {
            error(found, "this '}' closes nothing");
        } else if (!blocks.isEmpty()
                && expected.others().contains("'}'")
                && declaration.words().contains(found.text())) {
            error(found, quoted + " starts a declaration, which cannot stand inside a block")
                    .withNote(
                            "this block is still open", placeOf(blocks.element().brace()))
                    .withFix("Add the '}' that is missing before it");
        } else if (expected.words().size() > MOST_KEYWORDS_IN_MESSAGE) {
            error(found, quoted + " has no meaning here").withChoices(found.text(), expected.words());
        } else if (at > 0 && lineOf(at) > lineOf(at - 1) && !expected.others().contains("'}'")) {
            Lexeme last = lexemes.get(at - 1);
            error(last, "expected " + choices(expected) + " after " + Wording.quote(last.text()));
        } else {
            error(found, "expected " + choices(expected) + ", but found " + quoted);
        }
    }

    private void reportEarlyEnd(Expectation expected) {
        if (lexemes.isEmpty()) {
            findings.report(InputRules.SYNTAX, Place.startOf(source), "the text cannot be read");
        } else if (!blocks.isEmpty() && expected.others().contains("'}'")) {
            error(blocks.element().brace(), "this '{' is never closed").withFix("Add the '}' that is missing");
        } else {
            Lexeme last = lexemes.get(lexemes.size() - 1);
            error(
                    last,
                    "the file ends too early: expected " + choices(expected) + " after " + Wording.quote(last.text()));
        }
    }

    private Optional<String> strayCharacter(Lexeme lexeme) {
        char first = source.text().charAt(Math.min(lexeme.start(), source.text().length() - 1));
        if (first == '"' && !lexeme.matchesRule("STRING")) {
            return Optional.of("this text has no closing quote on its line");
        }
        if (source.text().startsWith("/*", lexeme.start())) {
            return Optional.of("this comment is never closed with */");
        }
        if (first > '~' && Character.isLetter(first)) {
            return Optional.of(
                    "a name with " + Wording.quote(String.valueOf(first)) + " in it must stand in double quotes");
        }
        return Optional.ofNullable(
                switch (first) {
                    case '#' -> "'#' has no meaning here: a comment starts with //, and links are names";
                    case ';' -> "statements are not ended with ';'";
                    case '\'', '\u201C', '\u201D' -> "texts stand between straight double quotes";
                    case '\u00A0' -> "this is a no-break space; type an ordinary one";
                    default -> null;
                });
    }

    private static String choices(Expectation expected) {
        List<String> choices = new ArrayList<>(expected.others());
        expected.words().forEach(word -> choices.add("'" + word + "'"));
        return Wording.either(choices);
    }

    private Finding error(Lexeme lexeme, String message) {
        return findings.report(InputRules.SYNTAX, placeOf(lexeme), message);
    }

    private Place placeOf(Lexeme lexeme) {
        return new Place(source, lexeme.start(), lexeme.start() + lexeme.text().length());
    }

    private int lineOf(int at) {
        return source.lineOf(lexemes.get(at).start());
    }
}
