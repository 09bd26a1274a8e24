package org.modwright.project;

/** Patterns of names. A regular expression could take for ever on many wildcards. */
public final class Wildcard {
    private Wildcard() {}

    /** Whether a pattern is the whole of a text. A question mark stands for any one character. */
    public static boolean matches(String pattern, char anyRun, String text) {
        int at = 0;
        int afterRun = -1;
        int runEnd = 0;
        int next = 0;
        while (next < text.length()) {
            char wanted = at < pattern.length() ? pattern.charAt(at) : '\0';
            if (wanted == anyRun) {
                afterRun = ++at;
                runEnd = next;
            } else if (at < pattern.length() && (wanted == '?' || wanted == text.charAt(next))) {
                at++;
                next++;
            } else if (afterRun >= 0) {
                at = afterRun;
                next = ++runEnd;
            } else {
                return false;
            }
        }
        return pattern.substring(at).chars().allMatch(rest -> rest == anyRun);
    }
}
