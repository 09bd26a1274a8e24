package org.modwright.core.finding;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.modwright.core.text.Source;

/** A comment that silences rules on its own line, or on the next one if it stands alone. It is the same in every language. */
public record Silence(String ruleId, Place place, int line) {
    private static final String MARK = "modwright:";
    private static final Pattern OPENER = Pattern.compile("(//|/\\*|<!--|#)[ \\t]*$");
    private static final Pattern FIRST_ID = Pattern.compile("[ \\t]*silence[ \\t]+(\\w+(?:-\\w+)*+)");
    private static final Pattern NEXT_ID = Pattern.compile("[ \\t]*,[ \\t]*(\\w+(?:-\\w+)*+)");
    private static final Pattern ONLY_COMMENT =
            Pattern.compile("\\s*(//.*|#.*|/\\*((?!\\*/).)*+(\\*/)?|<!--((?!-->).)*+(-->)?)?");

    /** An opener is looked for no farther back than this. */
    private static final int WIDEST_GAP = 16;

    /** What goes into a comment. */
    public static String wordsFor(Rule rule) {
        return MARK + " silence " + rule.id();
    }

    /** One for each id that the comments of a text name. */
    public static List<Silence> in(Source source) {
        String text = source.text();
        List<Silence> found = new ArrayList<>();
        for (int at = text.indexOf(MARK); at >= 0; at = text.indexOf(MARK, at + 1)) {
            if (!OPENER.matcher(text).region(Math.max(0, at - WIDEST_GAP), at).find()) {
                continue;
            }
            int line = source.lineOf(at);
            while (source.offsetOfLine(line) < text.length()
                    && ONLY_COMMENT.matcher(source.line(line)).matches()) {
                line++;
            }
            Matcher id = FIRST_ID.matcher(text).region(at + MARK.length(), text.length());
            for (; id.lookingAt(); id = NEXT_ID.matcher(text).region(id.end(), text.length())) {
                found.add(new Silence(id.group(1), new Place(source, id.start(1), id.end(1)), line));
            }
        }
        return found;
    }
}
