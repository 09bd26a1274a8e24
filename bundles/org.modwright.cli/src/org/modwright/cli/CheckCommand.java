package org.modwright.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.text.Wording;
import org.modwright.project.Mod;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Report the mistakes in files, or in a folder as one mod.",
        description =
                "Reads .modw, .bsl, .xml, .oni, .dat and .gmod files. 'modwright explain RULE' says more about a finding.")
final class CheckCommand extends ReadingCommand {
    enum Format {
        TEXT,
        JSON,
        SARIF;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Files or folders.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}; text unless given.")
    Format format = Format.TEXT;

    @Option(names = "--all", description = "List every finding, not just the first few of each rule in a file.")
    boolean all;

    @Option(
            names = "--textures",
            paramLabel = "DIR",
            description = "Golgotha's g_compressed folder, to find textures that are missing.")
    Optional<Path> textures = Optional.empty();

    @Override
    void run() {
        if (textures.isPresent() && !Files.isDirectory(textures.get())) {
            fail("--textures needs a folder, but " + textures.get() + " is none");
        } else if (format == Format.SARIF) {
            Sarif sarif = new Sarif();
            readAll(
                    mod(
                            Mod.Purpose.CHECK,
                            textures,
                            input -> input.findings().all().forEach(sarif::add)),
                    paths,
                    Optional.empty());
            Json.print(terminal, sarif.log(!hasFailed()));
        } else if (format == Format.JSON) {
            List<Object> findings = new ArrayList<>();
            Mod mod = mod(
                    Mod.Purpose.CHECK,
                    textures,
                    input -> input.findings().all().forEach(finding -> findings.add(Json.of(finding))));
            readAll(mod, paths, Optional.empty());
            Json.print(terminal, Map.of("findings", findings));
        } else {
            FindingPrinter printer =
                    new FindingPrinter(terminal, all ? FindingPrinter.Detail.ALL : FindingPrinter.Detail.SAMPLES);
            readAll(
                    mod(Mod.Purpose.CHECK, textures, input -> printer.print(input.findings())),
                    paths,
                    Optional.empty());
            if (filesRead() > 0) {
                terminal.print("Checked " + Wording.count(filesRead(), "file") + ": " + printer.totals() + ".");
            }
        }
    }
}
