package org.modwright.workbench.editor;

/** Hovers and the notes beside proposals read their text as HTML. */
final class Html {
    private Html() {}

    static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
