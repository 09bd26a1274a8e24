package org.modwright.dsl.syntax;

import java.util.regex.Pattern;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;

/** What is known of a source before it is parsed, from one pass that makes no tokens. */
public final class Survey {
    /** Far more than any layout needs, and well within the parser's stack. */
    private static final int DEEPEST = 64;

    /** The least that a token, its node and its share of the tree take while a source is parsed. */
    private static final long BYTES_FOR_A_TOKEN = 110;

    /** For the copies of the text that reading it makes. */
    private static final long BYTES_FOR_A_LETTER = 5;

    private static final int MEGABYTE = 1 << 20;
    private static final Pattern HEAD_OF_MODEL = Pattern.compile("(?:\\s|//.*)*+gmod\\s++(?:\\w++|\"[^\"]*+\")\\s*+");

    private final Source source;
    private final String text;
    private int depth;
    private int tooDeepAt = -1;
    private long tokens;
    private int endOfLastBlock;
    private boolean hasOtherBlocks;

    public Survey(Source source) {
        this.source = source;
        text = source.text();
        for (int at = 0; at < text.length() && tooDeepAt < 0; tokens++) {
            at = pass(at);
        }
    }

    /** Whether the text is safe to parse in a heap of so many bytes. */
    public boolean check(long heap, Findings findings) {
        long needed = tokens * BYTES_FOR_A_TOKEN + text.length() * BYTES_FOR_A_LETTER;
        if (tooDeepAt >= 0) {
            findings.report(
                    InputRules.SYNTAX,
                    new Place(source, tooDeepAt, tooDeepAt + 1),
                    "brackets are nested more than " + DEEPEST + " deep");
        } else if (needed > heap) {
            findings.report(
                            InputRules.SYNTAX,
                            Place.startOf(source),
                            "reading this source takes more than " + needed / MEGABYTE + " MB, but Java has "
                                    + heap / MEGABYTE + " MB")
                    .withFix("Keep large geometry in a model file, or give Java more, as with"
                            + " MODWRIGHT_JAVA_OPTIONS=-Xmx" + (2 * needed / MEGABYTE / 1024 + 1) + "g");
        }
        return tooDeepAt < 0 && needed <= heap;
    }

    /** Whether it surely declares Golgotha's models and nothing else. */
    public boolean hasOnlyGmods() {
        return !hasOtherBlocks
                && endOfLastBlock > 0
                && text.substring(endOfLastBlock).isBlank();
    }

    /** Gives the end of what starts at an offset, which is about one token. */
    private int pass(int at) {
        char first = text.charAt(at);
        switch (first) {
            case '{', '[' -> open(at);
            case '}', ']' -> close(at);
            case '"' -> {
                return endOfLine(at, true);
            }
            case '/' -> {
                return endOfComment(at);
            }
            default -> {
                return endOfRun(at, first);
            }
        }
        return at + 1;
    }

    private void open(int at) {
        if (depth == 0 && !hasOtherBlocks) {
            hasOtherBlocks =
                    !HEAD_OF_MODEL.matcher(text).region(endOfLastBlock, at).matches();
        }
        if (++depth > DEEPEST) {
            tooDeepAt = at;
        }
    }

    private void close(int at) {
        if (depth > 0 && --depth == 0) {
            endOfLastBlock = at + 1;
        }
    }

    private int endOfRun(int at, char first) {
        int end = at + 1;
        if (first <= ' ') {
            while (end < text.length() && text.charAt(end) <= ' ') {
                end++;
            }
        } else if (isInWord(first)) {
            while (end < text.length() && isInWord(text.charAt(end))) {
                end++;
            }
        }
        return end;
    }

    private static boolean isInWord(char letter) {
        return letter <= '9' ? letter >= '-' && letter != '/' : letter == '_' || Character.isLetter(letter);
    }

    private int endOfComment(int at) {
        if (text.startsWith("/*", at)) {
            int close = text.indexOf("*/", at + 2);
            return close < 0 ? text.length() : close + 2;
        }
        return text.startsWith("//", at) ? endOfLine(at, false) : at + 1;
    }

    /** A text in quotes ends before its line does, if it is closed. */
    private int endOfLine(int at, boolean quoted) {
        for (int end = at + 1; end < text.length(); end++) {
            char letter = text.charAt(end);
            if (letter == '\r' || letter == '\n' || (quoted && letter == '"')) {
                return letter == '"' ? end + 1 : end;
            }
            end += quoted && letter == '\\' ? 1 : 0;
        }
        return text.length();
    }
}
