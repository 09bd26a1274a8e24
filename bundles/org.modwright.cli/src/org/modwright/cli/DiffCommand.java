package org.modwright.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.modwright.cli.Terminal.Style;
import org.modwright.core.text.Wording;
import org.modwright.project.Asset;
import org.modwright.project.Input;
import org.modwright.project.LevelFile;
import org.modwright.schema.check.ModelDiff.Difference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        header = "Compare two files field by field, whatever their forms.",
        description =
                "Ids, the order of instances and the names of the files do not count. Exits with 1 if the files differ.")
final class DiffCommand extends ReadingCommand {
    @Parameters(index = "0", paramLabel = "A", description = "A .modw, .xml, .oni, .dat or .gmod file.")
    Path first = Path.of("");

    @Parameters(index = "1", paramLabel = "B", description = "Another, in any of those forms.")
    Path second = Path.of("");

    @Override
    void run() {
        FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
        Optional<Input> a = inspect(first, input -> printer.print(input.findings()));
        Optional<Input> b = inspect(second, input -> printer.print(input.findings()));
        if (a.isEmpty() || b.isEmpty()) {
            return;
        }
        List<Difference> differences =
                compare(a.get().assets(), b.get().assets(), LevelFile.isOne(first) && LevelFile.isOne(second));
        for (Difference difference : differences) {
            terminal.print(terminal.styled(Style.BOLD, difference.path()));
            terminal.print("  " + terminal.styled(Style.RED, "- " + difference.first()));
            terminal.print("  " + terminal.styled(Style.GREEN, "+ " + difference.second()));
        }
        terminal.print(
                differences.isEmpty() ? "No differences." : Wording.count(differences.size(), "difference") + ".");
        raise(differences.isEmpty() ? ExitStatus.DONE : ExitStatus.ERRORS);
    }

    /** Several assets are paired by name. A single one is compared with its namesake alone, if it has one. */
    private static List<Difference> compare(List<Asset> first, List<Asset> second, boolean areLevelFiles) {
        if (first.size() == 1 && second.size() == 1 && !areLevelFiles) {
            return first.get(0).differencesFrom(second.get(0));
        }
        List<Difference> differences = new ArrayList<>();
        List<Difference> unpaired = new ArrayList<>();
        Map<String, Asset> firstByName = byName(first);
        Map<String, Asset> secondByName = byName(second);
        for (Asset asset : first) {
            Optional.ofNullable(secondByName.get(asset.name()))
                    .ifPresentOrElse(
                            other -> asset.differencesFrom(other)
                                    .forEach(found -> differences.add(new Difference(
                                            asset.name() + ": " + found.path(), found.first(), found.second()))),
                            () -> unpaired.add(new Difference(asset.name(), "present", "absent")));
        }
        boolean hasPair = unpaired.size() < first.size();
        second.stream()
                .filter(asset -> !firstByName.containsKey(asset.name()))
                .forEach(asset -> unpaired.add(new Difference(asset.name(), "absent", "present")));
        if (!hasPair || areLevelFiles || Math.min(first.size(), second.size()) > 1) {
            differences.addAll(unpaired);
        }
        return differences;
    }

    private static Map<String, Asset> byName(List<Asset> assets) {
        return assets.stream().collect(Collectors.toMap(Asset::name, asset -> asset, (earlier, later) -> earlier));
    }
}
