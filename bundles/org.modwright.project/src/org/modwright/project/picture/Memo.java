package org.modwright.project.picture;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.scene.LinkTargets;

/** What was worked out for the last few pictures. File models and arrays count by identity in its keys. */
final class Memo {
    /** Long enough for a look at another file and back. */
    private static final int PICTURES_KEPT = 6;

    private static final class Entry {
        final Object value;
        final Map<String, Optional<Instance>> followed;
        int lastUse;

        Entry(Object value, Map<String, Optional<Instance>> followed) {
            this.value = value;
            this.followed = followed;
        }
    }

    private final Map<List<?>, Entry> entries = new HashMap<>();
    private int picture;

    void startPicture() {
        picture++;
        entries.values().removeIf(entry -> picture - entry.lastUse > PICTURES_KEPT);
    }

    /** The first part of a key must settle the type of its value. */
    <T> T get(List<?> key, Supplier<T> maker) {
        return get(key, LinkTargets.NONE, unused -> maker.get());
    }

    /** The value is made again if a link that its maker followed now leads elsewhere. */
    @SuppressWarnings("unchecked")
    <T> T get(List<?> key, LinkTargets targets, Function<LinkTargets, T> maker) {
        Entry entry = entries.get(key);
        if (entry == null
                || !entry.followed.entrySet().stream()
                        .allMatch(link -> targets.named(link.getKey()).equals(link.getValue()))) {
            Map<String, Optional<Instance>> followed = new HashMap<>();
            entry = new Entry(maker.apply(name -> followed.computeIfAbsent(name, targets::named)), followed);
            entries.put(key, entry);
        }
        entry.lastUse = picture;
        return (T) entry.value;
    }
}
