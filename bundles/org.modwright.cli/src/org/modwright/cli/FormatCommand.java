package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.project.Folders;
import org.modwright.project.Formatting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Lay .modw sources and .bsl scripts out in the usual way.",
        description =
                "Changes white space only, so comments stay. A file with syntax errors is reported and left alone.")
final class FormatCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Sources and scripts, or folders of them.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--check",
            description = "Change nothing; name the files that would change, and exit with 1 if any would.")
    boolean check;

    @Override
    void run() {
        List<Path> sources = new ArrayList<>();
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                Folders.filesIn(path, Integer.MAX_VALUE, Optional.empty(), this::cannotRead).stream()
                        .filter(Formatting::takes)
                        .forEach(sources::add);
            } else if (Formatting.takes(path) || !Files.exists(path)) {
                sources.add(path);
            } else {
                fail("only .modw and .bsl files can be formatted, and " + path + " is none");
            }
        }
        for (int done = 0; done < sources.size(); done++) {
            terminal.progress(sources.get(done), done, sources.size());
            format(sources.get(done));
        }
    }

    private void format(Path file) {
        Findings findings = new Findings();
        try {
            Formatting.changed(file, findings).ifPresent(tidy -> replace(file, tidy));
        } catch (IOException e) {
            cannotRead(file, e);
        }
        new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS).print(findings);
        raise(findings.hasErrors() ? ExitStatus.ERRORS : ExitStatus.DONE);
    }

    private void replace(Path file, byte[] tidy) {
        if (check) {
            terminal.print(ByteText.printable(file + " is not formatted"));
            raise(ExitStatus.ERRORS);
            return;
        }
        try {
            SafeFiles.replace(file, tidy);
            terminal.print(ByteText.printable("Formatted " + file));
        } catch (IOException e) {
            cannotWrite(file, e);
        }
    }
}
