package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.project.game.Game;
import org.modwright.project.game.GameSetting;
import org.modwright.project.game.UserFolders;
import picocli.CommandLine.Option;

/** {@code --game}, for the commands that follow links. */
final class GameOption {
    @Option(
            names = "--game",
            paramLabel = "DIR",
            order = 90,
            description =
                    "A folder of the game's .dat or .oni files, in which outside links resolve. It may be repeated, and replaces your setting.")
    List<Path> folders = new ArrayList<>();

    /** Nothing, and a failure, if a folder cannot be read. */
    Optional<Game> open(Subcommand command) {
        try {
            Game game = new GameSetting(UserFolders.current()).open(folders);
            game.complaints()
                    .forEach(
                            complaint -> command.terminal.err().println("modwright: " + ByteText.printable(complaint)));
            return Optional.of(game);
        } catch (IOException failure) {
            command.fail("cannot read the game: " + SafeFiles.reason(failure));
            return Optional.empty();
        }
    }
}
