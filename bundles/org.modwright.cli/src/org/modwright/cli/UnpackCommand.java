package org.modwright.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.modwright.core.finding.Findings;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.LevelFile;
import org.modwright.project.LevelUnpacking;
import org.modwright.project.Mod;
import org.modwright.project.Outputs;
import org.modwright.project.ship.OpenPackage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Take a level file apart into .oni files, or make a project of a level or a package.",
        description = "Writes DIR/TAGname.oni for each named instance. 'convert FILE --to modw' gives text instead.")
final class UnpackCommand extends WritingCommand {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "A .dat, with its .raw and any .sep beside it; or a package, as a zip or a folder."
                    + " With --project, also .oni files or folders of them.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--project", description = "Write sources, models and images that build the level again.")
    boolean project;

    @Option(names = "--force", description = "Replace the files of a project that is there.")
    boolean force;

    @Override
    void take(PlainCall call) {
        output = call.path("-o");
        paths = List.of(call.nextPath());
    }

    @Override
    void run() {
        Path file = paths.get(0);
        if (project) {
            List<Asset> assets = new ArrayList<>();
            write(
                    Mod.Purpose.CONVERT,
                    paths,
                    force,
                    (outputs, input) -> assets.addAll(input.assets()),
                    (outputs, findings) -> writeProject(assets, outputs, findings));
        } else if (paths.size() > 1) {
            fail("unpack takes one file, unless --project is given");
        } else if (OpenPackage.isOne(file)) {
            importPackage(file, Form.ONI);
        } else if (!LevelFile.isOne(file) || Files.isDirectory(file)) {
            fail("unpack needs a .dat file or a package, but " + file + " is none");
        } else {
            write(Mod.Purpose.INSPECT, paths, false, Outputs::unpack);
        }
    }

    private void writeProject(List<Asset> assets, Outputs outputs, Findings findings) {
        if (assets.isEmpty()) {
            return;
        }
        try {
            LevelUnpacking.ofCompiled(
                    assets,
                    game().library(game().levelOf(
                                    paths.get(0),
                                    assets.stream().map(Asset::name).toList())),
                    outputs,
                    findings);
        } catch (LevelUnpacking.UnfitInputException e) {
            fail(String.valueOf(e.getMessage()));
        }
    }
}
