package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.project.start.Starter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(header = "Start an Oni level, a Golgotha model or a mod for Oni that builds as it is.")
final class NewCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "KIND", description = "One of ${COMPLETION-CANDIDATES}.")
    Starter kind = Starter.LEVEL;

    @Parameters(index = "1", paramLabel = "DIR", description = "Its folder, which also names it. No file is replaced.")
    Path folder = Path.of("");

    @Override
    void run() {
        try {
            kind.createIn(folder).forEach(file -> terminal.print(ByteText.printable("Created " + file)));
        } catch (IOException e) {
            fail("cannot start a " + kind + " in " + folder + ": " + SafeFiles.reason(e));
        }
    }
}
