package org.modwright.bsl.syntax;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.modwright.bsl.syntax.Token.Ending;
import org.modwright.bsl.syntax.Token.Kind;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Rule;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;

/** Reports the slips of spelling and line ends, which show in more than one stage of reading. */
record Slips(Source source, Findings findings) {
    private static final Map<String, String> FOREIGN =
            Map.of("==", "eq", "!=", "ne", "&&", "and", "||", "or", "//", "#");

    /** For the habits of other languages. */
    private static final Map<String, String> ADVICE = Map.of(
            "/*", "Start each line of a comment with #",
            "for", "BSL has no loops: fork a function again, or schedule it to repeat",
            "-", "To negate a value, subtract it from 0",
            "*", "BSL can only add and subtract",
            "/", "BSL can only add and subtract",
            "'", "Put a string in double quotes");

    Place placeOf(Token first, Token last) {
        return new Place(source, first.start(), last.end());
    }

    Finding report(Rule rule, Token token, String message) {
        return findings.report(rule, placeOf(token, token), message);
    }

    /** Says why a token cannot follow another, by the likeliest cause. */
    void unexpected(Token before, Token token, String otherwise) {
        String pair =
                source.text().substring(token.start(), Math.min(source.text().length(), token.start() + 2));
        if (before.ending() == Ending.HIDDEN && (before.isValue() || before.is(")") || before.is("return"))) {
            hiddenLineEnd(before, "the statement runs on into the next line and does not load");
        } else if (before.touches(token) && FOREIGN.containsKey(before.text() + token.text())) {
            foreign(before.start(), before.text() + token.text());
        } else if (FOREIGN.containsKey(pair)) {
            foreign(token.start(), pair);
        } else if (token.isNegative() && !before.equals(token) && (before.isValue() || before.is(")"))) {
            minus(token);
        } else if (before.is("0") && before.touches(token) && token.text().matches("x\\p{XDigit}{1,7}")) {
            String decimal = Integer.toString(Integer.parseInt(token.text().substring(1), 16));
            findings.report(LoadRules.SYNTAX, placeOf(before, token), "BSL has no hexadecimal numbers")
                    .withFix("Write " + decimal)
                    .withRepair(Repair.Rewrite.of(placeOf(before, token), decimal));
        } else if (before.isNumber() && before.touches(token) && token.kind() == Kind.WORD) {
            needsQuotes(before, token);
        } else if (token.kind() == Kind.STRAY) {
            stray(token);
        } else {
            advise(report(LoadRules.SYNTAX, token, otherwise), token.text());
        }
    }

    /** What is copied from a web page or a word processor looks right, and so is named. */
    private void stray(Token token) {
        int letter = token.text().codePointAt(0);
        String name = letter > '~' || letter < ' ' ? Character.getName(letter) : null;
        Finding finding = report(
                LoadRules.SYNTAX,
                token,
                "BSL has no " + Wording.quote(token.text())
                        + (name == null ? "" : " (" + name.toLowerCase(Locale.ROOT) + ")")
                        + " outside strings and comments");
        advise(finding, source.text().startsWith("/*", token.start()) ? "/*" : token.text());
        int line = source.lineOf(token.start());
        Place rest = new Place(
                source,
                token.start(),
                source.offsetOfLine(line) + source.line(line).length());
        String written = source.text().substring(rest.start(), rest.end());
        String plain = written.replaceAll("[\u201c-\u201e]", "\"")
                .replaceAll("\\p{Zs}", " ")
                .replaceAll("[\u2013\u2212]", "-");
        if (plain.charAt(0) != written.charAt(0)) {
            finding.withFix("Use plain quotes, spaces and minus signs").withRepair(Repair.Rewrite.of(rest, plain));
        }
    }

    private static void advise(Finding finding, String written) {
        Optional.ofNullable(ADVICE.get(written)).ifPresent(finding::withFix);
    }

    private void foreign(int start, String written) {
        Place place = new Place(source, start, start + written.length());
        String own = FOREIGN.getOrDefault(written, "");
        boolean isTight = start > 0 && !Character.isWhitespace(source.text().charAt(start - 1));
        findings.report(LoadRules.SYNTAX, place, "BSL has no '" + written + "'")
                .withFix("Change it to " + own)
                .withRepair(Repair.Rewrite.of(place, isTight ? " " + own + " " : own));
    }

    Finding hiddenLineEnd(Token last, String effect) {
        if (last.isOpenString()) {
            return openString(last, ", so " + effect);
        }
        String text = source.text();
        int start = text.indexOf('#', last.end());
        int lineStart = source.offsetOfLine(source.lineOf(start));
        String line = source.line(source.lineOf(start));
        int end = lineStart + line.length();
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        String moved = indent + text.substring(start, end) + "\n" + text.substring(lineStart, last.end());
        return findings.report(
                        LoadRules.COMMENT_HIDES_LINE_END,
                        new Place(source, start, end),
                        "this comment hides the end of its line, so " + effect)
                .withFix("Move the comment above the statement")
                .withRepair(Repair.Rewrite.of(new Place(source, lineStart, end), moved));
    }

    Finding openString(Token string, String effect) {
        return report(LoadRules.UNTERMINATED_STRING, string, "the string has no closing quote" + effect)
                .withFix("Close the string")
                .withRepair(Repair.Rewrite.of(
                        placeOf(string, string), '"' + string.value().stripTrailing() + '"'));
    }

    Finding minus(Token number) {
        boolean isTight =
                number.isNegative() && !Character.isWhitespace(source.text().charAt(number.start() - 1));
        String spaced = (isTight ? " " : "") + number.text().replace("-", " - ").strip();
        return report(
                        LoadRules.MINUS_JOINS_NUMBER,
                        number,
                        Wording.quote(number.text()) + " is read as one number, so nothing is subtracted")
                .withFix("Write " + spaced.strip())
                .withRepair(Repair.Rewrite.of(placeOf(number, number), spaced));
    }

    Finding needsQuotes(Token first, Token last) {
        String name = source.text().substring(first.start(), last.end());
        String why = first.equals(last) ? " is a keyword" : " is not read as one word";
        return findings.report(LoadRules.NAME_NEEDS_QUOTES, placeOf(first, last), Wording.quote(name) + why)
                .withFix("Put it in quotes")
                .withRepair(Repair.Rewrite.of(placeOf(first, last), '"' + name + '"'));
    }
}
