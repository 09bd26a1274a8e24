package org.modwright.ide.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.modwright.core.text.Source;

/**
 * Times a server on a large level. It is no test: releng/benchmark runs it, with the launcher, an empty folder and any
 * options for the server; releng/benchmark-scripts, with the launcher and a script.
 */
final class EditingBenchmark implements LanguageClient {
    private static final int OBJECTS = 1000;
    private static final int WARM_UP = 30;
    private static final int ROUNDS = 200;

    private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();

    public static void main(String[] args) {
        int status = 0;
        try {
            if (args[1].endsWith(".bsl")) {
                new EditingBenchmark()
                        .measure(List.of(args[0], "lsp"), Path.of(args[1]), "fork wave_", "chr_teleport 0 ");
            } else {
                measureLevel(args);
            }
        } catch (IOException | InterruptedException | IllegalStateException | CompletionException failure) {
            System.err.println(failure);
            status = 1;
        }
        // The connection's threads would keep this process alive. A server ends when its input does.
        System.exit(status);
    }

    private static void measureLevel(String[] args) throws IOException, InterruptedException {
        StringBuilder level = new StringBuilder("level big {\n  environment AKEVbig\n");
        for (int i = 0; i < OBJECTS; i++) {
            level.append("  object o%d {\n    script %s\n    geometry crate\n    at (%1$s, 4, -12) facing %1$s\n  }\n"
                    .formatted(i, 1000 + i));
            level.append("  particle p%d : env_steam at (%<s, 2, 10)\n".formatted(i));
        }
        level.append(
                "}\nmesh crate { texture TXMPcrate vertex (0, 0, 0) vertex (1, 0, 0) vertex (0, 1, 0) triangle 0 1 2 }\n");
        Path source = Files.writeString(
                Files.createDirectories(Path.of(args[1], "modw")).resolve("big.modw"), level);
        new ProcessBuilder(args[0], "build", source.toString(), "--xml", "-o", args[1] + "/build")
                .start()
                .waitFor();
        Path xml = Files.copy(
                Path.of(args[1], "build/ONLVbig.xml"),
                Files.createDirectories(Path.of(args[1], "xml")).resolve("ONLVbig.xml"));
        List<String> server = Stream.concat(
                        Stream.of(args[0], "lsp"), Arrays.stream(args).skip(2))
                .toList();
        new EditingBenchmark().measure(server, source, "script ", "geometry ");
        new EditingBenchmark().measure(server, xml, "<ScriptId>", "<Geometry>");
    }

    /** Each edit turns 1999 into 1998, which is a mistake, or back; completion is asked at the link before it. */
    private void measure(List<String> command, Path file, String beforeId, String beforeLink)
            throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        var connection = LSPLauncher.createClientLauncher(this, process.getInputStream(), process.getOutputStream());
        connection.startListening();
        LanguageServer server = connection.getRemoteProxy();
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        server.initialize(params).join();
        server.initialized(new InitializedParams());
        Source source = Source.ofText("", Files.readString(file));
        String uri = file.toAbsolutePath().toUri().toString();
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "", 0, source.text())));
        int id = source.text().indexOf(beforeId + "1999") + beforeId.length();
        Range digit = new Range(position(source, id + 3), position(source, id + 4));
        Position link = position(source, source.text().lastIndexOf(beforeLink, id) + beforeLink.length());
        long[] edits = new long[WARM_UP + ROUNDS];
        long[] completions = new long[edits.length];
        for (int round = 0; round < edits.length; round++) {
            boolean breaks = round % 2 == 0;
            long start = System.nanoTime();
            server.getTextDocumentService()
                    .didChange(new DidChangeTextDocumentParams(
                            new VersionedTextDocumentIdentifier(uri, round + 1),
                            List.of(new TextDocumentContentChangeEvent(digit, breaks ? "8" : "9"))));
            PublishDiagnosticsParams answer = published.take();
            while (!Integer.valueOf(round + 1).equals(answer.getVersion())) {
                answer = published.take();
            }
            long checked = System.nanoTime();
            var items = server.getTextDocumentService()
                    .completion(new CompletionParams(new TextDocumentIdentifier(uri), link))
                    .join()
                    .map(whole -> whole, CompletionList::getItems);
            edits[round] = checked - start;
            completions[round] = System.nanoTime() - checked;
            if (answer.getDiagnostics().size() != (breaks ? 1 : 0) || items.isEmpty()) {
                throw new IllegalStateException("a wrong answer in round %d: %d proposals and %d findings, such as %s"
                        .formatted(
                                round,
                                items.size(),
                                answer.getDiagnostics().size(),
                                answer.getDiagnostics().stream().limit(2).toList()));
            }
        }
        process.toHandle().destroy();
        System.out.printf(
                Locale.ROOT,
                "| `%s`, %d KB%s | %s | %s |%n",
                file.getFileName(),
                source.text().length() / 1024,
                command.contains("--game") ? ", with the game" : "",
                summary(edits),
                summary(completions));
    }

    private static Position position(Source source, int offset) {
        return new Position(source.lineOf(offset) - 1, source.columnOf(offset) - 1);
    }

    private static String summary(long[] nanoseconds) {
        long[] sorted = Arrays.stream(nanoseconds).skip(WARM_UP).sorted().toArray();
        return sorted[ROUNDS / 2] / 1_000_000 + " ms, " + sorted[ROUNDS * 95 / 100] / 1_000_000 + " ms";
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
        published.add(diagnostics);
    }

    @Override
    public void logMessage(MessageParams message) {
        System.err.println(message.getMessage());
    }

    @Override
    public void showMessage(MessageParams message) {
        logMessage(message);
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void telemetryEvent(Object event) {}
}
