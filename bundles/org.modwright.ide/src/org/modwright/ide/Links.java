package org.modwright.ide;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Location;

/**
 * What one asset links to by name, and what links to it. The protocol has no request for this, so only the workbench
 * shows it.
 */
public record Links(End asset, List<End> outgoing, List<End> incoming) {
    /**
     * A name, and where to look at it; nowhere, if the mod does not define it.
     *
     * @param inGame the game's file that has it, if the mod does not
     */
    public record End(String name, Optional<Location> location, Optional<String> inGame) {
        End(String name, Optional<Location> location) {
            this(name, location, Optional.empty());
        }
    }

    /** For each asset of a file, which may be a built one that is no part of the mod. */
    static List<Links> of(OpenMod mod, Path file) {
        return mod.assetsOf(file).stream()
                .map(asset -> new Links(
                        new End(
                                asset.name(),
                                Optional.of(new Location(Positions.uriOf(file), Positions.rangeOf(asset.place())))),
                        asset.needs().stream()
                                .map(name -> new End(
                                        name,
                                        definitionOf(mod, name),
                                        mod.inGame(file, name)
                                                .map(entry -> entry.shelf().label())))
                                .toList(),
                        usersOf(mod, asset.name())))
                .toList();
    }

    /** A source is preferred to a binary that was built from it. */
    static Optional<Location> definitionOf(OpenMod mod, String name) {
        return mod.documents().stream()
                .filter(document -> document.targets().stream()
                        .anyMatch(target -> target.name().equals(name)))
                .min(Comparator.comparing(document -> !document.source().isText()))
                .map(document -> document.locationOf(name, true));
    }

    private static List<End> usersOf(OpenMod mod, String name) {
        List<End> users = new ArrayList<>();
        for (Document document : mod.documents()) {
            document.assets().stream()
                    .filter(asset -> asset.needs().contains(name))
                    .forEach(asset -> users.add(new End(asset.name(), Optional.of(document.locationOf(name, false)))));
        }
        return users;
    }
}
