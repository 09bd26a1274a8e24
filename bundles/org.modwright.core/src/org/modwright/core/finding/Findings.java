package org.modwright.core.finding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects the findings on one input. */
public final class Findings {
    private final List<Finding> found = new ArrayList<>();
    private int fatalCount;

    public Finding report(Rule rule, Place place, String message) {
        Finding finding = new Finding(rule, place, message);
        found.add(finding);
        if (rule.fatal()) {
            fatalCount++;
        }
        return finding;
    }

    public void addAll(Findings others) {
        found.addAll(others.found);
        fatalCount += others.fatalCount;
    }

    public Findings copy() {
        Findings copy = new Findings();
        copy.found.addAll(found);
        copy.fatalCount = fatalCount;
        return copy;
    }

    /** Drops the findings of these rules, except those that say that the input could not be read. */
    public void silence(Set<String> ruleIds) {
        found.removeIf(finding ->
                !finding.rule().fatal() && ruleIds.contains(finding.rule().id()));
    }

    /** In the order of the file, and once each: a part that two assets embed is checked with both. */
    public List<Finding> all() {
        record Identity(Rule rule, Place place, String message) {}
        Set<Identity> seen = new HashSet<>();
        return found.stream()
                .filter(finding -> seen.add(new Identity(finding.rule(), finding.place(), finding.message())))
                .sorted(Comparator.comparingInt(finding -> finding.place().start()))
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
