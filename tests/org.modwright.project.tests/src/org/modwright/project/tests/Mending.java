package org.modwright.project.tests;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Repair;

/** Carries a finding's repair out on its text. */
final class Mending {
    private Mending() {}

    /** The text of the file that the repair changes; nothing if the finding has none. */
    static Optional<String> of(Finding finding) {
        if (finding.repair() instanceof Repair.Respell respell) {
            return Optional.of(changed(
                    List.of(new Repair.Change(finding.place(), respell.choices().get(0)))));
        }
        return finding.repair() instanceof Repair.Rewrite rewrite
                ? Optional.of(changed(rewrite.changes()))
                : Optional.empty();
    }

    private static String changed(List<Repair.Change> changes) {
        StringBuilder text = new StringBuilder(changes.get(0).place().source().text());
        changes.stream()
                .sorted(Comparator.comparingInt(change -> -change.place().start()))
                .forEach(change ->
                        text.replace(change.place().start(), change.place().end(), change.text()));
        return text.toString();
    }
}
