package org.modwright.dsl.syntax;

import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;

/** Keeps brackets from exhausting the parser's stack. It runs before every parse, so it does without the lexer. */
public final class Nesting {
    /** Far more than any layout needs. */
    private static final int DEEPEST = 64;

    private Nesting() {}

    /** Whether the text is safe to parse. */
    public static boolean check(Source source, Findings findings) {
        String text = source.text();
        int depth = 0;
        for (int at = 0; at < text.length(); at = next(text, at)) {
            char mark = text.charAt(at);
            if (mark == '}' || mark == ']') {
                depth = Math.max(0, depth - 1);
            } else if ((mark == '{' || mark == '[') && ++depth > DEEPEST) {
                findings.report(
                        InputRules.SYNTAX,
                        new Place(source, at, at + 1),
                        "brackets are nested more than " + DEEPEST + " deep");
                return false;
            }
        }
        return true;
    }

    /** Where the character, the text in quotes or the comment that starts at an offset ends. */
    private static int next(String text, int at) {
        boolean quoted = text.charAt(at) == '"';
        if (text.startsWith("/*", at)) {
            int close = text.indexOf("*/", at + 2);
            return close < 0 ? text.length() : close + 2;
        }
        if (!quoted && !text.startsWith("//", at)) {
            return at + 1;
        }
        int end = at + 1;
        while (end < text.length() && "\r\n".indexOf(text.charAt(end)) < 0 && !(quoted && text.charAt(end) == '"')) {
            end += quoted && text.charAt(end) == '\\' ? 2 : 1;
        }
        return end + 1;
    }
}
