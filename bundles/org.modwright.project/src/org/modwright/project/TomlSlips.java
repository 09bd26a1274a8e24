package org.modwright.project;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;

/** Says a mistake of TOML syntax in a modder's words. The parser's are those of its grammar. */
final class TomlSlips {
    /** The pattern is of the parser's message, a line break, and the line from the mistake on. */
    private record Slip(String pattern, String message, String fix) {}

    private static final String QUOTES = "Put a text between straight quotes, as in: name = \"My mod\"";
    private static final String SETTING = "Write one setting on a line, as in: name = \"My mod\"";
    private static final String LIST = "Write a list as in: silence = [\"unused-vertex\", \"package-number\"]";

    private static final List<Slip> SLIPS = List.of(
            new Slip("(.*) previously defined at line (\\d+).*", "$1 is set on line $2 already", "Remove one"),
            new Slip(
                    "Invalid .*escape.*",
                    "a backslash between double quotes starts an escape, and this is none",
                    "Double the backslash, or use single quotes"),
            new Slip("Leading zeros.*", "a number cannot start with 0", "Leave out the zeros in front"),
            new Slip(".* too large\n.*", "this number is too large", "Write one of up to five digits"),
            new Slip("Nesting .*", "the brackets are nested too deep", SETTING),
            new Slip("Unexpected .*\n(//|;).*", "a comment starts with #", "Write # in its place"),
            new Slip(".*\n[\u2018\u2019\u201C\u201D].*", "this is a curly quote", QUOTES),
            new Slip("Unexpected end.*expected [\"'].*", "the text has no closing quote", QUOTES),
            new Slip("Unexpected end[^\n]*expected a value\n.*", "the setting has no value", SETTING),
            new Slip("Unexpected end[^\n]*expected ([\\]}]).*", "the closing $1 is missing", "Add it"),
            new Slip("[^\n]*expected [^\n]*a value[^\n]*\n\\p{L}.*", "a text needs quotes", QUOTES),
            new Slip("[^\n]*expected [^\n]*a comma.*", "a comma is missing between two items", LIST),
            new Slip("[^\n]*expected (\\. or )?=\n.*", "a setting needs = after its name", SETTING),
            new Slip("[^\n]*expected a key.*", "a line must start with the name of a setting", SETTING),
            new Slip("[^\n]*expected a newline.*", "nothing but a comment may follow the value", QUOTES),
            new Slip(".*", "this is no value that a setting can have", SETTING));

    private TomlSlips() {}

    static void report(String parserMessage, Place place, Findings findings) {
        String line = place.source().line(place.line());
        String evidence = parserMessage + "\n" + line.substring(Math.min(line.length(), place.column() - 1));
        for (Slip slip : SLIPS) {
            Matcher found = Pattern.compile(slip.pattern, Pattern.DOTALL).matcher(evidence);
            if (found.matches()) {
                findings.report(InputRules.SYNTAX, place, found.replaceFirst(slip.message))
                        .withFix(slip.fix);
                return;
            }
        }
    }
}
