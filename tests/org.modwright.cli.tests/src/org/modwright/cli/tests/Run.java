package org.modwright.cli.tests;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import org.modwright.cli.Main;
import org.modwright.cli.Terminal;

/** One call of the command, in this process. */
record Run(int status, String out, String err) {
    static Run of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(out), new PrintWriter(err), false);
        int status = Main.run(terminal, Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }
}
