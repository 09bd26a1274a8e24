package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.modwright.project.Input;
import org.modwright.project.Mod;
import org.modwright.project.game.Game;
import picocli.CommandLine.Mixin;

/** A command that reads assets. */
abstract class ReadingCommand extends Subcommand {
    @Mixin
    GameOption gameOption = new GameOption();

    private Game game = Game.NONE;
    private int filesRead;

    @Override
    boolean prepare() {
        Optional<Game> opened = gameOption.open(this);
        game = opened.orElse(Game.NONE);
        return opened.isPresent();
    }

    /** The consumer sees each input, and may add findings to it. */
    Mod mod(Mod.Purpose purpose, Optional<Path> textureFolder, Consumer<Input> consumer) {
        return quietMod(purpose, textureFolder, input -> {
            consumer.accept(input);
            raise(input.findings().hasErrors() ? ExitStatus.ERRORS : ExitStatus.DONE);
        });
    }

    /** Leaves it to the caller whether an input's errors count for the exit status. */
    Mod quietMod(Mod.Purpose purpose, Optional<Path> textureFolder, Consumer<Input> consumer) {
        return new Mod(purpose, textureFolder, game, new Mod.Listener() {
            @Override
            public void read(Input input) {
                filesRead++;
                consumer.accept(input);
            }

            @Override
            public void unreadable(Path file, IOException failure) {
                cannotRead(file, failure);
            }

            @Override
            public void progress(Path file, int done, int total) {
                terminal.progress(file, done, total);
            }

            @Override
            public void phase(Path file, String phase, int done, int total) {
                terminal.phase(file, phase, done, total);
            }
        });
    }

    /** A folder in which nothing was found is more likely a wrong path than a sound mod. */
    void readAll(Mod mod, List<Path> paths, Optional<Path> output) {
        paths.forEach(path -> mod.add(path, output));
        mod.readAll();
        if (filesRead == 0 && paths.stream().allMatch(Files::isDirectory)) {
            fail("found nothing to read in "
                    + String.join(", ", paths.stream().map(Path::toString).toList()));
        }
    }

    Game game() {
        return game;
    }

    int filesRead() {
        return filesRead;
    }

    /** Reads one file without judging it. If that fails, it is reported. */
    Optional<Input> inspect(Path file, Consumer<Input> report) {
        if (Files.isDirectory(file)) {
            fail(file + " is a folder; name one file");
            return Optional.empty();
        }
        List<Input> inputs = new ArrayList<>();
        readAll(mod(Mod.Purpose.INSPECT, Optional.empty(), inputs::add), List.of(file), Optional.empty());
        inputs.stream().filter(input -> input.findings().hasErrors()).forEach(report);
        return inputs.stream()
                .filter(input -> input.file().equals(file)
                        && !(input.assets().isEmpty() && input.findings().hasErrors()))
                .findFirst();
    }
}
