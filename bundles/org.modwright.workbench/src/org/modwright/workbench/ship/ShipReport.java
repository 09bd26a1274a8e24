package org.modwright.workbench.ship;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.project.play.Play;
import org.modwright.workbench.Consoles;

/** Shows the progress of playing or exporting a mod, and its findings in the console. */
final class ShipReport implements Play.Listener {
    private static final int MOST_IN_A_DIALOG = 5;

    private final Path mod;
    private final SubMonitor monitor;
    private final List<Finding> problems = new ArrayList<>();

    ShipReport(Path mod, IProgressMonitor monitor) {
        this.mod = mod;
        this.monitor = SubMonitor.convert(monitor);
    }

    @Override
    public void reached(Path file, int done, int total) {
        monitor.subTask(String.valueOf(file.getFileName()));
        monitor.setWorkRemaining(total - done + 1).split(1);
    }

    @Override
    public void found(Findings findings) {
        for (Finding finding : findings.all()) {
            if (finding.severity() != Severity.INFO) {
                problems.add(finding);
                said(lineOf(finding) + (finding.fix() == null ? "" : "\n  fix: " + finding.fix()));
            }
        }
    }

    @Override
    public void said(String line) {
        Consoles.print(line, true);
    }

    /** Why nothing was made. */
    IOException refusal() {
        List<Finding> errors = problems.stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
        return new IOException(errors.stream()
                .limit(MOST_IN_A_DIALOG)
                .map(this::lineOf)
                .collect(Collectors.joining(
                        "\n",
                        "the mod has " + Wording.count(errors.size(), "error") + ".\n\n",
                        "\n\nThe Console lists them all.")));
    }

    private String lineOf(Finding finding) {
        return ByteText.printable(
                finding.toString().replace(mod + mod.getFileSystem().getSeparator(), ""));
    }
}
