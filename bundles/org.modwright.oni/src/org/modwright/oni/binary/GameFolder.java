package org.modwright.oni.binary;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Severity;
import org.modwright.oni.rules.DatRules;

/** What the game demands of a level file's name, by itself and among the others in its folder. */
public final class GameFolder {
    private GameFolder() {}

    /** The file need not exist yet. */
    public static void check(Path file, Place place, Findings findings) {
        LevelFileName name;
        try {
            name = LevelFileName.of(file);
        } catch (BadValueException e) {
            findings.report(
                    DatRules.NOT_LOADABLE, place, "the game does not load this file: its name " + e.getMessage());
            return;
        }
        if (name.suffix().equals("Tools")) {
            warn(place, "the game passes over files with the suffix Tools", findings);
        }
        if (name.isMiscased()) {
            warn(place, "the game takes this for a plug-in, since the letter case of Final counts", findings)
                    .withFix("Pack it as " + name.ofLevelItself() + "; renaming is not enough");
        }
        List<LevelFileName> others = othersBeside(file);
        others.stream()
                .filter(other -> other.fileId() == name.fileId())
                .forEach(other -> findings.report(
                                DatRules.NOT_LOADABLE,
                                place,
                                "the game computes the same file id from this name as from " + other
                                        + ", which is beside it")
                        .withFix("Choose another suffix"));
        // Plug-ins are often built into a folder of their own, so only one that has level 0 is taken for the game's.
        if (others.contains(new LevelFileName(0, "").ofLevelItself())) {
            if (name.isPlugIn() && !others.contains(name.ofLevelItself())) {
                warn(place, "a plug-in is loaded with its level, but there is no " + name.ofLevelItself(), findings);
            }
            if (others.size() >= LevelFileName.MOST_FILES) {
                warn(
                        place,
                        "its folder has " + (others.size() + 1) + " level files, but the unpatched game has room for "
                                + LevelFileName.MOST_FILES,
                        findings);
            }
        }
    }

    /** For a file that has a level with its world. Without the level's own file, the game does not know that level. */
    public static void checkHomeOfLevel(LevelFileName name, Place place, Findings findings) {
        if (name.isPlugIn() && !name.isMiscased()) {
            warn(
                            place,
                            "this is a whole level, but " + name + " is a plug-in, which the game loads only with a "
                                    + name.ofLevelItself(),
                            findings)
                    .withFix("Pack it as " + name.ofLevelItself());
        }
    }

    private static Finding warn(Place place, String message, Findings findings) {
        return findings.report(DatRules.NOT_LOADABLE, place, message).as(Severity.WARNING);
    }

    private static List<LevelFileName> othersBeside(Path file) {
        Path absolute = file.toAbsolutePath();
        try (Stream<Path> files = Files.list(absolute.resolveSibling("."))) {
            return files.filter(other -> !isSame(other, absolute))
                    .sorted()
                    .flatMap(other -> LevelFileName.find(other).stream())
                    .toList();
        } catch (IOException | UncheckedIOException noFolderYet) {
            return List.of();
        }
    }

    private static boolean isSame(Path first, Path second) {
        try {
            return Files.isSameFile(first, second);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }
}
