package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.modwright.core.io.SafeFiles;
import org.modwright.oni.binary.Platform;
import org.modwright.project.Mod;
import org.modwright.project.ship.PackageSettings;
import org.modwright.project.ship.Publication;
import org.modwright.project.ship.Shipment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Make a mod into an Anniversary Edition package, or into plug-ins.",
        description = "Builds the mod, and writes DIR/NNNNNName and DIR/NNNNNName.zip. Its name, creator, version and"
                + " description come from the Mod_Info.cfg in PATH, and its number from modwright.toml.")
final class PackageCommand extends WritingCommand {
    @Parameters(paramLabel = "PATH", description = "The mod's folder, or a package.")
    Path path = Path.of("");

    @Option(names = "--number", paramLabel = "N", description = "The package's number, in place of the project's.")
    Optional<Long> number = Optional.empty();

    @Option(names = "--patches", description = "Ship each changed asset of the game as a patch, so that mods stack.")
    boolean patches;

    @Option(
            names = "--plugin",
            description = "Write .dat files and scripts for GameDataFolder, for players without the installer.")
    boolean plugIn;

    @Option(names = "--sep", description = "Make the plug-ins for the Mac and the Windows demo.")
    boolean sep;

    @Option(
            names = "--force",
            description =
                    "Write even a mod with errors, which still exits with 1; and replace a package that was changed by hand.")
    boolean force;

    @Override
    void run() {
        OptionalInt chosen = PackageSettings.numberOf(number.orElse(null));
        if (number.isPresent() && chosen.isEmpty()) {
            fail("--number needs a number of up to five digits");
        } else if (plugIn ? patches || number.isPresent() : sep) {
            fail(
                    plugIn
                            ? "--number and --patches are for a package, not for --plugin"
                            : "--sep needs --plugin; a package serves both platforms");
        } else if (hasOutputFolder()) {
            Optional<Platform> platform =
                    Optional.of(sep ? Platform.MAC : Platform.WINDOWS).filter(any -> plugIn);
            shipmentOf(path, Mod.Purpose.BUILD, Optional.of(output))
                    .ifPresent(shipment -> publish(new Publication(platform, chosen, patches, force), shipment));
        }
    }

    private void publish(Publication publication, Shipment shipment) {
        FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
        try {
            List<Path> written = publication.write(shipment, game(), output);
            shipment.findings().forEach(findings -> report(printer, findings));
            list(written);
            terminal.print((written.isEmpty() ? "Nothing was packaged" : "Packaged " + shipment.summary()) + ": "
                    + printer.totals() + ".");
        } catch (IOException e) {
            fail("cannot package " + path + " into " + output + ": " + SafeFiles.reason(e));
        }
    }
}
