package org.modwright.core.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Finds the names that a misspelt one was probably meant to be. */
public final class Spelling {
    private static final int MOST_OFFERED = 3;
    private static final int MOST_EDITS = 3;

    private Spelling() {}

    /** The closest choices, if they are close enough to be slips. */
    public static List<String> nearest(String written, Collection<String> choices) {
        int best = Math.min(MOST_EDITS, Math.max(1, written.length() / 3));
        List<String> nearest = new ArrayList<>();
        for (String choice : choices) {
            if (Math.abs(choice.length() - written.length()) > best) {
                continue;
            }
            int distance = distance(written, choice);
            if (distance < best) {
                best = distance;
                nearest.clear();
            }
            if (distance == best && nearest.size() < MOST_OFFERED && !nearest.contains(choice)) {
                nearest.add(choice);
            }
        }
        return nearest;
    }

    /** The letters to add, drop, change or swap to get from one to the other, letter case aside. */
    public static int distance(String first, String second) {
        String a = first.toLowerCase(Locale.ROOT);
        String b = second.toLowerCase(Locale.ROOT);
        int[] twoBack = new int[b.length() + 1];
        int[] oneBack = new int[b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            int[] row = new int[b.length() + 1];
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    row[j] = i + j;
                    continue;
                }
                int change = oneBack[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(change, Math.min(oneBack[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], twoBack[j - 2] + 1);
                }
            }
            twoBack = oneBack;
            oneBack = row;
        }
        return oneBack[b.length()];
    }
}
