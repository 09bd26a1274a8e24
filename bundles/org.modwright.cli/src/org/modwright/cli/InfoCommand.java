package org.modwright.cli;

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
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(header = "Show what is inside a file, and what it needs from elsewhere.")
final class InfoCommand extends ReadingCommand {
    private static final int LABEL_WIDTH = 20;

    @Parameters(paramLabel = "FILE", description = "A .modw, .xml, .oni or .gmod file.")
    Path file = Path.of("");

    @Option(names = "--format", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}; text unless given.")
    OutputFormat format = OutputFormat.TEXT;

    @Override
    void run() {
        if (format == OutputFormat.TEXT) {
            FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
            inspect(file, input -> printer.print(input.findings()))
                    .ifPresent(input -> input.assets().forEach(this::print));
            return;
        }
        List<Object> findings = new ArrayList<>();
        Optional<Input> read =
                inspect(file, input -> input.findings().all().forEach(finding -> findings.add(Json.of(finding))));
        Map<String, Object> document = new LinkedHashMap<>();
        document.put("file", file.toString());
        document.put(
                "assets",
                read.stream()
                        .flatMap(input -> input.assets().stream())
                        .map(Asset::summary)
                        .toList());
        document.put("findings", findings);
        Json.print(terminal, document);
    }

    private void print(Asset asset) {
        terminal.print(terminal.styled(Terminal.Style.BOLD, asset.name()));
        asset.summary().forEach((key, value) -> {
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
