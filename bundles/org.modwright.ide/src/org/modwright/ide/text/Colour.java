package org.modwright.ide.text;

/** A stretch to be coloured. */
public record Colour(Kind kind, Span span) {
    /** In lower case, these are names of the protocol's standard token types. */
    public enum Kind {
        KEYWORD,
        COMMENT,
        STRING,
        NUMBER,
        TYPE,
        PROPERTY,
        VARIABLE
    }
}
