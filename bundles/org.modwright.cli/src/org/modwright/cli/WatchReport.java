package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.project.IncrementalBuild;

/** Says what each build of a watch has done. A finding is printed when it is new, and an error at every build. */
final class WatchReport implements IncrementalBuild.Listener {
    private static final int MOST_NAMED = 4;

    private final Terminal terminal;
    private final List<Path> written = new ArrayList<>();
    private final List<Finding> found = new ArrayList<>();
    private Set<List<String>> known = Set.of();
    private int unbuilt;
    private long started;

    WatchReport(Terminal terminal) {
        this.terminal = terminal;
    }

    void start() {
        written.clear();
        found.clear();
        unbuilt = 0;
        started = System.nanoTime();
    }

    @Override
    public void progress(Path file, int done, int total) {
        terminal.progress(file, done, total);
    }

    @Override
    public void phase(Path file, String phase, int done, int total) {
        terminal.phase(file, phase, done, total);
    }

    @Override
    public void checked(Path source, List<Finding> findings) {
        found.addAll(findings);
    }

    @Override
    public void wrote(Path output) {
        written.add(output);
    }

    @Override
    public void removed(Path output) {
        terminal.print("Removed " + ByteText.printable(String.valueOf(output.getFileName())) + ".");
    }

    @Override
    public void refused(Path source, List<Finding> errors) {
        unbuilt++;
        errors.stream().filter(error -> !found.contains(error)).forEach(found::add);
    }

    @Override
    public void failed(Path file, IOException failure) {
        terminal.fail("cannot write " + file + ": " + SafeFiles.reason(failure));
    }

    void finish() {
        double seconds = (System.nanoTime() - started) / 1e9;
        new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS)
                .print(found.stream()
                        .filter(finding -> finding.severity() == Severity.ERROR || !known.contains(keyOf(finding)))
                        .toList());
        known = found.stream().map(WatchReport::keyOf).collect(Collectors.toSet());
        String what = written.isEmpty() || written.size() > MOST_NAMED
                ? Wording.count(written.size(), "file")
                : written.stream()
                        .map(file -> ByteText.printable(String.valueOf(file.getFileName())))
                        .collect(Collectors.joining(", "));
        String skipped =
                unbuilt == 0 ? "" : " Nothing was written from " + Wording.count(unbuilt, "file") + " with errors.";
        terminal.print(String.format(Locale.ROOT, "Wrote %s in %.2f s.%s", what, seconds, skipped));
        terminal.finish();
    }

    /** Without the line, which an edit further up changes. */
    private static List<String> keyOf(Finding finding) {
        return List.of(finding.place().source().name(), finding.rule().id(), finding.message());
    }
}
