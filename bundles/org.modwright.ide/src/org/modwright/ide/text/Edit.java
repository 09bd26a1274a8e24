package org.modwright.ide.text;

/** Text to put in the place of a span. */
public record Edit(Span span, String text) {
    public static Edit insert(int offset, String text) {
        return new Edit(new Span(offset, offset), text);
    }
}
