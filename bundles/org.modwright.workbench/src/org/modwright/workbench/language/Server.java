package org.modwright.workbench.language;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.log4j.BasicConfigurator;
import org.apache.log4j.varia.NullAppender;
import org.eclipse.jface.text.IDocument;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;
import org.modwright.ide.ModwrightServer;
import org.modwright.workbench.Failures;
import org.modwright.workbench.Resources;
import org.modwright.workbench.game.InstalledGame;

/**
 * The one language server. Every message goes through one thread, which keeps them in order and the UI thread free: a
 * question is always asked after the edits made before it.
 */
public final class Server {
    private static @Nullable Server running;

    private final ExecutorService line = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "modwright-client");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((ended, fault) -> Failures.log(fault));
        return thread;
    });
    private final ModwrightServer server = new ModwrightServer();
    private final ProblemMarkers markers = new ProblemMarkers();
    private final OpenDocuments documents = new OpenDocuments(this::tell);
    private final DiskChanges disk = new DiskChanges(this::tell, markers::notifyListeners);

    private volatile List<String> tokenTypes = List.of();

    private Server() {}

    /** Starts it, if need be. */
    public static synchronized Server get() {
        if (running == null) {
            running = new Server();
            running.start();
        }
        return running;
    }

    public static synchronized void stop() {
        if (running != null) {
            running.disk.stop();
            running.documents.stop();
            running.markers.stop();
            running.tell(ModwrightServer::exit);
        }
    }

    private void start() {
        // Xtext traces its parser through log4j, which complains if it has nowhere to write.
        tell(unused -> BasicConfigurator.configure(new NullAppender()));
        tell(started -> {
            started.connect(new Client(markers::update));
            tokenTypes = started.initialize(new InitializeParams())
                    .join()
                    .getCapabilities()
                    .getSemanticTokensProvider()
                    .getLegend()
                    .getTokenTypes();
            started.useGame(InstalledGame::get);
            started.initialized(new InitializedParams());
        });
        InstalledGame.listeners().add(game -> tell(told -> told.useGame(() -> game)));
        disk.start();
        documents.start();
    }

    public <T> CompletableFuture<T> ask(Function<ModwrightServer, CompletableFuture<T>> question) {
        return CompletableFuture.completedFuture(server).thenComposeAsync(question, line);
    }

    /** Asks about an editor's text. One that the server does not have gets the other answer. */
    public <T> CompletableFuture<T> ask(
            IDocument document,
            BiFunction<TextDocumentService, TextDocumentIdentifier, CompletableFuture<T>> question,
            T otherwise) {
        return documents
                .pathOf(document)
                .map(path -> ask(asked -> question.apply(
                        asked.getTextDocumentService(), new TextDocumentIdentifier(Resources.uriOf(path)))))
                .orElseGet(() -> CompletableFuture.completedFuture(otherwise));
    }

    /** The names of semantic tokens, by their numbers. Known by the time that any answer arrives. */
    public List<String> tokenTypes() {
        return tokenTypes;
    }

    /** The listener runs on the UI thread whenever the markers are up to date again or a file has changed, for as long as the widget lives. */
    public void afterEachCheck(Widget widget, Runnable listener) {
        markers.listeners().add(listener);
        widget.addDisposeListener(event -> markers.listeners().remove(listener));
    }

    private void tell(Consumer<ModwrightServer> message) {
        line.execute(() -> message.accept(server));
    }
}
