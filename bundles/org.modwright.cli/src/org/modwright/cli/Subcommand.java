package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.modwright.core.io.SafeFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What all commands have: help, colour, and an exit status that only rises. */
@Command(sortOptions = false, sortSynopsis = false)
abstract class Subcommand implements Callable<Integer> {
    enum Colour {
        AUTO,
        ALWAYS,
        NEVER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(names = "--color", paramLabel = "WHEN", order = 100, description = "Use colour: ${COMPLETION-CANDIDATES}.")
    Colour colour = Colour.AUTO;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 101,
            description = "Show this help.")
    boolean help;

    Terminal terminal = Terminal.silent();

    private int status = ExitStatus.DONE;

    abstract void run();

    /** Takes the arguments that most calls have, if the command is one that scripts run on file after file. */
    void take(PlainCall call) {
        call.refuse();
    }

    /** Whether the command can go on. If not, it has said why. */
    boolean prepare() {
        return true;
    }

    Subcommand on(Terminal actual) {
        terminal = actual;
        return this;
    }

    @Override
    public Integer call() {
        if (colour != Colour.AUTO) {
            terminal.useColour(colour == Colour.ALWAYS);
        }
        if (prepare()) {
            run();
        }
        return status;
    }

    void raise(int atLeast) {
        status = Math.max(status, atLeast);
    }

    boolean hasFailed() {
        return status == ExitStatus.FAILED;
    }

    void fail(String message) {
        terminal.fail(message);
        raise(ExitStatus.FAILED);
    }

    void cannotRead(Path file, IOException failure) {
        fail("cannot read " + file + ": " + SafeFiles.reason(failure));
    }

    void cannotWrite(Path file, IOException failure) {
        fail("cannot write " + file + ": " + SafeFiles.reason(failure));
    }
}
