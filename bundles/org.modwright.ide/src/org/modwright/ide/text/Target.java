package org.modwright.ide.text;

import java.util.Optional;

/**
 * Something that a link can lead to.
 *
 * @param name with its tag
 */
public record Target(String name, String detail, boolean isOfGame) {
    /** What stands for the tag in the name of a script's function. */
    public static final String FUNCTION = "function: ";

    public Target(String name, String detail) {
        this(name, detail, false);
    }

    /** The bare name, if it is a script's function. */
    public Optional<String> function() {
        return name.startsWith(FUNCTION) ? Optional.of(name.substring(FUNCTION.length())) : Optional.empty();
    }
}
