package org.modwright.geometry.format.collada;

import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Numbers;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;

/**
 * The text of the elements that are open. Nearly all of a large file is lists of numbers, which are read here as they
 * come by, with no string made of them.
 */
final class TextBuffer implements XmlCursor.Text {
    /** So many digits make a whole number that a double holds exactly, as it does the powers of ten up to them. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] TENS = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    /** The bits that a double has beyond those of a float, and what they are just between two floats. */
    private static final long FINER_BITS = (1 << 29) - 1;

    private static final long HALFWAY = 1 << 28;
    private static final int MOST_INTEGER_DIGITS = 9;
    private static final int LONGEST_WORD = 8;

    /** The latest attribute value with each hash. Most are the same few words over and over. */
    private final String[] words = new String[1024];

    private char[] chars = new char[1024];
    private int length;
    private float[] floats = new float[0];
    private int[] integers = new int[0];

    @Override
    public void append(char[] more, int start, int count) {
        if (length + count >= chars.length) {
            chars = Arrays.copyOf(chars, Math.max(length + count + 1, chars.length + chars.length / 2));
        }
        System.arraycopy(more, start, chars, length, count);
        length += count;
    }

    String[] attributesOf(XmlElement tag) {
        String[] pairs = new String[2 * tag.attributes().size()];
        int at = 0;
        for (Map.Entry<String, String> attribute : tag.attributes().entrySet()) {
            String value = attribute.getValue();
            int slot = value.length() > LONGEST_WORD ? 0 : value.hashCode() & (words.length - 1);
            words[slot] = value.equals(words[slot]) ? words[slot] : value;
            pairs[at++] = attribute.getKey();
            pairs[at++] = words[slot];
        }
        return pairs;
    }

    int length() {
        return length;
    }

    void cutTo(int start) {
        length = start;
    }

    String textFrom(int start) {
        return start == length ? "" : new String(chars, start, length - start).strip();
    }

    /** Null if a word is not a number. */
    float @Nullable [] floatsFrom(int start) {
        char[] text = ended();
        int end = length;
        float[] values = floats.length > (end - start) / 2 ? floats : new float[(end - start) / 2 + 1];
        floats = values;
        int count = 0;
        for (int at = start; at < end; at++) {
            if (text[at] <= ' ') {
                continue;
            }
            int word = at;
            at += text[at] == '-' ? 1 : 0;
            int first = at;
            int point = -1;
            long digits = 0;
            for (char next = text[at]; (next >= '0' && next <= '9') || (next == '.' && point < 0); next = text[++at]) {
                if (next == '.') {
                    point = at;
                } else {
                    digits = digits * 10 + next - '0';
                }
            }
            int digitCount = at - first - (point < 0 ? 0 : 1);
            boolean isPlain = text[at] <= ' ' && digitCount > 0 && digitCount <= EXACT_DIGITS;
            double value = isPlain && point >= 0 ? digits / TENS[at - point - 1] : digits;
            // To round twice is to round rightly, unless the first time ends just between two floats.
            if (isPlain && (Double.doubleToRawLongBits(value) & FINER_BITS) != HALFWAY) {
                values[count++] = (float) (first > word ? -value : value);
                continue;
            }
            while (text[at] > ' ') {
                at++;
            }
            try {
                values[count++] = Numbers.parseFloat(new String(text, word, at - word));
            } catch (BadValueException reportedIfUsed) {
                return null;
            }
        }
        return Arrays.copyOf(values, count);
    }

    /** Null if a word is anything but a few digits. */
    int @Nullable [] integersFrom(int start) {
        char[] text = ended();
        int end = length;
        int[] values = integers.length > (end - start) / 2 ? integers : new int[(end - start) / 2 + 1];
        integers = values;
        int count = 0;
        for (int at = start; at < end; at++) {
            int first = at;
            int value = 0;
            for (char next = text[at]; next > ' '; next = text[++at]) {
                if (next < '0' || next > '9' || at - first == MOST_INTEGER_DIGITS) {
                    return null;
                }
                value = value * 10 + next - '0';
            }
            if (at > first) {
                values[count++] = value;
            }
        }
        return Arrays.copyOf(values, count);
    }

    /** With a blank after the last word, so that no loop need look for the end. */
    private char[] ended() {
        chars[length] = ' ';
        return chars;
    }
}
