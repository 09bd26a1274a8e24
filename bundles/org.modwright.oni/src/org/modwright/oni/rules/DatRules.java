package org.modwright.oni.rules;

import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;

/** What holds for a level file as a whole. */
public final class DatRules {
    static final RuleBook BOOK = new RuleBook("Oni: level files");

    public static final Rule NOT_LOADABLE = BOOK.error(
            "level-files-not-loadable",
            "The name of a level file is not one that the game looks for, or has the file id of another in its folder."
                    + " A seventeenth file, the suffix Tools, Final in another letter case, a plug-in without its level and a whole level as a plug-in earn a warning.",
            "The file is not loaded; with two files of one id, the game does not start.",
            "Pack it as levelN_Final.dat, or as levelN_Name.dat for a plug-in, in at most 31 characters and with N up to 126.");
    public static final Rule WRONG_FILE_ID = BOOK.error(
            "level-file-renamed",
            "The instances of a level file are stamped with the id of another name than the file has.",
            "The game crashes when it first looks for a part or a name.",
            "Pack it again under the name that it is to have; a level file cannot be renamed.");
    public static final Rule BAD_TABLES = BOOK.error(
            "level-file-tables",
            "The tables of a level file are not as the game relies on: a size, a checksum, an id, the order of the names,"
                    + " a name that comes twice, or shared bytes that are not marked.",
            "The game refuses the file, misses names in it, or takes one instance for another.",
            "Pack it again: modwright pack OLD.dat -o DIR/OLD.dat.");
    public static final Rule FOREIGN_PARTS = BOOK.error(
            "level-file-foreign-parts",
            "Where a level file has its object collections, the .raw or .sep beside it holds something else.",
            "Placed objects, textures and path grids are all read from the wrong bytes.",
            "Copy the .dat together with the .raw and the .sep that were packed with it.");
    public static final Rule UNKNOWN_TEMPLATE = BOOK.fatal(
            "unknown-template",
            "An instance in a level file has a tag that is none of Oni's 114 templates.",
            "The game refuses the file. Modwright reads the instances that do not need this one.",
            "Make the file again with a tool for the Windows or the Mac game.");
    public static final Rule LEFT_BEHIND = BOOK.warning(
            "instance-left-behind",
            "A level file holds an instance that no named one leads to, or a second one of some name.",
            "The game does not use it. It is not unpacked, converted or compared.",
            "Nothing needs to be done; packing the file again drops it.");
    public static final Rule WRONG_PLATFORM = BOOK.fatal(
            "sound-of-other-platform",
            "A sound for Windows is packed for the Mac, or one for the Mac is packed for Windows.",
            "The two games compress samples differently, so it would play as noise.",
            "Pack a sound that was made for that platform, or pack for the other.");

    private DatRules() {}
}
