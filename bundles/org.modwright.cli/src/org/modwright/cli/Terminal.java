package org.modwright.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import org.modwright.core.text.ByteText;

/** The two output streams, with colour and a progress line when a person is watching. */
public final class Terminal {
    /** The styles of text, as ANSI codes. */
    enum Style {
        BOLD("1"),
        RED("1;31"),
        GREEN("32"),
        YELLOW("1;33"),
        CYAN("1;36"),
        FAINT("2");

        private final String code;

        Style(String code) {
            this.code = code;
        }
    }

    private static final long PROGRESS_INTERVAL = Duration.ofMillis(250).toNanos();
    private static final String ERASE_LINE = "\r\u001B[K";
    private static final int LONGEST_PROGRESS_NAME = 50;

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean interactive;
    private boolean colour;
    private long lastProgress = System.nanoTime();
    private boolean showsProgress;

    public Terminal(PrintWriter out, PrintWriter err, boolean interactive) {
        this.out = out;
        this.err = err;
        this.interactive = interactive;
        colour = interactive && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** One that prints nothing. */
    static Terminal silent() {
        return new Terminal(new PrintWriter(Writer.nullWriter()), new PrintWriter(Writer.nullWriter()), false);
    }

    /** Whether the process talks to a terminal that understands ANSI codes. */
    @SuppressWarnings("SystemConsoleNull") // On Java 17 it is null, and it lacks isTerminal.
    static boolean isAttached() {
        Console console = System.console();
        boolean isOldWindowsConsole =
                System.getProperty("os.name", "").startsWith("Windows") && System.getenv("WT_SESSION") == null;
        if (console == null || isOldWindowsConsole || "dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    boolean hasColour() {
        return colour;
    }

    void useColour(boolean wanted) {
        colour = wanted;
    }

    /** Control characters in the text, which may come from a user's file, are spelt out. */
    String styled(Style style, String text) {
        String safe = ByteText.printable(text);
        return colour ? "\u001B[" + style.code + "m" + safe + "\u001B[0m" : safe;
    }

    void print(String line) {
        eraseProgress();
        out.print(line + "\n");
        if (interactive) {
            out.flush();
        }
    }

    /** Says why the command could not do its work. */
    void fail(String message) {
        finish();
        err.println(styled(Style.RED, "modwright:") + " " + ByteText.printable(message));
    }

    void progress(Path file, int done, int total) {
        if (total > 1) {
            showProgress(() -> "[" + done + "/" + total + "] " + shortName(file));
        }
    }

    /** A phase of the long work on a level. Its start is always shown, since it may have nothing more to tell. */
    void phase(Path file, String phase, int done, int total) {
        if (done == 0) {
            lastProgress -= PROGRESS_INTERVAL;
        }
        showProgress(() -> shortName(file) + ": " + phase + (total > 1 ? " " + 100L * done / total + "%" : ""));
    }

    private static String shortName(Path file) {
        String name = ByteText.printable(String.valueOf(file.getFileName()));
        return name.substring(0, Math.min(name.length(), LONGEST_PROGRESS_NAME));
    }

    private void showProgress(Supplier<String> line) {
        if (interactive && System.nanoTime() - lastProgress > PROGRESS_INTERVAL) {
            err.print(ERASE_LINE + line.get());
            err.flush();
            showsProgress = true;
            lastProgress = System.nanoTime();
        }
    }

    void finish() {
        eraseProgress();
        out.flush();
        err.flush();
    }

    private void eraseProgress() {
        if (showsProgress) {
            err.print(ERASE_LINE);
            err.flush();
            showsProgress = false;
        }
    }
}
