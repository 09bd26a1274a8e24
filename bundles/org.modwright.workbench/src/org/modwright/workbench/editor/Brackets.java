package org.modwright.workbench.editor;

import org.eclipse.jface.text.source.DefaultCharacterPairMatcher;

/** Marks the bracket that matches the one at the caret. */
public final class Brackets extends DefaultCharacterPairMatcher {
    public Brackets() {
        super("{}[]()".toCharArray());
    }
}
