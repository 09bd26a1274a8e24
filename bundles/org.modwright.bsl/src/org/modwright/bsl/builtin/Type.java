package org.modwright.bsl.builtin;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The type of a value. */
public enum Type {
    INT,
    FLOAT,
    BOOL,
    STRING,
    VOID,
    /** Any type; also that of a value about which a finding has been made already. */
    ANY;

    /** A function that states no type is void. */
    public static Type named(@Nullable String word) {
        return word == null ? VOID : valueOf(word.toUpperCase(Locale.ROOT));
    }

    /** Whether the engine takes a value for a parameter of this type. */
    public boolean accepts(Type given) {
        return given == this
                || given == ANY
                || this == ANY
                || (given == INT && (this == FLOAT || this == BOOL))
                || (given == BOOL && this == INT);
    }

    /** Such as {@code an int}. */
    public String withArticle() {
        return this == VOID ? "nothing" : (this == INT ? "an " : "a ") + this;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
