package org.modwright.dsl.placed;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.modwright.oni.forms.ObjectKind;

/**
 * A placed object as other sources see it. It travels among the names of a mod, ids and all, so that a source which
 * refers to it is compiled again when an id changes.
 */
public record PlacedName(ObjectKind kind, String name, int id, int objectId) {
    private static final Pattern ENCODED = Pattern.compile("(?s)placed (\\w+): (.*) = (-?\\d+) (-?\\d+)");

    /** What the keys of all objects of a type start with. No tag starts so. */
    public static String keyPrefix(ObjectKind kind) {
        return "placed " + kind.word() + ": ";
    }

    public static Optional<PlacedName> decode(String modName) {
        Matcher parts = ENCODED.matcher(modName);
        return parts.matches()
                ? ObjectKind.ofWord(parts.group(1))
                        .map(kind -> new PlacedName(
                                kind,
                                parts.group(2),
                                Integer.parseInt(parts.group(3)),
                                Integer.parseInt(parts.group(4))))
                : Optional.empty();
    }

    public String key() {
        return keyPrefix(kind) + name;
    }

    public String encode() {
        return key() + " = " + id + " " + objectId;
    }
}
