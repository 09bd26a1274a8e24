package org.modwright.cli;

/** The exit statuses. When several apply, the highest is given. */
final class ExitStatus {
    static final int DONE = 0;
    static final int ERRORS = 1;
    static final int FAILED = 2;

    private ExitStatus() {}
}
