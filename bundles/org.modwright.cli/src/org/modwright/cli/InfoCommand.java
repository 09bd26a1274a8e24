package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Numbers;
import org.modwright.project.Asset;
import org.modwright.project.Input;
import org.modwright.project.LevelFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(header = "Show what is inside a file, and what it needs from elsewhere.")
final class InfoCommand extends ReadingCommand {
    private static final int LABEL_WIDTH = 20;

    @Parameters(paramLabel = "FILE", description = "A .modw, .xml, .oni, .dat or .gmod file.")
    Path file = Path.of("");

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}; text unless given.")
    OutputFormat format = OutputFormat.TEXT;

    @Override
    void run() {
        if (format == OutputFormat.TEXT) {
            FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
            inspect(file, input -> printer.print(input.findings()))
                    .ifPresent(input -> levelFile()
                            .ifPresentOrElse(
                                    summary -> print(String.valueOf(file.getFileName()), summary),
                                    () -> input.assets().forEach(asset -> print(asset.name(), asset.summary()))));
            return;
        }
        List<Object> findings = new ArrayList<>();
        Optional<Input> read =
                inspect(file, input -> input.findings().all().forEach(finding -> findings.add(Json.of(finding))));
        Map<String, Object> document = new LinkedHashMap<>();
        document.put("file", file.toString());
        read.flatMap(input -> levelFile()).ifPresent(summary -> document.put("levelFile", summary));
        document.put(
                "assets",
                read.stream()
                        .flatMap(input -> input.assets().stream())
                        .map(Asset::summary)
                        .toList());
        document.put("findings", findings);
        Json.print(terminal, document);
    }

    private Optional<Map<String, Object>> levelFile() {
        try {
            return LevelFile.isOne(file) ? LevelFile.summary(file) : Optional.empty();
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
