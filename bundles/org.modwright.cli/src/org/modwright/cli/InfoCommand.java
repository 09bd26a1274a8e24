package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Numbers;
import org.modwright.oni.Templates;
import org.modwright.project.Asset;
import org.modwright.project.Input;
import org.modwright.project.LevelFile;
import org.modwright.project.Mod;
import org.modwright.project.OniAsset;
import org.modwright.project.convert.ImageConversion;
import org.modwright.project.level.Budget;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(header = "Show what is inside a file or a mod, what it needs from elsewhere, and a level's budget.")
final class InfoCommand extends ReadingCommand {
    private static final int LABEL_WIDTH = 20;

    @Parameters(paramLabel = "FILE", description = "A .modw, .xml, .oni, .dat or .gmod file, or a folder.")
    Path file = Path.of("");

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}; text unless given.")
    OutputFormat format = OutputFormat.TEXT;

    @Override
    void take(PlainCall call) {
        file = call.nextPath();
    }

    @Override
    void run() {
        List<Input> inputs = new ArrayList<>();
        Mod mod = mod(Mod.Purpose.INSPECT, Optional.empty(), inputs::add);
        readAll(mod, List.of(file), Optional.empty());
        List<Findings> faults =
                inputs.stream().map(Input::findings).filter(Findings::hasErrors).toList();
        List<Input> read = inputs.stream()
                .filter(input -> Files.isDirectory(file) || input.file().equals(file))
                .filter(input -> !input.isLost())
                .toList();
        List<Asset> assets =
                read.stream().flatMap(input -> input.assets().stream()).toList();
        Optional<Map<String, Object>> levelFile = read.isEmpty() ? Optional.empty() : levelFile(assets);
        List<Budget> budgets = read.isEmpty() ? List.of() : mod.budgetsOf(file, assets);
        if (format == OutputFormat.JSON) {
            Map<String, Object> document = new LinkedHashMap<>();
            document.put("file", file.toString());
            levelFile.ifPresent(summary -> document.put("levelFile", summary));
            document.put("assets", assets.stream().map(this::summaryOf).toList());
            document.put("budgets", budgets.stream().map(BudgetPrinter::json).toList());
            document.put(
                    "findings",
                    faults.stream()
                            .flatMap(found -> found.all().stream())
                            .map(Json::of)
                            .toList());
            Json.print(terminal, document);
            return;
        }
        faults.forEach(new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS)::print);
        if (levelFile.isPresent()) {
            print(String.valueOf(file.getFileName()), levelFile.get());
        } else if (!Files.isDirectory(file)) {
            assets.stream()
                    .map(this::summaryOf)
                    .forEach(summary -> print(String.valueOf(summary.get("name")), summary));
        } else if (!assets.isEmpty()) {
            print(file.toString(), summaryOf(assets));
        }
        budgets.forEach(budget -> BudgetPrinter.print(terminal, budget));
    }

    private Map<String, Object> summaryOf(Asset asset) {
        try {
            return ImageConversion.isGtx(file) && !Files.isDirectory(file)
                    ? ImageConversion.summaryOfGtx(file)
                    : asset.summary();
        } catch (IOException e) {
            cannotRead(file, e);
            return asset.summary();
        }
    }

    private static Map<String, Object> summaryOf(List<Asset> assets) {
        Map<String, Integer> counts = new TreeMap<>();
        SortedSet<String> needs = new TreeSet<>();
        for (Asset asset : assets) {
            counts.merge(
                    asset instanceof OniAsset ? asset.name().substring(0, Templates.TAG_LENGTH) : "GMOD",
                    1,
                    Integer::sum);
            needs.addAll(asset.needs());
        }
        assets.forEach(asset -> needs.remove(asset.name()));
        return new TreeMap<>(Map.of("assets", counts, "needs", List.copyOf(needs)));
    }

    private Optional<Map<String, Object>> levelFile(List<Asset> assets) {
        try {
            return LevelFile.isOne(file) && !Files.isDirectory(file)
                    ? LevelFile.summary(file, assets)
                    : Optional.empty();
        } catch (IOException e) {
            cannotRead(file, e);
            return Optional.empty();
        }
    }

    private void print(String name, Map<String, Object> summary) {
        terminal.print(terminal.styled(Terminal.Style.BOLD, name));
        summary.forEach((key, value) -> {
            String label = key.replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
            for (String line : key.equals("name") ? List.<String>of() : linesOf(value)) {
                terminal.print("  " + label + " ".repeat(Math.max(1, LABEL_WIDTH - label.length()))
                        + ByteText.printable(line));
                label = "";
            }
        });
    }

    private static List<String> linesOf(Object value) {
        if (value instanceof List<?> list) {
            return list.isEmpty()
                    ? List.of("nothing")
                    : list.stream().map(String::valueOf).toList();
        }
        if (value instanceof Map<?, ?> counts) {
            return List.of(String.join(
                    ", ",
                    counts.entrySet().stream()
                            .map(count -> count.getValue() + " " + count.getKey())
                            .toList()));
        }
        return List.of(value instanceof float[] floats ? Numbers.tuple(floats) : String.valueOf(value));
    }
}
