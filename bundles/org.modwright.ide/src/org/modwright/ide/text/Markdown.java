package org.modwright.ide.text;

/** The form of hovers. */
public final class Markdown {
    private Markdown() {}

    /** A user's text must not be taken for Markdown. */
    public static String plain(String text) {
        return text.replaceAll("[\\\\`*_\\[\\]<>&!~]", "\\\\$0");
    }
}
