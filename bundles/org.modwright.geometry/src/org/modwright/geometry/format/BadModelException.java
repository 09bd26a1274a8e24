package org.modwright.geometry.format;

import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.geometry.scene.ModelRules;

/** Ends the reading of a model file at its first fault, since programs write these and one fault has many echoes. */
public final class BadModelException extends Exception {
    private final transient Rule rule;
    private final transient Place place;

    public BadModelException(Rule rule, Place place, String message) {
        super(message, null, false, false);
        this.rule = rule;
        this.place = place;
    }

    public BadModelException(Place place, String message) {
        this(ModelRules.BAD_MODEL, place, message);
    }

    void report(Findings findings) {
        findings.report(rule, place, String.valueOf(getMessage()));
    }
}
