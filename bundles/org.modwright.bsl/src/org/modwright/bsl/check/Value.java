package org.modwright.bsl.check;

import java.util.Optional;
import java.util.OptionalInt;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Type;
import org.modwright.bsl.syntax.Token;
import org.modwright.core.finding.Place;

/**
 * What is known of an expression before the script runs.
 *
 * @param constant its token, if it is a literal or a word that stands for itself
 * @param variable if it is just a variable
 */
public record Value(Type type, Place place, Optional<Token> constant, Optional<Definition> variable) {
    static Value of(Type type, Place place) {
        return new Value(type, place, Optional.empty(), Optional.empty());
    }

    public Optional<String> text() {
        return constant.filter(token -> type == Type.STRING).map(Token::value);
    }

    /** An int that does not fit has been reported, and has no value here. */
    public OptionalInt number() {
        try {
            return type == Type.INT && constant.isPresent()
                    ? OptionalInt.of(Integer.parseInt(constant.get().value()))
                    : OptionalInt.empty();
        } catch (NumberFormatException tooLarge) {
            return OptionalInt.empty();
        }
    }

    String written() {
        return place.source().text().substring(place.start(), place.end());
    }
}
