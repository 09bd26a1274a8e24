package org.modwright.project.onisplit;

import org.modwright.core.finding.Findings;

/** Where a call's output goes. */
public interface Log {
    /** What the command was asked to print, or how it went. */
    void print(String line);

    void print(Findings findings);

    /** Something that the user should know, and that stops nothing. */
    void warn(String message);

    /** Why something was not done. */
    void fail(String message);

    /** If not, no time is spent on rules that could only warn. */
    boolean showsWarnings();
}
