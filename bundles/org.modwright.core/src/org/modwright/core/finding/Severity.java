package org.modwright.core.finding;

import java.util.Locale;

/** How much a finding matters. */
public enum Severity {
    /** It can crash the game or corrupt its memory, breaks a documented invariant, or cannot be encoded. */
    ERROR,
    /** The file loads, but will not do what was meant. */
    WARNING,
    /** It is harmless. */
    INFO;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
