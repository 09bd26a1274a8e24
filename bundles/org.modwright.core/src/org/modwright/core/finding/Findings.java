package org.modwright.core.finding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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

    /** Takes back one finding for each of these, as those on something that is not used after all. */
    public void withdraw(Findings others) {
        for (Finding other : others.found) {
            found.stream()
                    .filter(finding -> finding.rule().equals(other.rule())
                            && finding.place().equals(other.place())
                            && finding.message().equals(other.message()))
                    .findFirst()
                    .ifPresent(found::remove);
        }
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
        Map<Source, Set<String>> comments = new HashMap<>();
        isSilenced = isSilenced.or(finding -> !finding.rule().fatal()
                && (ruleIds.contains(finding.rule().id())
                        || isCovered(
                                finding,
                                comments.computeIfAbsent(finding.place().source(), Findings::coveredIn))));
        found.removeIf(isSilenced);
    }

    /** Each as a rule's id and a line. */
    private static Set<String> coveredIn(Source source) {
        Set<String> covered = new HashSet<>();
        for (Silence comment : Silence.in(source)) {
            covered.add(comment.ruleId() + " " + comment.line());
        }
        return covered;
    }

    private static boolean isCovered(Finding finding, Set<String> covered) {
        return !covered.isEmpty()
                && covered.contains(finding.rule().id() + " " + finding.place().line());
    }

    /** In the order of the file, and once each: a part that two assets embed is checked with both. */
    public List<Finding> all() {
        if (found.size() < 2) {
            return List.copyOf(found);
        }
        Set<List<Object>> seen = new HashSet<>();
        List<Finding> all = new ArrayList<>();
        for (Finding finding : found) {
            Place place = finding.place();
            if (seen.add(List.of(finding.rule().id(), place.source(), place.start(), place.end(), finding.message()))) {
                all.add(finding);
            }
        }
        all.sort(Findings::compare);
        return List.copyOf(all);
    }

    private static int compare(Finding first, Finding second) {
        int byFile =
                first.place().source().name().compareTo(second.place().source().name());
        return byFile != 0
                ? byFile
                : Integer.compare(first.place().start(), second.place().start());
    }

    public boolean hasErrors() {
        for (Finding finding : found) {
            if (finding.severity() == Severity.ERROR) {
                return true;
            }
        }
        return false;
    }

    public int fatalCount() {
        return fatalCount;
    }

    public boolean hasFatal() {
        return fatalCount > 0;
    }
}
