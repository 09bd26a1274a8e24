package org.modwright.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.modwright.project.LevelFile;
import org.modwright.project.Mod;
import org.modwright.project.Outputs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        header = "Take a level file apart into .oni files.",
        description =
                "Writes DIR/TAGname.oni for each named instance. 'convert FILE.dat --to modw' gives text instead.")
final class UnpackCommand extends WritingCommand {
    @Parameters(paramLabel = "FILE.dat", description = "A level file, with its .raw and any .sep beside it.")
    Path file = Path.of("");

    @Override
    void run() {
        if (!LevelFile.isOne(file) || Files.isDirectory(file)) {
            fail("unpack needs a .dat file, but " + file + " is none");
        } else {
            write(Mod.Purpose.INSPECT, List.of(file), false, Outputs::unpack);
        }
    }
}
