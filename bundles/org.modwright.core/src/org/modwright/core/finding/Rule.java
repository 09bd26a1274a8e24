package org.modwright.core.finding;

import org.jspecify.annotations.Nullable;

/**
 * One kind of mistake.
 *
 * @param id never changes once released, since projects and scripts refer to it
 * @param fatal whether the input cannot be read in full or cannot be encoded, so that nothing may be written from it
 * @param reason when the rule applies
 * @param effect what the game does with such a file
 * @param remedy what to change
 */
public record Rule(String id, Severity severity, boolean fatal, String reason, String effect, String remedy) {
    // Java makes a record's own equals and hashCode when they are first called, which a short command would feel.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule rule && id.equals(rule.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
