package org.modwright.project.patch;

import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;

/** Mistakes in a patch. */
public final class PatchRules {
    public static final RuleBook BOOK = new RuleBook("Patches");

    static final Rule BAD_PATCH = BOOK.fatal(
            "bad-patch",
            "A patch lacks its @XML_TOOLS line, or a command lacks a parameter or a block, or has one that it cannot use.",
            "XmlTools stops, and with it the installing of every later patch.",
            "Write the command as the message says.");
    static final Rule LINE_IGNORED = BOOK.warning(
            "patch-line-ignored",
            "A line of a patch is no comment and no command, as when a command is indented or misspelt.",
            "XmlTools passes over it without a word.",
            "Start it in the first column, and spell it in capitals.");
    static final Rule SCRIPT = BOOK.warning(
            "patch-script",
            "A patch has JavaScript.",
            "XmlTools runs it. Modwright does not, so what it would change is missing from Modwright's result.",
            "Say the change with the other commands, or apply the patch with XmlTools.");
    public static final Rule NO_MATCH = BOOK.error(
            "patch-no-match",
            "A patch has nothing to change, or one of its commands selects nothing. For a @COMMAND it is a warning.",
            "XmlTools stops, and with it the installing of every later patch; a @COMMAND just does nothing.",
            "Correct the name or the selector, or make the patch again from the present file.");
    static final Rule NOT_PATCHABLE = BOOK.error(
            "not-patchable",
            "Two assets differ in what a patch cannot hold: pixels, samples, geometry, or their template.",
            "The patched asset would not be the one meant.",
            "Ship the whole file.");

    private PatchRules() {}
}
