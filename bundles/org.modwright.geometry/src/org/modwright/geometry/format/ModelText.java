package org.modwright.geometry.format;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Numbers;

/** Numbers and names in the formats that are plain text. */
public final class ModelText {
    /** The ways in which C libraries print what is not finite. */
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan(\\(\\w*\\))?|inf(inity)?|1\\.#\\w+)");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    /** The name, or if it has been given out before, the name with a number. */
    public String unique(String name) {
        String free = name;
        while (!taken.add(free)) {
            free = name + "_" + (repeats.merge(name, 1, Integer::sum) + 1);
        }
        return free;
    }

    public static float number(String word, Place place, Object subject) throws BadModelException {
        try {
            return Numbers.parseFloat(word);
        } catch (BadValueException e) {
            if (NOT_FINITE.matcher(word).matches()) {
                return Float.NaN;
            }
            throw new BadModelException(place, subject + " " + e.getMessage());
        }
    }

    public static int integer(String word, int least, Place place, Object subject) throws BadModelException {
        try {
            return (int) Numbers.parseInteger(word, least, Integer.MAX_VALUE);
        } catch (BadValueException e) {
            throw new BadModelException(place, subject + " " + e.getMessage());
        }
    }

    public static String join(float... values) {
        StringJoiner text = new StringJoiner(" ");
        for (float value : values) {
            text.add(Numbers.format(value));
        }
        return text.toString();
    }

    /** In COLLADA and OBJ, v is 0 at the bottom of the image. */
    public static float flipped(float v) {
        return 1 - v;
    }
}
