package org.modwright.schema.layout;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;

/** A number from 0 to 1 that is stored as a u16. It is rounded down, as OniSplit does it. */
public final class Fractions {
    private static final float WHOLE = 0xFFFF;

    private Fractions() {}

    public static int parse(String text) throws BadValueException {
        float fraction = Numbers.parseFloat(text.strip());
        if (!(fraction >= 0 && fraction <= 1)) {
            throw new BadValueException("needs a number from 0 to 1, but has " + Wording.quote(text));
        }
        return (int) (fraction * WHOLE);
    }

    /** With the fewest digits that give the same number back. */
    public static String format(int stored) {
        BigDecimal middle = BigDecimal.valueOf(Math.min(1, (stored + 0.5) / WHOLE));
        for (int digits = 0; ; digits++) {
            BigDecimal rounded = middle.setScale(digits, RoundingMode.HALF_EVEN);
            if ((int) (rounded.floatValue() * WHOLE) == (stored & 0xFFFF) || digits > Byte.SIZE) {
                return rounded.toPlainString();
            }
        }
    }
}
