package org.modwright.ide.text;

/**
 * Something to complete.
 *
 * @param edit what accepting it does
 */
public record Proposal(Kind kind, String label, String detail, Edit edit) {
    /** What is proposed; editors pick an icon by it. */
    public enum Kind {
        KEYWORD,
        FIELD,
        SKELETON,
        TARGET,
        VALUE
    }
}
