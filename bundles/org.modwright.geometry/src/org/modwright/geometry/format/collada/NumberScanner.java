package org.modwright.geometry.format.collada;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Numbers;

/** Reads lists of numbers straight from a file's bytes, with no string made of them. A list ends at a {@code <}. */
final class NumberScanner {
    private static final int MOST_INTEGER_DIGITS = 9;

    private final byte[] bytes;
    private float[] floats = new float[1024];
    private int[] integers = new int[1024];
    private int end;

    /** No list may start after the last {@code <}, so no loop need look for the end of the bytes. */
    NumberScanner(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Where the last list ended. */
    int end() {
        return end;
    }

    /** Null if a word is not a number. */
    float @Nullable [] floatsFrom(int start) {
        byte[] text = bytes;
        int count = 0;
        int at = start;
        for (int next = text[at]; next != '<'; next = text[at]) {
            if (isBlank(next)) {
                at++;
                continue;
            }
            int word = at;
            int first = next == '-' ? ++at : at;
            long digits = 0;
            for (next = text[at]; next >= '0' && next <= '9'; next = text[++at]) {
                digits = digits * 10 + next - '0';
            }
            int point = at;
            if (next == '.') {
                for (next = text[++at]; next >= '0' && next <= '9'; next = text[++at]) {
                    digits = digits * 10 + next - '0';
                }
            }
            int decimals = at > point ? at - point - 1 : 0;
            float value = next == '<' || isBlank(next)
                    ? Numbers.quickFloat(digits, point - first + decimals, decimals)
                    : Float.NaN;
            if (count == floats.length) {
                floats = Arrays.copyOf(floats, 2 * count);
            }
            if (value >= 0) {
                floats[count++] = first > word ? -value : value;
            } else if (takeUnusual(word, count++)) {
                at = end;
            } else {
                return null;
            }
        }
        end = at;
        return Arrays.copyOf(floats, count);
    }

    private boolean takeUnusual(int word, int index) {
        for (end = word; bytes[end] != '<' && !isBlank(bytes[end]); end++) {
            if (bytes[end] < ' ') {
                return false;
            }
        }
        try {
            floats[index] = Numbers.parseFloat(new String(bytes, word, end - word, ISO_8859_1));
            return true;
        } catch (BadValueException reportedIfUsed) {
            return false;
        }
    }

    /** Null if a word is anything but a few digits. */
    int @Nullable [] integersFrom(int start) {
        byte[] text = bytes;
        int[] values = integers;
        int count = 0;
        for (int at = start; ; at++) {
            int first = at;
            int value = 0;
            int next = text[at];
            for (; next >= '0' && next <= '9'; next = text[++at]) {
                value = value * 10 + next - '0';
            }
            if (at > first) {
                if (at - first > MOST_INTEGER_DIGITS) {
                    return null;
                }
                if (count == values.length) {
                    values = Arrays.copyOf(values, 2 * count);
                    integers = values;
                }
                values[count++] = value;
            }
            if (!isBlank(next)) {
                end = at;
                return next == '<' ? Arrays.copyOf(values, count) : null;
            }
        }
    }

    private static boolean isBlank(int letter) {
        return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
    }
}
