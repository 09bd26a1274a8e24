package org.modwright.cli;

import java.util.List;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.ByteText;
import org.modwright.project.onisplit.Log;
import org.modwright.project.onisplit.OniSplitCall;
import picocli.CommandLine.Command;

/** Picocli only lists it: its arguments are OniSplit's, and go to {@link #run(Terminal, List)} as they are. */
@Command(header = "Take OniSplit's own arguments, for existing batch files and front ends.")
final class OniSplitCommand extends Subcommand {
    static final String NAME = "onisplit";

    @Override
    void run() {
        raise(run(terminal, List.of()));
    }

    /** As in OniSplit, the exit status is 0 or 1. */
    static int run(Terminal terminal, List<String> arguments) {
        boolean isSilent = arguments.indexOf("-silent") == 0;
        Log log = new TerminalLog(isSilent ? Terminal.silent() : terminal, !isSilent);
        boolean isDone = OniSplitCall.run(arguments.subList(isSilent ? 1 : 0, arguments.size()), Main.VERSION, log);
        return isDone ? ExitStatus.DONE : ExitStatus.ERRORS;
    }

    /** Front ends take anything on standard error for a failure, so only failures go there. */
    private static final class TerminalLog implements Log {
        private final Terminal terminal;
        private final boolean showsWarnings;
        private final FindingPrinter printer;

        TerminalLog(Terminal terminal, boolean showsWarnings) {
            this.terminal = terminal;
            this.showsWarnings = showsWarnings;
            printer = new FindingPrinter(terminal, FindingPrinter.Detail.PROBLEMS);
        }

        @Override
        public void print(String line) {
            terminal.print(ByteText.printable(line));
        }

        @Override
        public void print(Findings findings) {
            printer.print(findings);
        }

        @Override
        public void warn(String message) {
            terminal.print(terminal.styled(Terminal.Style.YELLOW, "warning:") + " " + ByteText.printable(message));
        }

        @Override
        public void fail(String message) {
            terminal.fail(message);
        }

        @Override
        public boolean showsWarnings() {
            return showsWarnings;
        }
    }
}
