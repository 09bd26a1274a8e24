package org.modwright.core.finding;

import java.util.Collection;
import java.util.List;

/** A value that cannot be read. The message goes on from the name of the field, which the catcher knows. */
public final class BadValueException extends Exception {
    private final String written;
    private final List<String> choices;

    public BadValueException(String message) {
        this(message, "", List.of());
    }

    public BadValueException(String message, String written, Collection<String> choices) {
        super(message, null, false, false);
        this.written = written;
        this.choices = List.copyOf(choices);
    }

    public void report(Findings findings, Place place, String subject) {
        findings.report(InputRules.BAD_VALUE, place, subject + " " + getMessage())
                .withChoices(written, choices);
    }
}
