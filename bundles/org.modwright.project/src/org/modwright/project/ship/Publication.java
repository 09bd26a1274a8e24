package org.modwright.project.ship;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.modwright.core.io.Trees;
import org.modwright.oni.binary.Platform;
import org.modwright.project.Folders;
import org.modwright.project.game.Game;

/**
 * What is to be made of a project for its players.
 *
 * @param plugInFor the platform of the plug-ins to make; with none, a package is made
 * @param number of the package, in place of the project's
 * @param asPatches whether a package has a patch in place of a changed asset of the game
 */
public record Publication(Optional<Platform> plugInFor, OptionalInt number, boolean asPatches, boolean force) {
    /** Gives what it wrote, which is nothing if the mod has errors. The shipment has the findings afterwards. */
    public List<Path> write(Shipment shipment, Game game, Path output) throws IOException {
        if (shipment.isEmpty()) {
            if (shipment.isFit(false)) {
                throw new IOException("found none of Oni's assets, patches or scripts");
            }
            return List.of();
        }
        if (asPatches && !game.isPresent()) {
            throw new IOException("patches are made from the game's files, and it is not known where the game is");
        }
        if (plugInFor.isEmpty()) {
            PackageWriter writer = new PackageWriter(shipment, number, game, asPatches);
            return prepare(shipment, output) ? writer.writeTo(output, force) : List.of();
        }
        LevelFiles levels = new LevelFiles(shipment, game, plugInFor.get());
        return prepare(shipment, output)
                ? new PlugInFolder(output, shipment.shortName, shipment.source.root()).write(levels.asPlugIns(), force)
                : List.of();
    }

    /** Whether to write. The mark comes first, or what a kill leaves would be taken for part of the mod. */
    private boolean prepare(Shipment shipment, Path output) throws IOException {
        boolean isFit = shipment.isFit(force);
        if (isFit && isNewFolderIn(shipment.source.path(), output)) {
            Folders.markAsOutput(output);
        }
        return isFit;
    }

    private static boolean isNewFolderIn(Path project, Path output) throws IOException {
        Path existing = output.toAbsolutePath().normalize();
        while (!Files.exists(existing)) {
            existing = Folders.parentOf(existing);
        }
        return Folders.key(existing).startsWith(Folders.key(project))
                && !Folders.passesOver(
                        project.toAbsolutePath().normalize(),
                        output.toAbsolutePath().normalize())
                && Trees.filesIn(Folders.key(output)).stream().allMatch(Folders::isPassedOver);
    }
}
