package org.modwright.core.text;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file as findings refer to it: its name as the user gave it and, unless it is a binary, its text. */
public final class Source {
    private final String name;
    private final @Nullable Supplier<String> decoder;
    private volatile @Nullable String text;
    private volatile int @Nullable [] lineStarts;

    private Source(String name, @Nullable String text, @Nullable Supplier<String> decoder) {
        this.name = name;
        this.text = text;
        this.decoder = decoder;
    }

    public static Source ofText(String name, String text) {
        return new Source(name, text, null);
    }

    /** For a large file whose text is needed only to show a finding. */
    public static Source ofLaterText(String name, Supplier<String> decoder) {
        return new Source(name, null, decoder);
    }

    public static Source ofBinary(String name) {
        return new Source(name, null, null);
    }

    public Source named(String other) {
        return new Source(other, text, decoder);
    }

    public String name() {
        return name;
    }

    public boolean isText() {
        return text != null || decoder != null;
    }

    public String text() {
        String known = text;
        if (known == null && decoder != null) {
            known = decoder.get();
            text = known;
        }
        return known == null ? "" : known;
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
