package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.project.Folders;
import org.modwright.project.Mod;
import org.modwright.project.ship.Conflicts;
import org.modwright.project.ship.Shipment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        header = "Show what packages take from each other, and which wins.",
        description = "Compares whole files field by field, lays the patches over each other, and compares scripts."
                + " Exits with 1 if there is a conflict.")
final class ConflictsCommand extends ReadingCommand {
    private static final int MOST_DETAILS = 10;

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Packages, projects, or a folder of packages.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--all", description = "List every field, not just the first few of each asset.")
    boolean all;

    @Override
    void run() {
        List<Shipment> packages = read();
        if (packages.size() < 2) {
            if (!hasFailed()) {
                fail("conflicts needs two packages or more");
            }
            return;
        }
        List<Conflicts.Conflict> conflicts = Conflicts.among(packages, game());
        conflicts.forEach(this::print);
        if (Conflicts.needGame(packages, game())) {
            terminal.print(
                    "Patches were compared only by their text; with --game they are applied to the game's assets.");
        }
        terminal.print((conflicts.isEmpty() ? "No conflicts" : Wording.count(conflicts.size(), "conflict")) + " among "
                + Wording.count(packages.size(), "package") + ".");
        raise(conflicts.isEmpty() ? ExitStatus.DONE : ExitStatus.ERRORS);
    }

    private List<Shipment> read() {
        Map<Path, Path> found = new LinkedHashMap<>();
        for (Path path : paths) {
            try {
                Conflicts.packagesAt(path).forEach(each -> found.putIfAbsent(Folders.key(each), each));
            } catch (IOException e) {
                cannotRead(path, e);
            }
        }
        List<Shipment> packages = found.values().stream()
                .flatMap(path -> shipmentOf(path, Mod.Purpose.BUILD, Optional.empty()).stream())
                .toList();
        // Only what could not be read is missing from the comparison; other mistakes are for check.
        FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
        packages.forEach(each ->
                each.findings().stream().filter(Findings::hasFatal).forEach(findings -> report(printer, findings)));
        return packages;
    }

    private void print(Conflicts.Conflict conflict) {
        terminal.print(terminal.styled(Terminal.Style.BOLD, conflict.subject() + ":") + " "
                + ByteText.printable(conflict.outcome()));
        List<String> details = conflict.details();
        int shown = all ? details.size() : Math.min(details.size(), MOST_DETAILS);
        details.subList(0, shown).forEach(detail -> terminal.print("  " + ByteText.printable(detail)));
        if (shown < details.size()) {
            terminal.print(terminal.styled(
                    Terminal.Style.FAINT, "  and " + (details.size() - shown) + " more; --all lists them"));
        }
    }
}
