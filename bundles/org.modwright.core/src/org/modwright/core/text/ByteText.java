package org.modwright.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * The games' texts are bytes with no stated encoding. They are read as UTF-8, and each byte that is not valid there is
 * kept as a lone low surrogate, so that any bytes come back unchanged.
 */
public final class ByteText {
    private static final int RAW_BASE = 0xDC00;

    private ByteText() {}

    public static String decode(byte[] bytes) {
        return decode(bytes, 0, bytes.length);
    }

    public static String decode(byte[] bytes, int offset, int length) {
        String plain = new String(bytes, offset, length, UTF_8);
        if (plain.indexOf('\uFFFD') < 0) {
            return plain;
        }
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes, offset, length);
        CharBuffer out = CharBuffer.allocate(length);
        while (decoder.decode(in, out, true).isError()) {
            out.put(ofByte(in.get() & 0xFF));
        }
        return out.flip().toString();
    }

    public static byte[] encode(String text) {
        if (!hasSurrogate(text)) {
            return text.getBytes(UTF_8);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        text.codePoints().forEach(point -> {
            if (isRawByte(point)) {
                out.write(point);
            } else {
                out.writeBytes(Character.toString(point).getBytes(UTF_8));
            }
        });
        return out.toByteArray();
    }

    public static int length(String text) {
        return encode(text).length;
    }

    /** The character that stands for a byte on its own. */
    public static char ofByte(int value) {
        return (char) (value < 0x80 ? value : RAW_BASE + value);
    }

    public static boolean isRawByte(int codePoint) {
        return codePoint >= RAW_BASE + 0x80 && codePoint <= RAW_BASE + 0xFF;
    }

    /** Spells control characters and raw bytes as {@code \xNN}, so that the text is safe to show. */
    public static String printable(String text) {
        StringBuilder out = new StringBuilder(text.length());
        text.codePoints().forEach(point -> {
            if (Character.isISOControl(point) || isRawByte(point)) {
                for (byte part : encode(Character.toString(point))) {
                    out.append("\\x").append(Character.forDigit(part >> 4 & 15, 16));
                    out.append(Character.forDigit(part & 15, 16));
                }
            } else {
                out.appendCodePoint(point);
            }
        });
        return out.toString();
    }

    private static boolean hasSurrogate(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** As much of a text as some bytes hold. */
    public static String cut(String text, int mostBytes) {
        byte[] bytes = encode(text);
        return bytes.length <= mostBytes ? text : decode(bytes, 0, mostBytes);
    }
}
