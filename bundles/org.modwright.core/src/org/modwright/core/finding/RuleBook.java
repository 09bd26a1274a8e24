package org.modwright.core.finding;

import java.util.ArrayList;
import java.util.List;

/** The rules on one subject, in the order in which the manual lists them. */
public final class RuleBook {
    private final String title;
    private final List<Rule> rules = new ArrayList<>();

    public RuleBook(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public List<Rule> rules() {
        return List.copyOf(rules);
    }

    public Rule fatal(String id, String reason, String effect, String remedy) {
        return add(new Rule(id, Severity.ERROR, true, reason, effect, remedy));
    }

    public Rule error(String id, String reason, String effect, String remedy) {
        return add(new Rule(id, Severity.ERROR, false, reason, effect, remedy));
    }

    public Rule warning(String id, String reason, String effect, String remedy) {
        return add(new Rule(id, Severity.WARNING, false, reason, effect, remedy));
    }

    public Rule info(String id, String reason, String effect, String remedy) {
        return add(new Rule(id, Severity.INFO, false, reason, effect, remedy));
    }

    private Rule add(Rule rule) {
        rules.add(rule);
        return rule;
    }
}
