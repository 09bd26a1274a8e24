package org.modwright.dsl.syntax;

import java.util.HexFormat;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;

/** Names, texts and numbers as the language spells them, both ways. It does not need Xtext. */
public final class Literals {
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([\\\\\"])|x(\\p{XDigit}{2}))");
    private static final int SIGN = 0x80000000;
    private static final int EXPONENT = 0x7F800000;
    private static final int FRACTION = 0x007FFFFF;
    private static final int QUIET = 0x00400000;

    private Literals() {}

    public static boolean isPlainName(String name) {
        return PLAIN_NAME.matcher(name).matches();
    }

    public static String name(String name) {
        return isPlainName(name) ? name : text(name);
    }

    public static String text(String text) {
        return '"' + ByteText.printable(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    /** A backslash that starts no escape stands for itself, so Windows paths can be pasted in. */
    public static String unquote(String token) {
        if (token.length() < 2 || !token.startsWith("\"")) {
            return token;
        }
        String inner = token.substring(1, token.length() - 1);
        String text = inner.indexOf('\\') < 0
                ? inner
                : ESCAPE.matcher(inner)
                        .replaceAll(escape -> Matcher.quoteReplacement(
                                escape.group(1) != null
                                        ? escape.group(1)
                                        : String.valueOf(ByteText.ofByte(HexFormat.fromHexDigits(escape.group(2))))));
        // Escaped bytes may add up to a letter.
        return ByteText.decode(ByteText.encode(text));
    }

    public static String number(float value) {
        if (Float.isFinite(value)) {
            return Numbers.format(value);
        }
        int bits = Float.floatToRawIntBits(value);
        String sign = bits < 0 ? "-" : "+";
        if (Float.isInfinite(value)) {
            return sign + "inf";
        }
        return sign + "nan" + ((bits & FRACTION) == QUIET ? "" : "_" + Integer.toHexString(bits & FRACTION));
    }

    public static String tuple(float... values) {
        StringJoiner out = new StringJoiner(", ", "(", ")");
        for (float value : values) {
            out.add(number(value));
        }
        return out.toString();
    }

    public static float parseNumber(String token) throws BadValueException {
        int sign = token.startsWith("-") ? SIGN : 0;
        if (token.startsWith("inf", 1)) {
            return Float.intBitsToFloat(sign | EXPONENT);
        }
        if (!token.startsWith("nan", 1)) {
            return Numbers.parseFloat(token);
        }
        int mark = token.indexOf('_');
        try {
            long fraction = mark < 0 ? QUIET : Numbers.parseInteger("0x" + token.substring(mark + 1), 1, FRACTION);
            return Float.intBitsToFloat(sign | EXPONENT | (int) fraction);
        } catch (BadValueException outOfRange) {
            throw new BadValueException("has " + Wording.quote(token) + ", but the bits of a NaN are from 1 to 7fffff");
        }
    }
}
