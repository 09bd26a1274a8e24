package org.modwright.bsl.builtin;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A parameter of a command or a function.
 *
 * @param values the words or numbers that it takes, if not all
 * @param isStrict whether the engine refuses other values before the command sees them
 * @param target what an argument names: a template's tag, or a word such as {@code door-id}; else empty
 */
public record Formal(
        String name,
        List<Type> types,
        List<String> values,
        boolean isStrict,
        boolean isOptional,
        boolean repeats,
        String target) {
    public Formal(String name, Type type) {
        this(name, List.of(type), List.of(), false, false, false, "");
    }

    public boolean accepts(Type given) {
        for (Type type : types) {
            if (type.accepts(given)) {
                return true;
            }
        }
        return false;
    }

    /** As a signature shows it. */
    public String label() {
        String plain = types.stream().map(Type::toString).collect(Collectors.joining("|")) + " " + name
                + (repeats ? "..." : "");
        return isOptional ? "[" + plain + "]" : plain;
    }
}
