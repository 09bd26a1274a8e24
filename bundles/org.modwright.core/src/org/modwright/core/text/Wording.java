package org.modwright.core.text;

import java.util.Collection;
import java.util.List;

/** Small pieces of English for messages. */
public final class Wording {
    private static final int LONGEST_QUOTE = 80;

    private Wording() {}

    /** Quotes what a user wrote, cut short if it is long. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + ByteText.printable(shown) + "'";
    }

    /** {@code 1 slot}, {@code 2 slots}. */
    public static String count(long number, String noun) {
        return count(number, noun, noun + "s");
    }

    public static String count(long number, String singular, String plural) {
        return number + " " + (number == 1 ? singular : plural);
    }

    /** {@code a, b or c}. */
    public static String either(Collection<String> words) {
        List<String> list = List.copyOf(words);
        int last = list.size() - 1;
        return last < 1 ? String.join("", list) : String.join(", ", list.subList(0, last)) + " or " + list.get(last);
    }

    public static String capitalized(String word) {
        return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
