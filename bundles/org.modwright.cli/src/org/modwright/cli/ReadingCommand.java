package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.modwright.core.finding.Findings;
import org.modwright.project.Input;
import org.modwright.project.Mod;
import org.modwright.project.game.Game;
import org.modwright.project.ship.Shipment;
import org.modwright.project.ship.ShipmentReader;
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

    void readAll(Mod mod, List<Path> paths, Optional<Path> output) {
        paths.forEach(path -> mod.add(path, output));
        mod.readAll();
        requireInput(paths);
    }

    /** A folder in which nothing was found is more likely a wrong path than a sound mod. */
    void requireInput(List<Path> paths) {
        if (filesRead == 0 && paths.stream().allMatch(Files::isDirectory)) {
            fail("found nothing to read in "
                    + String.join(", ", paths.stream().map(Path::toString).toList()));
        }
    }

    Game game() {
        return game;
    }

    /** Reads a project or a package as a whole. If that fails, it is reported. */
    Optional<Shipment> shipmentOf(Path path, Mod.Purpose purpose, Optional<Path> output) {
        try {
            return Optional.of(ShipmentReader.read(path, purpose, game, output, terminal::progress));
        } catch (IOException e) {
            cannotRead(path, e);
            return Optional.empty();
        }
    }

    /** Prints findings, whose errors count for the exit status. */
    void report(FindingPrinter printer, Findings findings) {
        printer.print(findings);
        raise(findings.hasErrors() ? ExitStatus.ERRORS : ExitStatus.DONE);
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
                .filter(input -> input.file().equals(file) && !input.isLost())
                .findFirst();
    }
}
