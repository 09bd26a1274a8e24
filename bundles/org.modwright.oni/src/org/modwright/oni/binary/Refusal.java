package org.modwright.oni.binary;

import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.core.text.Source;

/** Ends the reading of a file or of one of its instances, after the finding has been reported. */
final class Refusal extends Exception {
    Refusal() {
        super(null, null, false, false);
    }

    /** Reports a finding at a 32-bit field. */
    static Refusal report(Findings findings, Rule rule, Source source, int at, String message) {
        findings.report(rule, new Place(source, at, at + Integer.BYTES), message);
        return new Refusal();
    }
}
