package org.modwright.schema.xml;

import java.util.AbstractMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The few attributes of one element, in their order. A hash table for each would cost more than reading them does. */
final class Attributes extends AbstractMap<String, String> {
    private final String[] namesAndValues;
    private int used;

    Attributes(int most) {
        namesAndValues = new String[2 * most];
    }

    /** The parser has made sure that no name comes twice. */
    void add(String name, String value) {
        namesAndValues[used++] = name;
        namesAndValues[used++] = value;
    }

    @Override
    public int size() {
        return used / 2;
    }

    @Override
    public @Nullable String get(@Nullable Object name) {
        for (int at = 0; at < used; at += 2) {
            if (namesAndValues[at].equals(name)) {
                return namesAndValues[at + 1];
            }
        }
        return null;
    }

    @Override
    public boolean containsKey(@Nullable Object name) {
        return get(name) != null;
    }

    @Override
    public Set<Map.Entry<String, String>> entrySet() {
        Set<Map.Entry<String, String>> entries = new LinkedHashSet<>();
        for (int at = 0; at < used; at += 2) {
            entries.add(Map.entry(namesAndValues[at], namesAndValues[at + 1]));
        }
        return entries;
    }
}
