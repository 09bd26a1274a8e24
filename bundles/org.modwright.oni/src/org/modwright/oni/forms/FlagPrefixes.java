package org.modwright.oni.forms;

import java.util.Optional;
import java.util.regex.Pattern;

/** The prefix of a flag as its one or two letters. */
public final class FlagPrefixes {
    private static final Pattern LETTERS = Pattern.compile("[A-Za-z][!-~]?");

    private FlagPrefixes() {}

    public static boolean areLetters(String text) {
        return LETTERS.matcher(text).matches();
    }

    public static int of(String letters) {
        String two = letters + "\0\0";
        return two.charAt(0) << Byte.SIZE | two.charAt(1);
    }

    public static Optional<String> lettersOf(int prefix) {
        String letters = (char) (prefix >> Byte.SIZE & 0xFF)
                + ((prefix & 0xFF) == 0 ? "" : String.valueOf((char) (prefix & 0xFF)));
        return Optional.of(letters).filter(FlagPrefixes::areLetters);
    }
}
