package org.modwright.schema.layout;

import java.util.List;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;

/** A colour as people write it: red, green and blue from 0 to 255, and alpha unless that is 255. */
public final class Colours {
    private static final int FULL = 0xFF;
    private static final int[] SHIFTS = {16, 8, 0, 24};

    private Colours() {}

    public static String format(int colour, String separator) {
        String opaque = (colour >>> 16 & FULL) + separator + (colour >>> 8 & FULL) + separator + (colour & FULL);
        return colour >>> 24 == FULL ? opaque : opaque + separator + (colour >>> 24);
    }

    public static int parse(List<String> channels) throws BadValueException {
        if (channels.size() != 3 && channels.size() != 4) {
            throw new BadValueException(
                    "needs red, green, blue and perhaps alpha, but has " + Wording.count(channels.size(), "number"));
        }
        int colour = 0;
        for (int i = 0; i < SHIFTS.length; i++) {
            colour |= (i < channels.size() ? (int) Numbers.parseInteger(channels.get(i), 0, FULL) : FULL) << SHIFTS[i];
        }
        return colour;
    }
}
