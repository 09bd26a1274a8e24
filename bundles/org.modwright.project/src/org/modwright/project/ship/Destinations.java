package org.modwright.project.ship;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.game.LevelDescriptor;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.project.Folders;
import org.modwright.project.OniAsset;
import org.modwright.project.game.Game;
import org.modwright.project.game.Shelf;

/** Decides which level each asset of a mod is for, and which folder each script. */
final class Destinations {
    /** What every level has one of its own of, so that level 0 is no place for it. */
    private static final Pattern OF_ONE_LEVEL = Pattern.compile("(?s)(ONLV|AKEV|AGDB|BINACJBO).*");

    private static final Set<String> NO_LEVELS_FOLDER =
            Set.of("", "scripts", "bsl", "igmd", "common", "win_only", "mac_only");

    private final Game game;
    private final List<String> names;
    private final OptionalInt ownLevel;
    private final Set<Path> foldersWithoutLevel = new HashSet<>();

    Destinations(List<OniAsset> assets, Game game) {
        this.game = game;
        names = assets.stream()
                .map(OniAsset::name)
                .filter(name -> name.startsWith("ONLV"))
                .toList();
        int[] listed = assets.stream()
                .flatMapToInt(asset -> levelListedBy(asset).stream())
                .distinct()
                .toArray();
        ownLevel = listed.length == 1 && !names.isEmpty() ? OptionalInt.of(listed[0]) : OptionalInt.empty();
    }

    static OptionalInt levelListedBy(OniAsset asset) {
        return OniFiles.root(asset.file().model()) instanceof LevelDescriptor entry
                ? OptionalInt.of(entry.getLevelNumber())
                : OptionalInt.empty();
    }

    /** None, and a finding, if nothing tells. */
    List<Integer> levelsOf(String name, Path file, Place place, Findings findings) {
        OptionalInt byPath = Shelf.levelOf(file);
        // The menu is read before any level is loaded.
        if (name.startsWith("ONLD")) {
            return List.of(0);
        }
        if (byPath.isPresent()) {
            return List.of(byPath.getAsInt());
        }
        List<Integer> ofGame = game.placesOf(name).stream()
                .flatMap(entry -> entry.shelf().level().stream().boxed())
                .distinct()
                .toList();
        OptionalInt level = ownLevel.isPresent() ? ownLevel : game.levelOf(file, names);
        if (level.isPresent()) {
            return List.of(level.getAsInt());
        }
        if (!OF_ONE_LEVEL.matcher(name).matches()) {
            return ofGame.isEmpty() || ofGame.contains(0) ? List.of(0) : ofGame;
        }
        if (ofGame.size() == 1 && !name.startsWith("BINA")) {
            return ofGame;
        }
        // One remedy serves all of a level's parts, so it is given once.
        if (foldersWithoutLevel.add(Folders.parentOf(file))) {
            findings.report(
                            PackageRules.NO_LEVEL,
                            place,
                            "nothing tells which level " + Wording.quote(name) + " is for")
                    .withFix(
                            "Give a new level its entry in the menu: asset ONLD my_level { LevelNumber 33 DisplayName \"My level\" };"
                                    + " or put the files into a folder such as level3_Final");
        }
        return List.of();
    }

    /**
     * The folder under IGMD for a script.
     *
     * @param path from the top of the mod
     * @param level that it was checked against
     */
    static Optional<String> scriptFolderFor(String path, Optional<WholeLevel> level) {
        List<String> names = List.of(path.split("/"));
        String own = names.size() > 1 ? names.get(names.size() - 2) : "";
        boolean isLaidOut = path.matches("(?is)(.*/)?(bsl|igmd)/.+/[^/]+");
        return level.flatMap(WholeLevel::level)
                .map(Level::getName)
                .filter(name -> !name.isEmpty() && !isLaidOut)
                .or(() -> Optional.of(own).filter(name -> !NO_LEVELS_FOLDER.contains(name.toLowerCase(Locale.ROOT))));
    }
}
