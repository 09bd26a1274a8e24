package org.modwright.ide;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;

/** Findings in the protocol's form. */
final class Diagnostics {
    /** An editor can do nothing with more; the gravest are kept. */
    private static final int MOST_IN_A_FILE = 1000;

    private Diagnostics() {}

    static List<Diagnostic> of(List<Finding> findings) {
        return findings.stream()
                .sorted(Comparator.comparing(Finding::severity))
                .limit(MOST_IN_A_FILE)
                .map(Diagnostics::of)
                .toList();
    }

    static Diagnostic of(Finding finding) {
        Place place = finding.place();
        DiagnosticSeverity severity = switch (finding.severity()) {
            case ERROR -> DiagnosticSeverity.Error;
            case WARNING -> DiagnosticSeverity.Warning;
            case INFO -> DiagnosticSeverity.Information;
        };
        String where = place.source().isText() ? "" : String.format(Locale.ROOT, "at 0x%x: ", place.start());
        String message = where + finding.message() + (finding.fix() == null ? "" : "\nfix: " + finding.fix());
        Diagnostic diagnostic = new Diagnostic(
                Positions.rangeOf(place),
                message,
                severity,
                "modwright",
                finding.rule().id());
        diagnostic.setData(new Particulars(
                finding.repair() != null || !finding.rule().fatal(),
                place.source().isText() ? -1 : place.start()));
        Finding.Note note = finding.note();
        if (note != null) {
            Location other = new Location(
                    Positions.uriOf(Path.of(note.place().source().name())), Positions.rangeOf(note.place()));
            diagnostic.setRelatedInformation(List.of(new DiagnosticRelatedInformation(other, note.message())));
        }
        return diagnostic;
    }
}
