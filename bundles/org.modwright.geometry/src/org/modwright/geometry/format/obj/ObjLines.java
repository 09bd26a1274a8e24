package org.modwright.geometry.format.obj;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.ModelText;

/** Walks through the statements of an OBJ or an MTL. */
final class ObjLines {
    private final Source source;
    private final List<String> words = new ArrayList<>();
    private int start;
    private int end = -1;
    private String line = "";

    ObjLines(Source source) {
        this.source = source;
    }

    /** False at the end of the file. */
    boolean next() {
        String text = source.text();
        words.clear();
        while (words.isEmpty() && end + 1 < text.length()) {
            start = end + 1;
            end = start;
            while (end < text.length() && !endsStatement(text, end)) {
                end += text.startsWith("\\\r\n", end) ? 3 : text.startsWith("\\\n", end) ? 2 : 1;
            }
            line = text.substring(start, end)
                    .replace("\\\r\n", " ")
                    .replace("\\\n", " ")
                    .strip();
            for (StringTokenizer split = new StringTokenizer(line); split.hasMoreTokens(); ) {
                String word = split.nextToken();
                if (word.startsWith("#")) {
                    break;
                }
                words.add(word);
            }
        }
        return !words.isEmpty();
    }

    private static boolean endsStatement(String text, int at) {
        return text.charAt(at) == '\n' || text.charAt(at) == '\r';
    }

    String keyword() {
        return words.get(0);
    }

    List<String> arguments() {
        return words.subList(1, words.size());
    }

    /** All after the keyword, since names and paths may have blanks. */
    String rest() {
        return line.substring(keyword().length()).strip();
    }

    Place place() {
        return new Place(source, start, end);
    }

    float[] numbers(int least) throws BadModelException {
        if (arguments().size() < least) {
            throw new BadModelException(
                    place(),
                    Wording.quote(keyword()) + " needs " + Wording.count(least, "number") + ", but has "
                            + arguments().size());
        }
        float[] values = new float[arguments().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = ModelText.number(words.get(i + 1), place(), keyword());
        }
        return values;
    }
}
