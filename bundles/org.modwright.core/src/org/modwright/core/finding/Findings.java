package org.modwright.core.finding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.modwright.core.text.Source;

/** Collects the findings on one input. */
public final class Findings {
    private final List<Finding> found = new ArrayList<>();
    private int fatalCount;
    private Predicate<Finding> isSilenced = finding -> false;

    public Finding report(Rule rule, Place place, String message) {
        Finding finding = new Finding(rule, place, message);
        add(finding);
        return finding;
    }

    public void addAll(Findings others) {
        others.found.forEach(this::add);
    }

    private void add(Finding finding) {
        if (finding.rule().fatal()) {
            fatalCount++;
        }
        if (!isSilenced.test(finding)) {
            found.add(finding);
        }
    }

    /** Reports again what others hold. A finding whose place has moved loses its repair, which was for the old text. */
    public void addAll(Findings others, UnaryOperator<Place> move) {
        for (Finding other : others.found) {
            Finding again = report(other.rule(), move.apply(other.place()), other.message())
                    .as(other.severity());
            Optional.ofNullable(other.fix()).ifPresent(again::withFix);
            Optional.ofNullable(other.note())
                    .ifPresent(note -> again.withNote(note.message(), move.apply(note.place())));
            Optional.ofNullable(other.repair())
                    .filter(repair -> again.place().equals(other.place()))
                    .ifPresent(again::withRepair);
        }
    }

    /** A copy in which the files have other names, as those have that were read from a zip. */
    public Findings withFileNames(UnaryOperator<String> renaming) {
        Map<Source, Source> renamed = new HashMap<>();
        Findings copy = copy();
        copy.found.replaceAll(finding -> finding.moved(place -> new Place(
                renamed.computeIfAbsent(place.source(), source -> source.named(renaming.apply(source.name()))),
                place.start(),
                place.end())));
        return copy;
    }

    public Findings copy() {
        Findings copy = new Findings();
        copy.found.addAll(found);
        copy.fatalCount = fatalCount;
        return copy;
    }

    /**
     * Drops the findings of these rules and those that a {@link Silence} covers, now and from now on. One that says that
     * the input could not be read is kept.
     */
    public void silence(Set<String> ruleIds) {
        record Covered(String ruleId, int line) {}
        Map<Source, Set<Covered>> comments = new HashMap<>();
        Function<Source, Set<Covered>> read = source -> Silence.in(source).stream()
                .map(comment -> new Covered(comment.ruleId(), comment.line()))
                .collect(Collectors.toSet());
        isSilenced = isSilenced.or(finding -> !finding.rule().fatal()
                && (ruleIds.contains(finding.rule().id())
                        || comments.computeIfAbsent(finding.place().source(), read)
                                .contains(new Covered(
                                        finding.rule().id(), finding.place().line()))));
        found.removeIf(isSilenced);
    }

    /** In the order of the file, and once each: a part that two assets embed is checked with both. */
    public List<Finding> all() {
        record Identity(Rule rule, Place place, String message) {}
        Set<Identity> seen = new HashSet<>();
        return found.stream()
                .filter(finding -> seen.add(new Identity(finding.rule(), finding.place(), finding.message())))
                .sorted(Comparator.comparing(
                                (Finding finding) -> finding.place().source().name())
                        .thenComparingInt(finding -> finding.place().start()))
                .toList();
    }

    public boolean hasErrors() {
        return found.stream().anyMatch(finding -> finding.severity() == Severity.ERROR);
    }

    public int fatalCount() {
        return fatalCount;
    }

    public boolean hasFatal() {
        return fatalCount > 0;
    }
}
