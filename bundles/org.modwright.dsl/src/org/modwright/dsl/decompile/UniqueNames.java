package org.modwright.dsl.decompile;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Makes up names for things that a file leaves unnamed. They are plain and in lower case, so no tag starts one. */
final class UniqueNames {
    private static final int LONGEST_HINT = 40;

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    void reserve(String name) {
        taken.add(name);
    }

    String like(String hint) {
        String stem = hint.substring(0, Math.min(hint.length(), LONGEST_HINT))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "_")
                .replaceAll("^_|_$", "");
        stem = stem.isEmpty() || Character.isDigit(stem.charAt(0)) ? "_" + stem : stem;
        String name = stem;
        while (!taken.add(name)) {
            name = stem + "_" + lastNumbers.merge(stem, 2, (last, first) -> last + 1);
        }
        return name;
    }
}
