package org.modwright.core.text;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file as findings refer to it: its name as the user gave it and, unless it is a binary, its text. */
public final class Source {
    private final String name;
    private final @Nullable String text;
    private int @Nullable [] lineStarts;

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
        if (lineStarts == null) {
            lineStarts = IntStream.rangeClosed(0, text().length())
                    .filter(this::startsLine)
                    .toArray();
        }
        return lineStarts;
    }

    private boolean startsLine(int offset) {
        if (offset == 0) {
            return true;
        }
        char before = text().charAt(offset - 1);
        return before == '\n' || (before == '\r' && !text().startsWith("\n", offset));
    }
}
