package org.modwright.cli;

import java.util.Locale;

/** Whether a report is for people or for programs. */
enum OutputFormat {
    TEXT,
    JSON;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
