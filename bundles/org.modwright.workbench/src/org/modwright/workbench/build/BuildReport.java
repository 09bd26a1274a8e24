package org.modwright.workbench.build;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.SubMonitor;
import org.modwright.core.finding.Finding;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.project.IncrementalBuild;
import org.modwright.workbench.Consoles;

/** Shows a build's progress, and says in the console what it did. */
final class BuildReport implements IncrementalBuild.Listener {
    private static final int MOST_ERRORS_LISTED = 3;

    private final Path root;
    private final SubMonitor monitor;
    private final List<String> lines = new ArrayList<>();
    private final long started = System.nanoTime();
    private int written;
    private int unbuilt;
    private boolean hasFailed;

    BuildReport(Path root, SubMonitor monitor) {
        this.root = root;
        this.monitor = monitor;
    }

    @Override
    public void progress(Path file, int done, int total) {
        monitor.subTask(String.valueOf(file.getFileName()));
        monitor.setWorkRemaining(total - done + 1).split(1);
        monitor.checkCanceled();
    }

    @Override
    public void phase(Path file, String phase, int done, int total) {
        monitor.subTask(file.getFileName() + ": " + phase + (total > 1 ? " " + 100L * done / total + "%" : ""));
        monitor.checkCanceled();
    }

    @Override
    public void wrote(Path output) {
        written++;
        lines.add("wrote " + root.relativize(output));
    }

    @Override
    public void removed(Path output) {
        lines.add("removed " + root.relativize(output));
    }

    @Override
    public void refused(Path source, List<Finding> errors) {
        unbuilt++;
        lines.add("did not build " + root.relativize(source) + ", which has " + Wording.count(errors.size(), "error"));
        errors.stream()
                .limit(MOST_ERRORS_LISTED)
                .forEach(error -> lines.add("  " + placeOf(error, source) + ": " + error.message()));
    }

    /** A level's error may lie in a file that it is made from. */
    private static String placeOf(Finding error, Path source) {
        Path file = Path.of(error.place().source().name());
        return (file.equals(source) ? "" : file.getFileName() + ", ") + "line "
                + error.place().line();
    }

    @Override
    public void failed(Path file, IOException failure) {
        hasFailed = true;
        lines.add("cannot write " + root.relativize(file) + ": " + SafeFiles.reason(failure));
    }

    /** A failure to write has no marker, so it brings the console to the front. */
    void finish() {
        String outcome = lines.isEmpty()
                ? "up to date"
                : Wording.count(written, "file") + " written"
                        + (unbuilt == 0 ? "" : ", " + Wording.count(unbuilt, "source") + " with errors");
        String heading = String.format(
                Locale.ROOT,
                "%tT  %s: %s (%.2f s)",
                LocalTime.now(ZoneId.systemDefault()),
                root.getFileName(),
                outcome,
                (System.nanoTime() - started) / 1e9);
        Consoles.print(
                Stream.concat(Stream.of(heading), lines.stream()).collect(Collectors.joining("\n  ")), hasFailed);
    }
}
