package org.modwright.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.modwright.project.Form;
import org.modwright.project.LevelFile;
import org.modwright.project.Mod;
import org.modwright.project.Outputs;
import org.modwright.project.ship.OpenPackage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        header = "Take a level file apart into .oni files, or make a project of a package.",
        description = "Writes DIR/TAGname.oni for each named instance. 'convert FILE --to modw' gives text instead.")
final class UnpackCommand extends WritingCommand {
    @Parameters(
            paramLabel = "FILE",
            description = "A .dat, with its .raw and any .sep beside it; or a package, as a zip or a folder.")
    Path file = Path.of("");

    @Override
    void take(PlainCall call) {
        output = call.path("-o");
        file = call.onlyPath();
    }

    @Override
    void run() {
        if (OpenPackage.isOne(file)) {
            importPackage(file, Form.ONI);
        } else if (!LevelFile.isOne(file) || Files.isDirectory(file)) {
            fail("unpack needs a .dat file or a package, but " + file + " is none");
        } else {
            write(Mod.Purpose.INSPECT, List.of(file), false, Outputs::unpack);
        }
    }
}
