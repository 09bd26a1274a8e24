package org.modwright.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.modwright.project.Mod;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Check sources, and compile them into the games' files.",
        description = "Compiles .modw and .xml files, sounds and subtitles into DIR/TAGname.oni and DIR/name.gmod."
                + " A source with errors is reported, and the rest are built.")
final class BuildCommand extends WritingCommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Sources, or folders of them.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--xml", description = "Write the XML form of each file too.")
    boolean xml;

    @Option(names = "--force", description = "Write binaries even from input with errors, which still exits with 1.")
    boolean force;

    @Override
    void run() {
        write(Mod.Purpose.BUILD, paths, force, (outputs, input) -> outputs.build(input, xml));
    }
}
