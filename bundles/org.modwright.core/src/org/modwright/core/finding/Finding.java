package org.modwright.core.finding;

import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;

/** One breach of a rule. Whoever reports it may go on to add a fix and a note. */
public final class Finding {
    /** A second place that helps to explain a finding. */
    public record Note(String message, Place place) {}

    private static final int MOST_CHOICES_LISTED = 20;

    private final Rule rule;
    private final Place place;
    private final String message;
    private Severity severity;
    private @Nullable String fix;
    private @Nullable Note note;
    private @Nullable Repair repair;

    Finding(Rule rule, Place place, String message) {
        this.rule = rule;
        this.place = place;
        this.message = message;
        this.severity = rule.severity();
    }

    /** For a case that is milder or worse than its rule's usual one. */
    public Finding as(Severity actual) {
        severity = actual;
        return this;
    }

    public Finding withFix(String advice) {
        fix = advice;
        return this;
    }

    public Finding withRepair(Repair edit) {
        repair = edit;
        return this;
    }

    public Finding withNote(String remark, Place other) {
        note = new Note(remark, other);
        return this;
    }

    /** Offers the choices that are spelt most like what was written; if none is near, the first few. */
    public Finding withChoices(String written, Collection<String> choices) {
        List<String> nearest = Spelling.nearest(written, choices);
        if (!nearest.isEmpty()) {
            return withFix("Change it to " + Wording.either(nearest)).withRepair(new Repair.Respell(written, nearest));
        }
        if (choices.size() > MOST_CHOICES_LISTED) {
            List<String> first = choices.stream().limit(MOST_CHOICES_LISTED).toList();
            return withFix(
                    "Use one of " + String.join(", ", first) + ", and " + (choices.size() - first.size()) + " more");
        }
        return choices.isEmpty() ? this : withFix("Use " + Wording.either(choices));
    }

    Finding moved(UnaryOperator<Place> move) {
        Finding copy = new Finding(rule, move.apply(place), message).as(severity);
        copy.fix = fix;
        copy.note = note == null ? null : new Note(note.message(), move.apply(note.place()));
        return copy;
    }

    public Rule rule() {
        return rule;
    }

    public Place place() {
        return place;
    }

    public String message() {
        return message;
    }

    public Severity severity() {
        return severity;
    }

    public @Nullable String fix() {
        return fix;
    }

    public @Nullable Repair repair() {
        return repair;
    }

    public @Nullable Note note() {
        return note;
    }

    @Override
    public String toString() {
        return place + ": " + severity.word() + ": " + message + " [" + rule.id() + "]";
    }
}
