package org.modwright.schema.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** The UTF-8 bytes of a piece of XML, as they are put together. No number becomes a String on its way in. */
final class XmlBytes {
    private static final int LONGEST_NUMBER = 20;
    private static final byte[] HEX_DIGITS = "0123456789abcdef".getBytes(UTF_8);
    private static final int KNOWN_FLOAT_BITS = 12;

    /** Below this, the fewest digits of a whole float are those of the integer. */
    private static final int PLAIN_WHOLE_NUMBERS = 10_000_000;

    private byte[] bytes = new byte[1 << 12];
    private int size;

    /** Geometry repeats its coordinates, and finding the fewest digits is the slowest part of writing. */
    private int[] knownBits = {};

    private byte[][] knownDigits = {};

    int size() {
        return size;
    }

    /** Hands over all that it holds. */
    void drainTo(OutputStream out) throws IOException {
        out.write(bytes, 0, size);
        size = 0;
    }

    void add(char ascii) {
        reserve(1);
        bytes[size++] = (byte) ascii;
    }

    void add(byte[] more) {
        add(more, more.length);
    }

    void add(byte[] more, int length) {
        reserve(length);
        System.arraycopy(more, 0, bytes, size, length);
        size += length;
    }

    /** Names, and whatever else needs no escapes. */
    void addMarkup(String markup) {
        add(markup.getBytes(UTF_8));
    }

    void addText(String text, boolean inAttribute) {
        byte[] encoded = text.getBytes(UTF_8);
        for (byte next : encoded) {
            if (next == '<' || next == '>' || next == '&') {
                addMarkup(next == '<' ? "&lt;" : next == '>' ? "&gt;" : "&amp;");
            } else if (inAttribute && next == '"') {
                addMarkup("&quot;");
            } else if (next == '\r' || (inAttribute && (next == '\n' || next == '\t'))) {
                addMarkup("&#x" + Integer.toHexString(next) + ";");
            } else {
                reserve(1);
                bytes[size++] = next;
            }
        }
    }

    void addHex(byte[] values, int from, int to) {
        reserve(2 * (to - from));
        byte[] into = bytes;
        int end = size;
        for (int at = from; at < to; at++) {
            into[end++] = HEX_DIGITS[values[at] >> 4 & 0xF];
            into[end++] = HEX_DIGITS[values[at] & 0xF];
        }
        size = end;
    }

    /** Of up to 32 bits, with or without a sign. */
    void addInteger(long value) {
        reserve(LONGEST_NUMBER);
        byte[] to = bytes;
        long rest = value;
        if (rest < 0) {
            to[size++] = '-';
            rest = -rest;
        }
        int end = size + 1;
        for (long next = 10; next <= rest; next *= 10) {
            end++;
        }
        for (int at = end - 1; at >= size; at--) {
            // A tenth, exactly for 32 bits; the quick compiler would divide.
            long tenth = (rest * 0xCCCC_CCCDL) >>> 35;
            to[at] = (byte) ('0' + rest - tenth * 10);
            rest = tenth;
        }
        size = end;
    }

    void addFloat(int bits) {
        float value = Float.intBitsToFloat(bits);
        int whole = (int) value;
        if (Float.floatToRawIntBits(whole) == bits && whole > -PLAIN_WHOLE_NUMBERS && whole < PLAIN_WHOLE_NUMBERS) {
            addInteger(whole);
            return;
        }
        if (knownBits.length == 0) {
            knownBits = new int[1 << KNOWN_FLOAT_BITS];
            knownDigits = new byte[1 << KNOWN_FLOAT_BITS][];
        }
        // An empty slot holds the bits of 0, which never comes here.
        int slot = (bits * 0x9E37_79B1) >>> (Integer.SIZE - KNOWN_FLOAT_BITS);
        if (knownBits[slot] != bits) {
            knownBits[slot] = bits;
            knownDigits[slot] = XmlValues.formatFloat(value).getBytes(UTF_8);
        }
        add(knownDigits[slot]);
    }

    private void reserve(int more) {
        if (more > bytes.length - size) {
            grow(more);
        }
    }

    private void grow(int more) {
        bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more));
    }
}
