package org.modwright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.modwright.core.io.Trees;
import org.modwright.core.text.Source;

/** An editor that talks to a language server over its streams. */
final class Editor implements LanguageClient {
    final LanguageServer server;
    final TextDocumentService service;

    private final Path folder;
    private final Served served;
    private final Map<String, String> texts = new HashMap<>();
    private final Map<Path, List<Diagnostic>> diagnostics = new ConcurrentHashMap<>();
    private final List<String> faults = new CopyOnWriteArrayList<>();
    private int version;

    Editor(Path folder) throws IOException {
        this(folder, Served.inThisProcess());
    }

    Editor(Path folder, Served served) {
        this.folder = folder;
        this.served = served;
        var launcher = LSPLauncher.createClientLauncher(this, served.answers(), served.requests());
        launcher.startListening();
        server = launcher.getRemoteProxy();
        service = server.getTextDocumentService();
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "mod")));
        answer(server.initialize(params));
        server.initialized(new InitializedParams());
    }

    static <T> T answer(CompletableFuture<T> request) {
        return request.orTimeout(2, TimeUnit.MINUTES).join();
    }

    void close() throws IOException {
        answer(server.shutdown());
        served.stop(server);
        assertThat(answer(served.end())).as("an orderly end").isTrue();
        assertThat(faults).isEmpty();
    }

    long pid() {
        return served.pid();
    }

    TextDocumentIdentifier id(String name) {
        return new TextDocumentIdentifier(folder.resolve(name).toUri().toString());
    }

    String text(String name) {
        return texts.get(name);
    }

    /** Opens a text that is not on disk. A bar in it marks a cursor, whose position is returned. */
    Position open(String name, String marked) {
        texts.put(name, marked.replace("|", ""));
        service.didOpen(
                new DidOpenTextDocumentParams(new TextDocumentItem(id(name).getUri(), "any", ++version, text(name))));
        return position(name, Math.max(0, marked.indexOf('|')));
    }

    void save(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Tells the server of a change on disk. */
    void changed(String name, FileChangeType type) {
        server.getWorkspaceService()
                .didChangeWatchedFiles(
                        new DidChangeWatchedFilesParams(List.of(new FileEvent(id(name).getUri(), type))));
    }

    Position positionOf(String name, String part) {
        assertThat(text(name)).contains(part);
        return position(name, text(name).indexOf(part));
    }

    Position position(String name, int offset) {
        Source source = Source.ofText(name, text(name));
        return new Position(source.lineOf(offset) - 1, source.columnOf(offset) - 1);
    }

    void type(String name, String from, String to) {
        apply(
                name,
                List.of(new TextEdit(
                        new Range(
                                positionOf(name, from),
                                position(name, text(name).indexOf(from) + from.length())),
                        to)));
    }

    void apply(String name, List<? extends TextEdit> edits) {
        Source source = Source.ofText(name, text(name));
        StringBuilder text = new StringBuilder(text(name));
        List<TextDocumentContentChangeEvent> changes = new ArrayList<>();
        edits.stream()
                .sorted(Comparator.comparingInt(
                        edit -> -offset(source, edit.getRange().getStart())))
                .forEach(edit -> {
                    text.replace(
                            offset(source, edit.getRange().getStart()),
                            offset(source, edit.getRange().getEnd()),
                            edit.getNewText());
                    changes.add(new TextDocumentContentChangeEvent(edit.getRange(), edit.getNewText()));
                });
        texts.put(name, text.toString());
        service.didChange(new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(id(name).getUri(), ++version), changes));
    }

    /** The server answers this request only after it has published all that the edits before it call for. */
    List<Diagnostic> diagnostics(String name) {
        answer(server.getWorkspaceService().symbol(new WorkspaceSymbolParams("\0")));
        return diagnostics.getOrDefault(folder.resolve(name), List.of());
    }

    List<String> rules(String name) {
        return diagnostics(name).stream()
                .map(diagnostic -> diagnostic.getCode().getLeft())
                .toList();
    }

    List<CompletionItem> complete(String name, Position position) {
        diagnostics(name);
        return answer(service.completion(new CompletionParams(id(name), position)))
                .getLeft();
    }

    List<String> labels(String name, String marked) {
        return complete(name, open(name, marked)).stream()
                .map(CompletionItem::getLabel)
                .toList();
    }

    String hover(String name, String part) {
        return answer(service.hover(new HoverParams(id(name), positionOf(name, part))))
                .getContents()
                .getRight()
                .getValue();
    }

    List<CodeAction> fixes(String name, Range range) {
        return answer(service.codeAction(new CodeActionParams(id(name), range, new CodeActionContext(List.of()))))
                .stream()
                .map(Either::getRight)
                .toList();
    }

    /** Applies the fix of the first diagnostic whose title starts so. */
    void fix(String name, String title) {
        List<CodeAction> fixes = fixes(name, diagnostics(name).get(0).getRange());
        assertThat(fixes).extracting(CodeAction::getTitle).anyMatch(offered -> offered.startsWith(title));
        CodeAction fix = fixes.stream()
                .filter(offered -> offered.getTitle().startsWith(title))
                .findFirst()
                .orElseThrow();
        apply(name, fix.getEdit().getChanges().get(id(name).getUri()));
    }

    /** Renames, and applies the edits to the open texts. */
    void rename(String name, Position position, String newName) {
        answer(service.rename(new RenameParams(id(name), position, newName))).getDocumentChanges().stream()
                .map(Either::getLeft)
                .forEach(change -> apply(
                        Trees.pathIn(
                                folder,
                                Path.of(URI.create(change.getTextDocument().getUri()))),
                        change.getEdits()));
    }

    /** Gives the formatted text. */
    String format(String name) {
        apply(name, answer(service.formatting(new DocumentFormattingParams(id(name), new FormattingOptions(2, true)))));
        return text(name);
    }

    private static int offset(Source source, Position position) {
        return source.offsetOfLine(position.getLine() + 1) + position.getCharacter();
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams params) {
        diagnostics.put(Path.of(URI.create(params.getUri())), params.getDiagnostics());
    }

    @Override
    public void logMessage(MessageParams message) {
        faults.add(message.getMessage());
    }

    @Override
    public void showMessage(MessageParams message) {
        logMessage(message);
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        logMessage(request);
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void telemetryEvent(Object event) {
        faults.add("telemetry: " + event);
    }
}
