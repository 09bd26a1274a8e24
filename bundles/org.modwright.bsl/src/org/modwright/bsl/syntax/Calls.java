package org.modwright.bsl.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.modwright.bsl.syntax.Token.Ending;
import org.modwright.bsl.syntax.Token.Kind;
import org.modwright.bsl.syntax.Token.Role;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Wording;

/**
 * Finds the calls among tokens, by their shape alone as the engine does. After a mistake in a call it goes on with
 * what was meant, so that one slip gives one finding.
 */
final class Calls {
    private static final Set<String> BEFORE_A_NEW_NAME =
            Set.of("func", "var", "int", "float", "bool", "string", "void", "over", "using");
    private static final Set<String> BEFORE_AN_OPERAND =
            Set.of("=", "(", ",", "+", "-", "!", "<", ">", "<=", ">=", "eq", "ne", "and", "or", "sleep", "return");

    private final List<Token> in;
    private final Slips slips;
    private final List<Token> out = new ArrayList<>();
    private final Set<Integer> garbled = new HashSet<>();
    private int at;

    Calls(List<Token> tokens, Slips slips) {
        in = tokens;
        this.slips = slips;
        while (at < in.size()) {
            step();
        }
    }

    /** With their roles. */
    List<Token> tokens() {
        return out;
    }

    /** Where the calls start whose arguments are not the ones that were meant. */
    Set<Integer> garbled() {
        return garbled;
    }

    private void step() {
        Token token = in.get(at);
        String before = at == 0 ? "" : in.get(at - 1).text();
        at++;
        if (token.kind() != Kind.WORD || BEFORE_A_NEW_NAME.contains(before)) {
            out.add(token);
        } else if (token.endsLine()) {
            out.add(token.as(Role.COMMAND));
        } else if (in.get(at).is("(")) {
            out.add(token.as(Role.CALLEE));
        } else if (in.get(at).isNegative() && BEFORE_AN_OPERAND.contains(before)) {
            subtraction(token);
        } else if (in.get(at).isValue() || isTypographic(in.get(at)) || startsWithKeyword(token, before)) {
            shellCall(token);
        } else if (before.equals("fork") && in.get(at).is(";")) {
            shellCall(token);
        } else {
            out.add(token);
        }
    }

    /** As in {@code dprint repeat}, where no statement could have a keyword. */
    private boolean startsWithKeyword(Token name, String before) {
        Token next = in.get(at);
        return next.kind() == Kind.KEYWORD
                && name.ending() == Ending.NONE
                && !before.equals("schedule")
                && (next.endsLine()
                        || !List.of("and", "or", "eq", "ne", "every", "else").contains(next.text()));
    }

    private void subtraction(Token left) {
        Token number = in.get(at);
        slips.minus(number).as(severityOfCallAt(at));
        at++;
        out.add(left);
        out.add(new Token(Kind.SYMBOL, "-", number.start(), Ending.NONE, Role.PLAIN));
        out.add(new Token(number.kind(), number.text().substring(1), number.start() + 1, number.ending(), Role.PLAIN));
    }

    /** The engine loads a call if it finds only words and literals up to a line end. */
    private Severity severityOfCallAt(int from) {
        int index = from;
        while (in.get(index).isValue() && !in.get(index).endsLine()) {
            index++;
        }
        return in.get(index).isValue() ? Severity.WARNING : Severity.ERROR;
    }

    private void shellCall(Token name) {
        boolean loads = severityOfCallAt(at) == Severity.WARNING;
        out.add(name.as(Role.COMMAND));
        for (Token last = name; !last.endsLine(); last = out.get(out.size() - 1)) {
            if (last.ending() == Ending.HIDDEN && loads) {
                garbled.add(name.start());
                slips.hiddenLineEnd(last, "the next line is taken as more arguments of " + name.text())
                        .as(Severity.WARNING);
            } else if (last.ending() == Ending.HIDDEN) {
                slips.hiddenLineEnd(last, "the call runs on into the next line and does not load");
                endLine();
                return;
            }
            if (!argument(name, loads)) {
                endLine();
                return;
            }
        }
    }

    /** Whether the call goes on. */
    private boolean argument(Token name, boolean loads) {
        Token first = in.get(at);
        int end = at;
        while (isPartOfName(in.get(end)) && end + 1 < in.size() && isGlued(in.get(end), in.get(end + 1))) {
            end++;
        }
        Token last = in.get(end);
        if (end == at && first.isValue()) {
            out.add(in.get(at++).as(Role.ARGUMENT));
            return true;
        }
        garbled.add(name.start());
        if (first.is("-") && last.isNumber() && last.text().startsWith(".")) {
            slips.report(LoadRules.SYNTAX, first, "a negative number needs a digit before its point")
                    .withFix("Write -0" + last.text())
                    .withRepair(Repair.Rewrite.of(slips.placeOf(first, first), "-0"));
        } else if ((end > at || first.kind() == Kind.KEYWORD) && !isTypographic(first)) {
            slips.needsQuotes(first, last).as(loads ? Severity.WARNING : Severity.ERROR);
        } else {
            stray(name, first);
            return false;
        }
        String whole = slips.source().text().substring(first.start(), last.end());
        out.add(new Token(Kind.WORD, whole, first.start(), last.ending(), Role.ARGUMENT));
        at = end + 1;
        return true;
    }

    /** Such as a curly quote, which was meant to start an argument. */
    private static boolean isTypographic(Token token) {
        return token.kind() == Kind.STRAY
                && token.text().charAt(0) > '~'
                && !Character.isLetter(token.text().charAt(0));
    }

    private static boolean isGlued(Token token, Token next) {
        return token.touches(next) && isPartOfName(next);
    }

    private static boolean isPartOfName(Token token) {
        return token.kind() != Kind.STRING
                && (token.kind() != Kind.SYMBOL || token.is("-") || token.is(":"))
                && !token.is("//");
    }

    private void stray(Token name, Token token) {
        Place place = slips.placeOf(token, token);
        if (token.is(";")) {
            boolean isLast = token.endsLine();
            Finding finding = slips.report(
                    LoadRules.SEMICOLON_AFTER_SHELL_CALL, token, "a call without parentheses cannot end in ';'");
            if (isLast) {
                finding.withFix("Remove the ';'").withRepair(Repair.Rewrite.of(place, ""));
            } else {
                finding.withFix("End the line there").withRepair(Repair.Rewrite.of(place, "\n"));
            }
            return;
        }
        if (token.is(",") && !token.endsLine() && in.get(at + 1).isValue()) {
            slips.report(LoadRules.SYNTAX, token, "a call without parentheses has no commas")
                    .withFix("Remove the ','")
                    .withRepair(Repair.Rewrite.of(place, token.touches(in.get(at + 1)) ? " " : ""));
            skipRestOfLine(token);
            return;
        }
        if (token.is("}")) {
            slips.report(LoadRules.SYNTAX, token, "a call without parentheses must be the last thing on its line")
                    .withFix("Move the '}' to the next line")
                    .withRepair(Repair.Rewrite.of(place, "\n}"));
            return;
        }
        slips.unexpected(
                in.get(at - 1),
                token,
                name.text()
                        + " is called without parentheses, so only words, numbers and strings can follow on its line, not "
                        + Wording.quote(token.text()));
        skipRestOfLine(token);
    }

    /** A closing parenthesis is left for whatever it closes. */
    private void skipRestOfLine(Token token) {
        while (!token.is(")") && in.get(at).ending() == Ending.NONE) {
            at++;
        }
        at += token.is(")") ? 0 : 1;
    }

    private void endLine() {
        out.set(out.size() - 1, out.get(out.size() - 1).with(Ending.MARKED));
    }
}
