package org.modwright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.modwright.cli.Terminal.Style;
import org.modwright.core.text.Wording;
import org.modwright.project.Comparison;
import org.modwright.project.Input;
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
    void take(PlainCall call) {
        first = call.nextPath();
        second = call.nextPath();
    }

    @Override
    void run() {
        FindingPrinter printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
        Optional<Input> a = inspect(first, input -> printer.print(input.findings()));
        Optional<Input> b = inspect(second, input -> printer.print(input.findings()));
        if (a.isEmpty() || b.isEmpty()) {
            return;
        }
        List<Difference> differences = Comparison.of(a.get(), b.get()).differences();
        for (Difference difference : differences) {
            terminal.print(terminal.styled(Style.BOLD, difference.path()));
            terminal.print("  " + terminal.styled(Style.RED, "- " + difference.first()));
            terminal.print("  " + terminal.styled(Style.GREEN, "+ " + difference.second()));
        }
        terminal.print(
                differences.isEmpty() ? "No differences." : Wording.count(differences.size(), "difference") + ".");
        raise(differences.isEmpty() ? ExitStatus.DONE : ExitStatus.ERRORS);
    }
}
