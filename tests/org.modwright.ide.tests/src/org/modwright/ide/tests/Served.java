package org.modwright.ide.tests;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.services.LanguageServer;
import org.modwright.ide.ModwrightServer;
import org.modwright.project.game.Game;

/** A running language server: its streams, its process, and whether it came to an orderly end. */
record Served(InputStream answers, OutputStream requests, long pid, CompletableFuture<Boolean> end) {
    /** The same messages over pipes, without the seconds that Java and Xtext take to start. */
    static Served inThisProcess() throws IOException {
        Pipe requests = Pipe.open();
        Pipe answers = Pipe.open();
        return new Served(
                Channels.newInputStream(answers.source()),
                Channels.newOutputStream(requests.sink()),
                ProcessHandle.current().pid(),
                CompletableFuture.supplyAsync(() -> serve(requests, answers), work -> new Thread(work).start()));
    }

    /** In this process the editor just leaves: after an exit, LSP4J would log that its reading was interrupted. */
    void stop(LanguageServer server) throws IOException {
        if (pid == ProcessHandle.current().pid()) {
            requests.close();
        } else {
            server.exit();
        }
    }

    private static boolean serve(Pipe requests, Pipe answers) {
        try (OutputStream out = Channels.newOutputStream(answers.sink())) {
            return ModwrightServer.serve(Channels.newInputStream(requests.source()), out, Game.NONE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** By {@code modwright lsp}, in a process of its own. */
    static Served byTheCommand(String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Dguice_bytecode_gen_option=DISABLED",
                "-cp",
                System.getProperty("java.class.path"),
                "org.modwright.cli.Main",
                "lsp",
                "--stdio"));
        command.addAll(List.of(options));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return new Served(
                process.getInputStream(),
                process.getOutputStream(),
                process.pid(),
                process.onExit().thenApply(ended -> ended.exitValue() == 0));
    }
}
