package org.modwright.project.ship;

import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Wording;
import org.modwright.project.Asset;

/** Mistakes in a package, or in making one. */
public final class PackageRules {
    public static final RuleBook BOOK = new RuleBook("Packages");

    static final Rule INFO = BOOK.warning(
            "package-info",
            "Mod_Info.cfg has a line, key or value that the installer does not understand, or lacks one that it needs.",
            "The line has no effect: a name is not shown, a needed package is not installed, or a level stays locked.",
            "Write it as the message says.");
    static final Rule NUMBER = BOOK.warning(
            "package-number",
            "A package has no number of five digits, or one below 10000.",
            "The number is its identity and its priority, and the installer treats those below 10000 as its own.",
            "Take a number that is free on the Mod Depot, and write it into modwright.toml.");
    static final Rule LAYOUT = BOOK.warning(
            "package-layout",
            "A file of a package is not in a folder that the installer looks in, or not of the kind that it takes there.",
            "It is not installed.",
            "Move it; 'modwright package' lays out a folder anew.");
    static final Rule UNSAFE_NAME = BOOK.error(
            "package-unsafe-name",
            "A name in a zip is absolute, or leads upwards with '..'.",
            "Another program may write outside the folder that it unpacks to. Modwright escapes the name instead.",
            "Zip the package's folder again.");
    static final Rule NO_LEVEL = BOOK.fatal(
            "package-no-level",
            "Nothing tells which level a level's own file, or a script, is for.",
            "It cannot be put where the game would load it.",
            "Put assets into a folder such as level3_Final, or give a new level an ONLD. Put scripts into a folder named as under IGMD.");
    static final Rule ONE_PLATFORM = BOOK.warning(
            "package-one-platform",
            "A sound is there for Windows or for the Mac only, since the two encode sounds differently.",
            "Players of the other do not get it.",
            "Add the other form: a WAV file for Windows, an AIFF file for the Mac.");
    private static final Rule PLUG_IN_OVERRIDE = BOOK.warning(
            "plugin-override",
            "A plug-in has a name that its level's own file has too.",
            "The game takes whichever file it loads first, and that order is not known.",
            "Publish it as a package, which the installer packs into the level's own file.");

    private PackageRules() {}

    /** For an asset of a plug-in, whose name is in another file of that level too. */
    public static void reportOverride(Asset asset, int level, Findings findings) {
        findings.report(
                        PLUG_IN_OVERRIDE,
                        asset.place(),
                        "the game has " + Wording.quote(asset.name()) + " in level " + level
                                + " too, and may load that one first")
                .withFix("To replace it for sure, pack it over level" + level
                        + "_Final.dat under that same name, or publish a package");
    }
}
