package org.modwright.ide.text;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A place where something is declared or referred to.
 *
 * @param key the same for every mention of one thing: the full name of what the whole mod sees, else any text
 * @param local whether only its own file sees the thing
 * @param detail for a declaration, a line about it
 * @param respell gives the text for the span when the thing gets a new name
 * @param preferred what the text means instead, if the mod defines that
 */
public record Mention(
        String key,
        boolean local,
        boolean declares,
        Span span,
        String detail,
        UnaryOperator<String> respell,
        Optional<Mention> preferred) {
    public Mention(
            String key, boolean local, boolean declares, Span span, String detail, UnaryOperator<String> respell) {
        this(key, local, declares, span, detail, respell, Optional.empty());
    }

    public Mention preferring(Mention other) {
        return new Mention(key, local, declares, span, detail, respell, Optional.of(other));
    }

    /** What it means in a mod that defines some keys. */
    public Mention where(Predicate<String> isDefined) {
        return preferred.filter(other -> isDefined.test(other.key)).orElse(this);
    }
}
