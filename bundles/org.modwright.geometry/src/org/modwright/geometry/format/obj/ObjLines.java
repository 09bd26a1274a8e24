package org.modwright.geometry.format.obj;

import java.util.ArrayList;
import java.util.List;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.ModelText;

/** Walks through the statements of an OBJ or an MTL. */
final class ObjLines {
    private final Source source;
    private final String text;
    private int start;
    private int end = -1;
    private int wordCount;
    private String keyword = "";
    private int keywordEnd;

    ObjLines(Source source) {
        this.source = source;
        text = source.text();
    }

    /** False at the end of the file. The arguments are only counted, so a pass that wants few of them is quick. */
    boolean next() {
        wordCount = 0;
        while (wordCount == 0 && end + 1 < text.length()) {
            start = end + 1;
            boolean inComment = false;
            for (end = afterBlanks(start); !endsStatement(end); end = afterBlanks(end)) {
                int first = end;
                end = afterWord(first);
                inComment |= text.charAt(first) == '#';
                if (!inComment && wordCount++ == 0) {
                    keyword = text.substring(first, end);
                    keywordEnd = end;
                }
            }
        }
        return wordCount > 0;
    }

    private boolean endsStatement(int at) {
        return at >= text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r';
    }

    /** The length of a blank, or of a backslash with the line end that it cancels; else 0. */
    private int blankAt(int at) {
        char letter = text.charAt(at);
        if (letter == '\\') {
            return text.startsWith("\r\n", at + 1) ? 3 : text.startsWith("\n", at + 1) ? 2 : 0;
        }
        return Character.isWhitespace(letter) ? 1 : 0;
    }

    private int afterBlanks(int from) {
        int at = from;
        while (!endsStatement(at) && blankAt(at) > 0) {
            at += blankAt(at);
        }
        return at;
    }

    private int afterWord(int from) {
        int at = from;
        while (at < text.length() && blankAt(at) == 0) {
            at++;
        }
        return at;
    }

    String keyword() {
        return keyword;
    }

    int argumentCount() {
        return wordCount - 1;
    }

    List<String> arguments() {
        List<String> words = new ArrayList<>(argumentCount());
        int at = keywordEnd;
        while (words.size() < argumentCount()) {
            int first = afterBlanks(at);
            at = afterWord(first);
            words.add(text.substring(first, at));
        }
        return words;
    }

    /** All after the keyword, since names and paths may have blanks. */
    String rest() {
        return text.substring(keywordEnd, end)
                .replace("\\\r\n", " ")
                .replace("\\\n", " ")
                .strip();
    }

    Place place() {
        return new Place(source, start, end);
    }

    float[] numbers(int least) throws BadModelException {
        if (argumentCount() < least) {
            throw new BadModelException(
                    place(),
                    Wording.quote(keyword()) + " needs " + Wording.count(least, "number") + ", but has "
                            + argumentCount());
        }
        List<String> words = arguments();
        float[] values = new float[words.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = ModelText.number(words.get(i), place(), keyword());
        }
        return values;
    }
}
