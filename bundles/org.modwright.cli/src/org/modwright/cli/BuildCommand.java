package org.modwright.cli;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.project.Mod;
import org.modwright.project.Watch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Check sources, and compile them into the games' files.",
        description = "Compiles .modw and .xml files, sounds and subtitles into DIR/TAGname.oni and DIR/name.gmod."
                + " A level with models, or OniSplit's master file of one, is compiled whole."
                + " A source with errors is reported, and the rest are built.")
final class BuildCommand extends WritingCommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Sources, or folders of them.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--xml", description = "Write the XML form of each file too.")
    boolean xml;

    @Option(names = "--force", description = "Write binaries even from input with errors, which still exits with 1.")
    boolean force;

    @Option(names = "--watch", description = "Stay, and build again what each change affects, until Ctrl+C.")
    boolean watch;

    @Override
    void take(PlainCall call) {
        output = call.path("-o");
        force = call.flag("--force");
        paths = call.paths();
    }

    @Override
    void run() {
        if (watch) {
            watch();
            return;
        }
        write(Mod.Purpose.BUILD, paths, force, (outputs, input) -> outputs.build(input, xml));
    }

    private void watch() {
        Optional<Path> missing =
                paths.stream().filter(path -> !Files.exists(path)).findFirst();
        if (xml || force) {
            fail("--watch goes with neither --xml nor --force");
        } else if (missing.isPresent()) {
            cannotRead(missing.get(), new NoSuchFileException(missing.get().toString()));
        } else if (hasOutputFolder()) {
            keepBuilding(new Watch(paths, output, game()));
        }
    }

    private void keepBuilding(Watch watched) {
        WatchReport report = new WatchReport(terminal);
        terminal.print("Watching; Ctrl+C ends it.");
        try {
            while (!Thread.currentThread().isInterrupted()) {
                report.start();
                watched.build(report);
                report.finish();
                watched.awaitChange();
            }
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
    }
}
