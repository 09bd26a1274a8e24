package org.modwright.core.text;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file as findings refer to it: its name as the user gave it and, unless it is a binary, its text. */
public final class Source {
    private final String name;
    private final @Nullable String text;
    private volatile int @Nullable [] lineStarts;

    private Source(String name, @Nullable String text) {
        this.name = name;
        this.text = text;
    }

    public static Source ofText(String name, String text) {
        return new Source(name, text);
    }

    public static Source ofBinary(String name) {
        return new Source(name, null);
    }

    public Source named(String other) {
        return new Source(other, text);
    }

    public String name() {
        return name;
    }

    public boolean isText() {
        return text != null;
    }

    public String text() {
        return text == null ? "" : text;
    }

    /** Lines count from 1. */
    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found + 1 : Math.max(1, -found - 1);
    }

    /** Columns count from 1. */
    public int columnOf(int offset) {
        return offset - offsetOfLine(lineOf(offset)) + 1;
    }

    public int offsetOfLine(int line) {
        return line > lineStarts().length ? text().length() : lineStarts()[Math.max(line, 1) - 1];
    }

    /** The text of a line, without its line end. */
    public String line(int line) {
        return text().substring(offsetOfLine(line), offsetOfLine(line + 1)).stripTrailing();
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            String all = text();
            IntStream.Builder found = IntStream.builder().add(0);
            for (int at = 0; at < all.length(); at++) {
                char letter = all.charAt(at);
                if (letter == '\n' || (letter == '\r' && !all.startsWith("\n", at + 1))) {
                    found.add(at + 1);
                }
            }
            starts = found.build().toArray();
            lineStarts = starts;
        }
        return starts;
    }
}
