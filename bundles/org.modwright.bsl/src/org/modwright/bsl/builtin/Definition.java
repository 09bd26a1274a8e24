package org.modwright.bsl.builtin;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.modwright.core.finding.Place;

/**
 * What a name stands for.
 *
 * @param type a variable's type, or the result of a call
 * @param place of its name, unless it is the engine's
 */
public record Definition(
        String name,
        Kind kind,
        Type type,
        List<Formal> parameters,
        Set<Trait> traits,
        String help,
        Optional<Place> place) {
    /** Who defines it, and as what. */
    public enum Kind {
        COMMAND,
        ENGINE_VARIABLE,
        FUNCTION,
        GLOBAL,
        LOCAL,
        PARAMETER,
        /** Declared amid a syntax error, so that nothing more is known. */
        UNREAD
    }

    /** What sets some built-ins apart. */
    public enum Trait {
        /** Shipping builds lack it. */
        DEVELOPER,
        /** The engine does not match its arguments against its parameters. */
        LAX,
        WAITS
    }

    public boolean isCallable() {
        return kind == Kind.COMMAND || kind == Kind.FUNCTION;
    }

    public boolean isVariable() {
        return !isCallable() && kind != Kind.UNREAD;
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** The parameter that an argument goes to. */
    public Optional<Formal> parameterAt(int index) {
        int last = parameters.size() - 1;
        return last >= 0 && (index <= last || parameters.get(last).repeats())
                ? Optional.of(parameters.get(Math.min(index, last)))
                : Optional.empty();
    }

    /** Such as {@code door_open(int door_id)}. */
    public String signature() {
        String head = (type == Type.VOID || type == Type.ANY ? "" : type + " ") + name;
        return isCallable()
                ? parameters.stream().map(Formal::label).collect(Collectors.joining(", ", head + "(", ")"))
                : head;
    }
}
