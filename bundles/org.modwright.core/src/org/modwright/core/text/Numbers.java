package org.modwright.core.text;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.modwright.core.finding.BadValueException;

/** Prints and reads numbers in the same way under every locale and JDK. */
public final class Numbers {

    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?+\\d++,\\d++");
    private static final Pattern HEX_PREFIX = Pattern.compile("^([-+]?)0x(?=\\p{XDigit})");
    private static final int LOWEST_PLAIN_EXPONENT = -6;
    private static final int HIGHEST_PLAIN_EXPONENT = 9;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };
    private static final int MOST_EXACT_DIGITS = POWERS_OF_TEN.length - 1;

    /** In the bits of a double. */
    private static final long HALF_A_FLOAT_STEP = 1L << 28;

    private Numbers() {}

    /** The fewest digits that read back as the same float. The JDK's own choice changed in version 19. */
    public static String format(float value) {
        String digits = NumberOutput.toString(value, true);
        int mark = digits.indexOf('E');
        if (mark < 0) {
            return withoutPointZero(digits);
        }
        int exponent = Integer.parseInt(digits.substring(mark + 1));
        return exponent >= LOWEST_PLAIN_EXPONENT && exponent <= HIGHEST_PLAIN_EXPONENT
                ? new BigDecimal(digits).stripTrailingZeros().toPlainString()
                : withoutPointZero(digits.substring(0, mark)) + "e" + exponent;
    }

    /** For messages: {@code (1, 2.5, 0)}. */
    public static String tuple(float... values) {
        StringJoiner out = new StringJoiner(", ", "(", ")");
        for (float value : values) {
            out.add(format(value));
        }
        return out.toString();
    }

    /** Reads a finite decimal number. */
    public static float parseFloat(String text) throws BadValueException {
        float quick = shortDecimal(text);
        if (!Float.isNaN(quick)) {
            return quick;
        }
        if (!isDecimal(text)) {
            String hint = DECIMAL_COMMA.matcher(text).matches()
                    ? "; a fraction takes a point, as in " + text.replace(',', '.')
                    : "";
            throw new BadValueException("needs a number, but has " + Wording.quote(text) + hint);
        }
        float value = Float.parseFloat(text);
        if (Float.isInfinite(value)) {
            throw new BadValueException("has " + Wording.quote(text) + ", which is too large for a 32-bit float");
        }
        return value;
    }

    /** NaN for a number that is not so short, or has an exponent. */
    private static float shortDecimal(String text) {
        long digits = 0;
        int count = 0;
        int beforePoint = -1;
        for (int at = afterSign(text, 0); at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter >= '0' && letter <= '9') {
                digits = 10 * digits + (letter - '0');
                count++;
            } else if (letter == '.' && beforePoint < 0) {
                beforePoint = count;
            } else {
                return Float.NaN;
            }
        }
        float value = quickFloat(digits, count, beforePoint < 0 ? 0 : count - beforePoint);
        return text.startsWith("-") ? -value : value;
    }

    /**
     * Nearly every number has few digits, and is then the quotient of two exact doubles. NaN for any other, and where that
     * quotient lies midway between two floats, so that rounding it again could go the wrong way.
     *
     * @param digits all of them, as a whole number
     * @param decimals how many of them follow the point
     */
    public static float quickFloat(long digits, int digitCount, int decimals) {
        if (digitCount == 0 || digitCount > MOST_EXACT_DIGITS) {
            return Float.NaN;
        }
        double value = digits / POWERS_OF_TEN[decimals];
        return (Double.doubleToRawLongBits(value) & (2 * HALF_A_FLOAT_STEP - 1)) == HALF_A_FLOAT_STEP
                ? Float.NaN
                : (float) value;
    }

    /** A sign, digits with perhaps a point among them, and an exponent. Java's own syntax has more. */
    private static boolean isDecimal(String text) {
        int start = afterSign(text, 0);
        int point = afterDigits(text, start);
        boolean hasPoint = point < text.length() && text.charAt(point) == '.';
        int end = hasPoint ? afterDigits(text, point + 1) : point;
        if (end - start == (hasPoint ? 1 : 0)) {
            return false;
        }
        if (end == text.length()) {
            return true;
        }
        int exponent = afterSign(text, end + 1);
        return (text.charAt(end) == 'e' || text.charAt(end) == 'E')
                && exponent < text.length()
                && afterDigits(text, exponent) == text.length();
    }

    private static int afterSign(String text, int at) {
        return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
    }

    private static int afterDigits(String text, int start) {
        int at = start;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    /** Reads a whole number in decimal or, after {@code 0x}, in hexadecimal. */
    public static long parseInteger(String text, long min, long max) throws BadValueException {
        String digits = text.indexOf('x') < 0 ? text : HEX_PREFIX.matcher(text).replaceFirst("$1");
        try {
            long value = Long.parseLong(digits, digits.length() == text.length() ? 10 : 16);
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException notANumber) {
            throw outOfRange(text, min, max);
        }
        throw outOfRange(text, min, max);
    }

    /** Reads the 64 bits of an unsigned number, in decimal or, after {@code 0x}, in hexadecimal. */
    public static long parseUnsigned(String text) throws BadValueException {
        try {
            return text.startsWith("0x") ? Long.parseUnsignedLong(text.substring(2), 16) : Long.parseUnsignedLong(text);
        } catch (NumberFormatException notANumber) {
            throw new BadValueException(
                    "needs a whole number from 0 to " + Long.toUnsignedString(-1) + ", but has " + Wording.quote(text));
        }
    }

    private static BadValueException outOfRange(String text, long min, long max) {
        return new BadValueException(
                "needs a whole number from " + min + " to " + max + ", but has " + Wording.quote(text));
    }

    private static String withoutPointZero(String digits) {
        return digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits;
    }
}
