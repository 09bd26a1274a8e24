package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.Mod;
import org.modwright.project.Outputs;
import org.modwright.project.ship.PackageImport;
import picocli.CommandLine.Option;

/** A command that checks its inputs and writes something from each. */
abstract class WritingCommand extends ReadingCommand {
    private static final int MOST_NAMES_LISTED = 12;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder to write to; it is made if need be.")
    Path output = Path.of("");

    private @Nullable Mod mod;
    private int refused;

    /** The one that is being written. */
    Mod mod() {
        return Objects.requireNonNull(mod);
    }

    /** If not, it has said why. */
    boolean hasOutputFolder() {
        boolean isFile = Files.exists(output) && !Files.isDirectory(output);
        if (isFile) {
            fail("-o needs a folder, but " + output + " is a file");
        }
        return !isFile;
    }

    void write(Mod.Purpose purpose, List<Path> paths, boolean force, BiConsumer<Outputs, Input> writer) {
        write(purpose, paths, force, writer, (outputs, findings) -> {});
    }

    /** The finisher writes what is made of all the inputs together. */
    void write(
            Mod.Purpose purpose,
            List<Path> paths,
            boolean force,
            BiConsumer<Outputs, Input> writer,
            BiConsumer<Outputs, Findings> finisher) {
        if (!hasOutputFolder()) {
            return;
        }
        FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
        Outputs outputs = new Outputs(output, force, file -> mod().reads(file), this::cannotWrite);
        mod = mod(purpose, Optional.empty(), input -> {
            int before = outputs.count();
            writer.accept(outputs, input);
            refused += input.findings().hasErrors() && outputs.count() == before ? 1 : 0;
            printer.print(input.findings());
        });
        readAll(mod, paths, Optional.of(output));
        Findings ofAll = new Findings();
        finisher.accept(outputs, ofAll);
        printer.print(ofAll);
        raise(ofAll.hasErrors() ? ExitStatus.ERRORS : ExitStatus.DONE);
        List<Path> written = outputs.written();
        list(written);
        if (outputs.count() == 0 && refused == 0 && !hasFailed()) {
            explainIdleness();
        }
        if (filesRead() > 0) {
            String skipped =
                    refused == 0 ? "" : " Nothing was written from " + Wording.count(refused, "file") + " with errors.";
            String totals = hasFailed() && printer.isEmpty() ? "" : ": " + printer.totals();
            terminal.print("Wrote " + Wording.count(written.size(), "file") + totals + "." + skipped);
        }
    }

    /** For when nothing was written, although nothing went wrong. */
    void explainIdleness() {}

    void list(List<Path> written) {
        if (written.size() <= MOST_NAMES_LISTED) {
            written.forEach(file -> terminal.print("  " + ByteText.printable(file.toString())));
        }
    }

    /** Makes a project of a package, with its assets in this form. */
    void importPackage(Path path, Form form) {
        FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
        try {
            List<Path> written = PackageImport.run(path, form, output, findings -> report(printer, findings));
            list(written);
            terminal.print(
                    "Made a project of " + Wording.count(written.size(), "file") + ": " + printer.totals() + ".");
        } catch (IOException e) {
            fail("cannot import " + path + ": " + SafeFiles.reason(e));
        }
    }
}
