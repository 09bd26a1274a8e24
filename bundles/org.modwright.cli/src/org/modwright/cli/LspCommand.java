package org.modwright.cli;

import org.modwright.ide.ModwrightServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        header = "Serve an editor, over standard input and output.",
        description =
                "Speaks the Language Server Protocol, for .modw and for XML. docs/editors.md says how to set an editor up.")
final class LspCommand extends Subcommand {
    /** Many editors add this by themselves. */
    @Option(names = "--stdio", hidden = true)
    boolean stdio;

    @Mixin
    GameOption game = new GameOption();

    @Override
    void run() {
        game.open(this)
                .ifPresent(found -> raise(
                        ModwrightServer.serve(System.in, System.out, found) ? ExitStatus.DONE : ExitStatus.ERRORS));
    }
}
