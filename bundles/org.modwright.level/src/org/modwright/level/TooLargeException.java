package org.modwright.level;

import org.modwright.core.finding.Rule;

/** The level does not fit into the fields of an AKEV, however it is arranged. */
public final class TooLargeException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Rule rule;
    private final String complaint;

    public TooLargeException(Rule rule, String complaint) {
        super(complaint);
        this.rule = rule;
        this.complaint = complaint;
    }

    public Rule rule() {
        return rule;
    }

    public String complaint() {
        return complaint;
    }
}
