package org.modwright.core.text;

import java.util.ArrayList;
import java.util.List;
import org.modwright.core.finding.BadValueException;

/** Splits a command line as every system's shell would, but expands nothing. */
public final class Arguments {
    private Arguments() {}

    /** Double quotes hold a word together. A backslash stands for itself, as it must in a Windows path. */
    public static List<String> split(String line) throws BadValueException {
        List<String> words = new ArrayList<>();
        StringBuilder word = null;
        boolean isQuoted = false;
        for (int at = 0; at < line.length(); at++) {
            char letter = line.charAt(at);
            if (isQuoted || !Character.isWhitespace(letter)) {
                word = word == null ? new StringBuilder() : word;
                isQuoted ^= letter == '"';
                word.append(letter == '"' ? "" : letter);
            } else if (word != null) {
                words.add(word.toString());
                word = null;
            }
        }
        if (isQuoted) {
            throw new BadValueException("has a quote that is never closed");
        }
        if (word != null) {
            words.add(word.toString());
        }
        return words;
    }
}
