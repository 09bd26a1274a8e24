package org.modwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. */
@Command(
        name = "modwright",
        mixinStandardHelpOptions = true,
        version = Main.VERSION,
        synopsisSubcommandLabel = "COMMAND",
        description = "Writes, checks, builds and converts Oni's files and Golgotha's models.",
        footer = {
            "",
            "To start:",
            "  modwright new level harbour",
            "  modwright build harbour -o build",
            "",
            "'modwright COMMAND --help' describes a command.",
            "Exit status: 0 done, perhaps with warnings; 1 the input has errors;",
            "2 a wrong call, or a file that cannot be opened or written."
        })
public final class Main {
    static final String RELEASE = "0.1.0";
    static final String VERSION = "Modwright " + RELEASE;

    /** In the order of the help. */
    private static final List<String> COMMANDS = List.of(
            "build",
            "check",
            "convert",
            "info",
            "diff",
            "pack",
            "unpack",
            "package",
            "patch",
            "conflicts",
            "play",
            "render",
            "fmt",
            "explain",
            "new",
            "schema",
            OniSplitCommand.NAME,
            "lsp",
            "workbench");

    private Main() {}

    public static void main(String[] args) {
        Preloading.begin();
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
        PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        Terminal terminal = new Terminal(out, err, Terminal.isAttached());
        Thread.currentThread()
                .setUncaughtExceptionHandler((thread, failure) -> System.exit(internalError(failure, terminal)));
        System.exit(run(terminal, args));
    }

    /** Runs one command, and gives its exit status. */
    public static int run(Terminal terminal, String... args) {
        try {
            return dispatch(terminal, args);
        } catch (OutOfMemoryError e) {
            terminal.fail(
                    "there is not enough memory for this input; give Java more, as in MODWRIGHT_JAVA_OPTIONS=-Xmx8g");
            return ExitStatus.FAILED;
        } catch (StackOverflowError | LinkageError e) {
            return internalError(e, terminal);
        } finally {
            terminal.finish();
        }
    }

    /** A table of constructors would load every command. */
    private static Subcommand named(String name) {
        return switch (name) {
            case "build" -> new BuildCommand();
            case "check" -> new CheckCommand();
            case "convert" -> new ConvertCommand();
            case "info" -> new InfoCommand();
            case "diff" -> new DiffCommand();
            case "pack" -> new PackCommand();
            case "unpack" -> new UnpackCommand();
            case "package" -> new PackageCommand();
            case "patch" -> new PatchCommand();
            case "conflicts" -> new ConflictsCommand();
            case "play" -> new PlayCommand();
            case "render" -> new RenderCommand();
            case "fmt" -> new FormatCommand();
            case "explain" -> new ExplainCommand();
            case "new" -> new NewCommand();
            case "schema" -> new SchemaCommand();
            case OniSplitCommand.NAME -> new OniSplitCommand();
            case "lsp" -> new LspCommand();
            case "workbench" -> new WorkbenchCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static int dispatch(Terminal terminal, String... args) {
        if (args.length == 2 && args[0].equals("help") && COMMANDS.contains(args[1])) {
            return dispatch(terminal, args[1], args[1].equals(OniSplitCommand.NAME) ? "-help" : "--help");
        }
        if (args.length == 0 || !COMMANDS.contains(args[0])) {
            return parseAndRun(terminal, args);
        }
        List<String> arguments = List.of(args).subList(1, args.length);
        if (args[0].equals(OniSplitCommand.NAME)) {
            return OniSplitCommand.run(terminal, arguments);
        }
        Subcommand command = named(args[0]).on(terminal);
        PlainCall call = new PlainCall(arguments);
        command.take(call);
        return call.isUnderstood() ? command.call() : parseAndRun(terminal, args);
    }

    private static int parseAndRun(Terminal terminal, String... args) {
        CommandLine commandLine = new CommandLine(new Main());
        // Describing a command takes picocli some milliseconds, so only the one that is called is described.
        boolean isOneCommand = args.length > 0 && COMMANDS.contains(args[0]);
        for (String name : isOneCommand ? List.of(args[0]) : COMMANDS) {
            commandLine.addSubcommand(name, named(name).on(terminal));
        }
        commandLine
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.hasColour() ? Ansi.ON : Ansi.OFF))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, given) -> wrongCall(mistake, terminal))
                .setExecutionExceptionHandler((failure, command, parsed) -> internalError(failure, terminal));
        if (args.length == 0) {
            commandLine.usage(terminal.err());
            return ExitStatus.FAILED;
        }
        return commandLine.execute(args);
    }

    private static int wrongCall(ParameterException mistake, Terminal terminal) {
        CommandLine command = mistake.getCommandLine();
        String message = String.valueOf(mistake.getMessage());
        if (mistake instanceof UnmatchedArgumentException unmatched
                && command.getParent() == null
                && !unmatched.isUnknownOption()) {
            String written = unmatched.getUnmatched().get(0);
            List<String> nearest = Spelling.nearest(written, COMMANDS);
            message = "there is no command " + Wording.quote(written) + "; use "
                    + Wording.either(nearest.isEmpty() ? COMMANDS : nearest);
        }
        if (mistake.getArgSpec() instanceof OptionSpec option
                && mistake.getValue() != null
                && option.auxiliaryTypes()[0].isEnum()) {
            List<String> words = Stream.of(option.auxiliaryTypes()[0].getEnumConstants())
                    .map(String::valueOf)
                    .toList();
            message = option.longestName() + " takes " + Wording.either(words) + ", not "
                    + Wording.quote(mistake.getValue());
        }
        terminal.fail(message);
        terminal.err().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.FAILED;
    }

    private static int internalError(Throwable failure, Terminal terminal) {
        StackTraceElement[] trace = failure.getStackTrace();
        terminal.fail("this is a fault in Modwright; please report it with your input: " + failure
                + (trace.length == 0 ? "" : " in " + trace[0]));
        return ExitStatus.FAILED;
    }
}
