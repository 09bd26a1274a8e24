package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.project.reference.SchemaFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(header = "Write the metamodels as XML Schema, reference pages or Ecore.")
final class SchemaCommand extends Subcommand {
    @Option(names = "--to", paramLabel = "FORMAT", required = true, description = "One of ${COMPLETION-CANDIDATES}.")
    SchemaFiles format = SchemaFiles.XSD;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder to write to; it is made if need be.")
    Path output = Path.of("");

    @Override
    void run() {
        format.generate().forEach((name, content) -> {
            Path file = output.resolve(name);
            try {
                SafeFiles.write(file, content);
                terminal.print(ByteText.printable("Wrote " + file));
            } catch (IOException e) {
                cannotWrite(file, e);
            }
        });
    }
}
