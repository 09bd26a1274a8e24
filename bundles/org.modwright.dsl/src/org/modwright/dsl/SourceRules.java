package org.modwright.dsl;

import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;

/** The mistakes that only the language can make. */
public final class SourceRules {
    public static final RuleBook BOOK = new RuleBook("The language");

    public static final Rule UNKNOWN_NAME = BOOK.fatal(
            "unknown-name",
            "A model's face names a texture, a texture animation a face, or keep a part, that is not declared there;"
                    + " or the name of a placed object means none, or several.",
            "Nothing is built from the file.",
            "Correct the name, or declare it.");
    public static final Rule DUPLICATE_NAME = BOOK.fatal(
            "duplicate-name",
            "One file declares a name twice for the same kind of thing.",
            "A reference could mean either, so nothing is built from the file.",
            "Rename one.");
    public static final Rule UNUSED_PART = BOOK.warning(
            "unused-embedded",
            "Nothing in its file refers to an embedded declaration.",
            "It is neither checked nor built.",
            "Refer to it, remove it, or drop the word embedded so that it gets a file of its own.");

    private SourceRules() {}
}
