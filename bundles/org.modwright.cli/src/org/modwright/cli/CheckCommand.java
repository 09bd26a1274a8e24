package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Wording;
import org.modwright.project.Folders;
import org.modwright.project.Mod;
import org.modwright.project.patch.Patch;
import org.modwright.project.ship.OpenPackage;
import org.modwright.project.ship.Shipment;
import org.modwright.project.ship.ShipmentReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Report the mistakes in files, or in a folder as one mod.",
        description = "Reads .modw, .bsl, .xml, .oni, .dat and .gmod files, patches and packages."
                + " 'modwright explain RULE' says more about a finding.")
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

    @Mixin
    TexturesOption textures = new TexturesOption();

    @Override
    void take(PlainCall call) {
        paths = call.paths();
    }

    @Override
    void run() {
        if (textures.mistake().isPresent()) {
            fail(textures.mistake().get());
        } else if (format == Format.SARIF) {
            Sarif sarif = new Sarif();
            check(findings -> findings.all().forEach(sarif::add));
            Json.print(terminal, sarif.log(!hasFailed()));
        } else if (format == Format.JSON) {
            List<Object> listed = new ArrayList<>();
            check(findings -> findings.all().forEach(finding -> listed.add(Json.of(finding))));
            Json.print(terminal, Map.of("findings", listed));
        } else {
            FindingPrinter printer =
                    new FindingPrinter(terminal, all ? FindingPrinter.Detail.ALL : FindingPrinter.Detail.SAMPLES);
            int count = check(printer::print);
            if (count > 0) {
                terminal.print("Checked " + Wording.count(count, "file") + ": " + printer.totals() + ".");
            }
        }
    }

    /** Gives the number of files. A package is a mod by itself. */
    private int check(Consumer<Findings> consumer) {
        Consumer<Findings> report =
                consumer.andThen(findings -> raise(findings.hasErrors() ? ExitStatus.ERRORS : ExitStatus.DONE));
        Mod mod = mod(Mod.Purpose.CHECK, textures.folder, input -> consumer.accept(input.findings()));
        int count = 0;
        for (Path path : paths) {
            if (OpenPackage.isOne(path)) {
                Optional<Shipment> shipment = shipmentOf(path, Mod.Purpose.CHECK, Optional.empty());
                shipment.ifPresent(whole -> whole.check(game()).forEach(report));
                count += shipment.map(Shipment::fileCount).orElse(0);
            } else {
                count += checkExtras(path, mod, report);
            }
        }
        List<Path> rest = paths.stream()
                .filter(path -> !OpenPackage.isOne(path) && !Patch.isOne(path))
                .toList();
        rest.forEach(path -> mod.add(path, Optional.empty()));
        mod.readAll();
        if (count == 0 && !hasFailed()) {
            requireInput(rest);
        }
        return count + filesRead();
    }

    private int checkExtras(Path path, Mod mod, Consumer<Findings> report) {
        try {
            List<Findings> extras = ShipmentReader.checkExtras(path);
            for (Findings findings : extras) {
                findings.silence(mod.silencedIn(Files.isDirectory(path) ? path : Folders.parentOf(path)));
                report.accept(findings);
            }
            return extras.size();
        } catch (IOException e) {
            cannotRead(path, e);
            return 0;
        }
    }
}
