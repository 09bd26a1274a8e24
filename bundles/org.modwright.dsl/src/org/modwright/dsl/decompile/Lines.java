package org.modwright.dsl.decompile;

import java.util.ArrayList;
import java.util.List;

/** Indented text, laid out as the formatter would leave it. */
final class Lines {
    private static final String INDENT = "  ";
    private static final int LONGEST_SHORT_BLOCK = 100;

    /** With those of the braces. */
    private static final int MOST_LINES_JOINED = 6;

    private final StringBuilder text = new StringBuilder();
    private int depth;
    private boolean atBlockStart = true;
    private boolean wantsGap;

    /** The words that are not empty, with a space between each two. */
    static String words(String... words) {
        List<String> present = new ArrayList<>(List.of(words));
        present.removeIf(String::isEmpty);
        return String.join(" ", present);
    }

    /** Faces name vertices by their index, so every fifth says which it is. */
    static String indexComment(int index) {
        return index % 5 == 0 ? "// " + index : "";
    }

    /** Writes nothing if there are no words. */
    void line(String... words) {
        String line = words(words);
        if (!line.isEmpty()) {
            text.append(wantsGap && !atBlockStart ? "\n" : "")
                    .append(INDENT.repeat(depth))
                    .append(line)
                    .append('\n');
            atBlockStart = false;
            wantsGap = false;
        }
    }

    /** More of the statement on the last line. */
    void continuation(String... words) {
        depth += 2;
        line(words);
        depth -= 2;
    }

    /** An empty line, if anything follows in this block. */
    void gap() {
        wantsGap = true;
    }

    void block(String head, Runnable body) {
        bracketed(head, "{", body, "}");
    }

    void shortBlock(String head, Runnable body) {
        shortBlock(head, body, "");
    }

    /** On one line, if it has few enough lines of its own and no block among them. */
    void shortBlock(String head, Runnable body, String comma) {
        int[] brace = new int[1];
        bracketed(
                head,
                "{",
                () -> {
                    brace[0] = text.length() - 2;
                    body.run();
                },
                "}" + comma);
        int start = text.lastIndexOf("\n", brace[0]) + 1;
        if (text.length() - brace[0] > LONGEST_SHORT_BLOCK * MOST_LINES_JOINED) {
            return;
        }
        List<String> lines = text.substring(brace[0]).lines().map(String::strip).toList();
        String joined = String.join(" ", lines);
        boolean isFlat =
                lines.stream().skip(1).noneMatch(line -> line.endsWith("{") || line.endsWith("[") || line.isEmpty());
        if (isFlat && lines.size() <= MOST_LINES_JOINED && brace[0] - start + joined.length() <= LONGEST_SHORT_BLOCK) {
            text.replace(brace[0], text.length() - 1, joined);
        }
    }

    /** The closer may have a comma after its bracket. */
    void bracketed(String head, String opener, Runnable body, String closer) {
        line(head, opener);
        depth++;
        atBlockStart = true;
        body.run();
        depth--;
        wantsGap = false;
        if (atBlockStart) {
            text.insert(text.length() - 1, closer);
            atBlockStart = false;
        } else {
            line(closer);
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
