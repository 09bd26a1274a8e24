package org.modwright.project;

import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;

/** Mistakes in a mod as a whole. */
public final class ProjectRules {
    static final RuleBook BOOK = new RuleBook("Projects");

    static final Rule BAD_SETTINGS = BOOK.fatal(
            "bad-settings",
            "A setting in modwright.toml has a value that it cannot have, or the format is newer than this Modwright knows.",
            "Nothing of the project is read, since its sources might mean something else.",
            "Correct the value, or install a newer Modwright.");
    static final Rule UNKNOWN_SETTING = BOOK.warning(
            "unknown-setting",
            "modwright.toml has a key that does not exist, or it or a comment silences a rule that does not.",
            "It has no effect.",
            "Correct the name.");
    static final Rule SHADOWED = BOOK.warning(
            "shadowed-instance",
            "Two files of the mod define the same name, or names that differ only in letter case.",
            "They cannot be built into one folder; and of two with one name, the game uses whichever is loaded first.",
            "Rename or remove one.");
    static final Rule DUPLICATE_OUTPUT = BOOK.fatal(
            "duplicate-output",
            "Two inputs would be written to the same file, or to names that differ only in letter case.",
            "One would replace the other, so the second is not written.",
            "Rename one, or write them to different folders.");
    static final Rule RENAMED = BOOK.warning(
            "renamed-by-file",
            "A converted file takes the base name of its source, which is not the name that the source declares.",
            "A .oni file's name is the name of its instance, so links to the declared name will not find it.",
            "Use build, which names each file after its declaration.");

    static final Rule OVERRIDDEN = BOOK.warning(
            "overridden-by-level0",
            "A file for one level has the name of an instance in the game's level 0.",
            "Level 0 is searched first, so this one is never used.",
            "Rename it, or put it into level 0.");
    public static final Rule OTHER_LEVEL = BOOK.warning(
            "link-to-other-level",
            "A link names what the game has only in other levels than the one that the file is for.",
            "Only level 0 and the level being played are loaded, so the link is left empty.",
            "Copy it into the mod, with what it needs in turn.");

    static final Rule LEVEL_NUMBER = BOOK.warning(
            "onld-number-unusable",
            "A level's entry in the menu has the number of another in the mod or in the game, or one that is not from 1 to 126, or not that of the level file that it is packed into with its level.",
            "Two entries start the same level, whose file only one of the two mods can supply; or the level is not offered.",
            "Choose a free number, and pack the level under it.");

    private ProjectRules() {}
}
