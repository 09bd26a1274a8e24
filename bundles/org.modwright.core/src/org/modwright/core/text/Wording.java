package org.modwright.core.text;

import java.util.Collection;
import java.util.List;

/** Small pieces of English for messages. */
public final class Wording {
    private static final int LONGEST_QUOTE = 80;

    private static final int MOST_LISTED = 8;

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
        return listed(List.copyOf(words), " or ");
    }

    /** {@code 'a', 'b' and 'c'}, or the first few and how many more there are. */
    public static String some(Collection<String> names) {
        List<String> shown =
                names.stream().limit(MOST_LISTED).map(Wording::quote).toList();
        return names.size() > MOST_LISTED
                ? String.join(", ", shown) + " and " + (names.size() - MOST_LISTED) + " more"
                : listed(shown, " and ");
    }

    private static String listed(List<String> words, String beforeLast) {
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + beforeLast + words.get(last);
    }

    public static String capitalized(String word) {
        return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
