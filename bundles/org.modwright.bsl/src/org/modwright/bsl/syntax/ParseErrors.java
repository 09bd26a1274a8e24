package org.modwright.bsl.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.RecognitionException;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.SyntaxErrorMessage;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.antlr.SyntaxErrorMessageProvider;
import org.modwright.core.text.Wording;

/**
 * Puts the first error of the parser in a modder's words.
 *
 * @param earlier the offsets of the errors that were found before parsing
 */
public record ParseErrors(Slips slips, List<Token> part, NavigableSet<Integer> earlier) {
    private static final Set<String> BEFORE_A_VALUE =
            Set.of("=", "+", "-", "!", "<", ">", "<=", ">=", "eq", "ne", "and", "or", "sleep", "at", "repeat", "every");

    /** Gives as ANTLR's message only the offset of the token that it stopped at. */
    public static final class Offsets extends SyntaxErrorMessageProvider {
        @Override
        public SyntaxErrorMessage getSyntaxErrorMessage(IParserErrorContext context) {
            RecognitionException error = context.getRecognitionException();
            int offset = error != null && error.token instanceof CommonToken token && token.getType() != CommonToken.EOF
                    ? token.getStartIndex()
                    : Integer.MAX_VALUE;
            return new SyntaxErrorMessage(Integer.toString(offset), null);
        }
    }

    void report(IParseResult result) {
        int offset = Integer.MAX_VALUE;
        for (INode node : result.getSyntaxErrors()) {
            offset = Math.min(
                    offset, Integer.parseInt(node.getSyntaxErrorMessage().getMessage()));
        }
        int index = 0;
        Deque<Token> open = new ArrayDeque<>();
        for (; index < part.size() && part.get(index).start() - part.get(0).start() < offset; index++) {
            Token token = part.get(index);
            if (token.is("{") || token.is("(")) {
                open.push(token);
            } else if (token.is("}") || token.is(")")) {
                open.poll();
            }
        }
        Token before = part.get(Math.max(0, index - 1));
        if (index < part.size() && isReportedUpTo(part.get(index))) {
            return;
        }
        if (index < part.size()) {
            Token token = part.get(index);
            slips.unexpected(before, token, "expected " + expectedAt(index, open) + ", but found " + describe(token));
        } else if (open.isEmpty()) {
            slips.report(LoadRules.SYNTAX, before, "expected " + expectedAt(index, open) + " after this");
        } else if (!isReportedUpTo(before)) {
            slips.report(
                    LoadRules.SYNTAX, open.element(), "this '" + open.element().text() + "' is never closed");
        }
    }

    /** What follows a mistake in the same function is likely its echo. */
    private boolean isReportedUpTo(Token token) {
        return !earlier.subSet(part.get(0).start(), true, token.start(), true).isEmpty();
    }

    private static String describe(Token token) {
        return (token.kind() == Token.Kind.KEYWORD ? "the keyword " : "") + Wording.quote(token.text());
    }

    private String expectedAt(int index, Deque<Token> open) {
        String before = index == 0 ? ";" : part.get(index - 1).text();
        if (BEFORE_A_VALUE.contains(before)) {
            return "a value";
        }
        if (Lexer.TYPES.contains(before) || List.of("func", "over", "using").contains(before)) {
            return "a name";
        }
        boolean isInHeader =
                part.get(0).is("func") && part.subList(0, index).stream().noneMatch(token -> token.is("{"));
        boolean startsItem = before.equals("(") || before.equals(",");
        if (before.equals("var") || (isInHeader && startsItem)) {
            return "a type (int, float, bool or string)";
        }
        return switch (before) {
            case "if" -> "a condition in parentheses";
            case "fork" -> "a call";
            case "schedule" -> "a call with parentheses";
            case "iterate" -> "'over'";
            default -> startsItem ? "a value" : expectedIn(open, isInHeader);
        };
    }

    private static String expectedIn(Deque<Token> open, boolean isInHeader) {
        if (open.isEmpty()) {
            return isInHeader ? "'{'" : "'func' or 'var'";
        }
        return open.element().is("(") ? "')'" : "a statement";
    }
}
