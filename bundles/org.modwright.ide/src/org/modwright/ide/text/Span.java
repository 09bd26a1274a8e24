package org.modwright.ide.text;

/** A stretch of a text; the end is exclusive. */
public record Span(int start, int end) {
    /** A cursor at either end counts as inside. */
    public boolean touches(int offset) {
        return start <= offset && offset <= end;
    }

    /** The word that a cursor is in or beside, which may be empty. */
    public static Span wordAt(String text, int offset) {
        int start = offset;
        int end = offset;
        while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
            start--;
        }
        while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
            end++;
        }
        return new Span(start, end);
    }

    public String in(String text) {
        return text.substring(start, end);
    }
}
