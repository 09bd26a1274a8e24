package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.ProjectFolder;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.project.LiveMod;
import org.modwright.project.game.UserFolders;
import org.modwright.project.play.Play;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Build a mod, install it into the game and start that.",
        description = "What it replaces in GameDataFolder is set aside. The mod stays installed until the next play,"
                + " or until --restore puts everything back as it was.")
final class PlayCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH",
            arity = "0..1",
            description = "The mod's folder, or a package; the project that you are in, unless given.")
    Optional<Path> path = Optional.empty();

    @Option(
            names = "--command",
            paramLabel = "LINE",
            description = "What starts the game, from its folder, such as \"wine Oni.exe\". It replaces your setting.")
    Optional<String> command = Optional.empty();

    @Option(names = "--restore", description = "Take the mod out again, even after a play that was cut short.")
    boolean restore;

    @Option(names = "--force", description = "Play even a mod with errors, which still exits with 1.")
    boolean force;

    @Mixin
    GameOption gameOption = new GameOption();

    @Override
    void run() {
        FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
        try {
            Play play = new Play(UserFolders.current(), gameOption.folders, listener(printer));
            if (restore) {
                terminal.print(ByteText.printable(play.restore()));
                return;
            }
            Path mod = path.or(() -> LiveMod.projectOf(Path.of(ProjectFolder.SETTINGS)))
                    .orElseThrow(() -> new IOException("this is no project's folder; name the mod"));
            Optional<Process> game = play.run(
                    mod.toString().isEmpty() ? Path.of(".") : mod,
                    force,
                    play.launcher(command).inheritIO());
            terminal.print(
                    (game.isEmpty() ? "Nothing was installed: " : "Started the game: ") + printer.totals() + ".");
            if (game.isPresent()) {
                terminal.finish();
                terminal.print(
                        Play.endOf(game.get().onExit().join()) + " 'modwright play --restore' takes the mod out.");
            }
        } catch (IOException e) {
            fail("cannot " + (restore ? "restore the game" : "play") + ": " + SafeFiles.reason(e));
        }
    }

    private Play.Listener listener(FindingPrinter printer) {
        return new Play.Listener() {
            @Override
            public void found(Findings findings) {
                printer.print(findings);
                raise(findings.hasErrors() ? ExitStatus.ERRORS : ExitStatus.DONE);
            }

            @Override
            public void said(String line) {
                terminal.print("  " + ByteText.printable(line));
                terminal.finish();
            }

            @Override
            public void reached(Path file, int done, int total) {
                terminal.progress(file, done, total);
            }
        };
    }
}
