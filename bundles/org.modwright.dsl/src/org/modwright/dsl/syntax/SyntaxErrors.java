package org.modwright.dsl.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.Grammar;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;

/** Says what is wrong with a text that the parser refused, and takes up again at the next line. */
public final class SyntaxErrors {
    private static final int MOST_KEYWORDS_IN_MESSAGE = 4;
    private static final String BLOCK_END = "'}'";

    /** An open block, and what a statement in it may start with. */
    private record Block(Lexeme brace, Expectation statement) {}

    private final Source source;
    private final Findings findings;
    private final List<Lexeme> lexemes;
    private final Expectation declaration;
    private final Deque<Block> blocks = new ArrayDeque<>();
    private long unclosedBraces;

    /** The block that was closed last, until something sound follows it. */
    private @Nullable Block justClosed;

    private SyntaxErrors(Grammar grammar, Source source, Findings findings) {
        this.source = source;
        this.findings = findings;
        lexemes = Lexeme.of(source.text());
        declaration = Expectation.atStartOf(grammar);
        unclosedBraces = lexemes.stream()
                .mapToLong(lexeme -> (lexeme.is("{") ? 1 : 0) - (lexeme.is("}") ? 1 : 0))
                .sum();
    }

    public static void report(Grammar grammar, Source source, Findings findings) {
        new SyntaxErrors(grammar, source, findings).walk();
    }

    private void walk() {
        Expectation expected = declaration;
        Expectation expectedBefore = declaration;
        int resumedAt = -1;
        int at = 0;
        while (at < lexemes.size()) {
            Lexeme lexeme = lexemes.get(at);
            Expectation next = expected.after(lexeme);
            if (next.isImpossible()) {
                // A line that fails at its first token, just after another, is probably the rest of that statement.
                boolean isNews = at != resumedAt
                        || (lexeme.isWord()
                                && !Spelling.nearest(lexeme.text(), expected.words())
                                        .isEmpty());
                at = isNews ? explain(at, expected, expectedBefore) : skipLine(at);
                resumedAt = at;
                next = statement();
            } else {
                justClosed = lexeme.is("}") ? blocks.poll() : null;
                if (lexeme.is("{")) {
                    blocks.push(new Block(lexeme, next));
                }
                at++;
            }
            expectedBefore = expected;
            expected = next;
        }
        if (resumedAt < 0) {
            reportEarlyEnd(expected);
        }
    }

    private Expectation statement() {
        return blocks.isEmpty() ? declaration : blocks.element().statement();
    }

    /** Reports the wrong token, and gives the one at which a statement can start again. */
    private int explain(int at, Expectation expected, Expectation expectedBefore) {
        Lexeme found = lexemes.get(at);
        // No word is reserved, so a statement that lacks its name takes the first word of the next one for it.
        if (at > 1
                && startsLine(at - 1)
                && statement().words().contains(lexemes.get(at - 1).text())
                && !expectedBefore.words().contains(lexemes.get(at - 1).text())) {
            reportMissingAfter(lexemes.get(at - 2), expectedBefore);
            return at - 1;
        }
        Block closed = justClosed;
        if (unclosedBraces < 0 && closed != null && closed.statement().words().contains(found.text())) {
            reportUnopened(lexemes.get(at - 1), found, closed);
            blocks.push(closed);
            unclosedBraces++;
            justClosed = null;
            return at;
        }
        if (expected.others().contains(BLOCK_END) && belongsFurtherOut(found)) {
            Lexeme brace = blocks.element().brace();
            Finding finding = error(found, Wording.quote(found.text()) + " cannot stand inside this block")
                    .withNote("the block opens here", placeOf(brace));
            if (unclosedBraces > 0) {
                finding.withFix("Add the '}' that is missing before it");
                while (!statement().words().contains(found.text())) {
                    blocks.pop();
                    unclosedBraces--;
                }
                return at;
            }
            finding.withFix("Move it out of the block");
        } else {
            reportUnexpected(at, expected);
        }
        return skipLine(at);
    }

    /** A brace that is indented like the start of its block is meant to end it, so then the next one lacks its start. */
    private void reportUnopened(Lexeme brace, Lexeme next, Block closed) {
        String word = Wording.quote(next.text());
        if (indentOf(brace) == indentOf(closed.brace())) {
            error(next, word + " stands after the end of its block, and the text has a '}' too many")
                    .withFix("Put back the line that opens a block for it; or else delete the '}' before it");
        } else {
            error(brace, "this '}' is one too many, and ends the block before " + word)
                    .withNote("the block opens here", placeOf(closed.brace()))
                    .withFix("Delete it");
        }
    }

    private int indentOf(Lexeme lexeme) {
        String line = source.line(source.lineOf(lexeme.start()));
        return line.length() - line.stripLeading().length();
    }

    private boolean belongsFurtherOut(Lexeme word) {
        return !blocks.isEmpty()
                && !statement().words().contains(word.text())
                && (declaration.words().contains(word.text())
                        || blocks.stream()
                                .anyMatch(block -> block.statement().words().contains(word.text())));
    }

    /** Passes over the rest of a line, and over any block that opens in it. */
    private int skipLine(int from) {
        int depth = 0;
        int at = from;
        for (; at < lexemes.size() && (depth > 0 || at == from || !startsLine(at)); at++) {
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
        int first = at;
        while (!startsLine(first)) {
            first--;
        }
        int end = at + 1;
        while (end < lexemes.size() && !startsLine(end)) {
            end++;
        }
        Optional<String> slip =
                CommonSlips.describe(lexemes.subList(first, at + 1), lexemes.subList(at + 1, end), expected);
        if (slip.isPresent()) {
            error(found, slip.get());
        } else if (found.is("}") && blocks.isEmpty() && expected.mayEnd()) {
            error(found, "this '}' closes nothing");
        } else if (justClosed != null && justClosed.statement().words().contains(found.text())) {
            error(found, quoted + " stands after the end of its block")
                    .withNote("the block opens here", placeOf(justClosed.brace()))
                    .withFix("Move it before the '}'");
        } else if (expected.words().size() > MOST_KEYWORDS_IN_MESSAGE) {
            error(found, quoted + " has no meaning here").withChoices(found.text(), expected.words());
        } else if (at > 0 && first == at && !expected.others().contains(BLOCK_END)) {
            reportMissingAfter(lexemes.get(at - 1), expected);
        } else {
            error(found, "expected " + choices(expected) + ", but found " + quoted);
        }
    }

    private void reportEarlyEnd(Expectation expected) {
        if (lexemes.isEmpty()) {
            findings.report(InputRules.SYNTAX, Place.startOf(source), "the text cannot be read");
        } else if (!blocks.isEmpty() && expected.others().contains(BLOCK_END)) {
            error(blocks.element().brace(), "this '{' is never closed").withFix("Add the '}' that is missing");
        } else {
            reportMissingAfter(lexemes.get(lexemes.size() - 1), expected);
        }
    }

    private void reportMissingAfter(Lexeme last, Expectation expected) {
        error(last, "expected " + choices(expected) + " after " + Wording.quote(last.text()));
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
        return new Place(source, lexeme.start(), lexeme.end());
    }

    private boolean startsLine(int at) {
        return at == 0
                || source.lineOf(lexemes.get(at).start())
                        > source.lineOf(lexemes.get(at - 1).start());
    }
}
