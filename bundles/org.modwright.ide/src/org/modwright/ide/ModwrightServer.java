package org.modwright.ide;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageClientAware;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.modwright.geometry.Vector;
import org.modwright.project.game.Game;
import org.modwright.project.level.Budget;
import org.modwright.project.picture.Item;

/** The language server's life, from its capabilities to its exit. */
public final class ModwrightServer implements LanguageServer, LanguageClientAware {
    /** Everything, since folders move as a whole and a pose file may have any name. */
    private static final String WATCHED = "**/*";

    /** More would take too long to send, so the editor is told to ask again as the user types. */
    private static final int MOST_OF_GAME_SENT = 200;

    private final Workspace workspace = new Workspace();
    private final Previews previews = new Previews();
    private final TextService texts;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private List<Path> folders = List.of();
    private boolean clientCanWatch;
    private volatile boolean isShutDown;

    /** For a client in this process. */
    public ModwrightServer() {
        this(Integer.MAX_VALUE);
    }

    private ModwrightServer(int mostOfGame) {
        texts = new TextService(workspace, mostOfGame);
    }

    /** Serves one editor until it says to exit or goes away, and tells whether it shut the server down first. */
    public static boolean serve(InputStream in, OutputStream out, Game game) {
        ModwrightServer server = new ModwrightServer(MOST_OF_GAME_SENT);
        ExecutorService threads = Executors.newCachedThreadPool();
        Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out, threads, null);
        server.connect(launcher.getRemoteProxy());
        server.useGame(() -> game);
        var listening = launcher.startListening();
        threads.execute(() -> {
            try {
                listening.get();
            } catch (InterruptedException | ExecutionException gone) {
                server.isShutDown = false;
            }
            server.exit();
        });
        boolean orderly = server.ended.join();
        threads.shutdownNow();
        return orderly;
    }

    @Override
    public void connect(LanguageClient client) {
        workspace.connect(client);
    }

    @Override
    @SuppressWarnings("deprecation") // Older editors give only a root, and no folders.
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        folders = params.getWorkspaceFolders() != null
                ? FolderService.pathsOf(params.getWorkspaceFolders())
                : Optional.ofNullable(params.getRootUri()).flatMap(Positions::pathOf).stream()
                        .toList();
        clientCanWatch = Optional.ofNullable(params.getCapabilities())
                .map(ClientCapabilities::getWorkspace)
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .filter(watching -> Boolean.TRUE.equals(watching.getDynamicRegistration()))
                .isPresent();
        return CompletableFuture.completedFuture(new InitializeResult(capabilities(), new ServerInfo("Modwright")));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // An editor that declines to watch is served all the same.
    public void initialized(InitializedParams params) {
        workspace.changeFolders(folders, List.of());
        if (clientCanWatch) {
            var files = new DidChangeWatchedFilesRegistrationOptions(
                    List.of(new FileSystemWatcher(Either.forLeft(WATCHED))));
            workspace
                    .client()
                    .registerCapability(new RegistrationParams(
                            List.of(new Registration("files", "workspace/didChangeWatchedFiles", files))));
        }
    }

    private static ServerCapabilities capabilities() {
        ServerCapabilities server = new ServerCapabilities();
        server.setTextDocumentSync(TextDocumentSyncKind.Incremental);
        server.setCompletionProvider(new CompletionOptions(false, List.of("<", ">", "#", "@", "\"", "/")));
        server.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",", " ")));
        server.setHoverProvider(true);
        server.setDefinitionProvider(true);
        server.setReferencesProvider(true);
        server.setRenameProvider(true);
        server.setCodeActionProvider(true);
        server.setDocumentSymbolProvider(true);
        server.setWorkspaceSymbolProvider(true);
        server.setFoldingRangeProvider(true);
        server.setDocumentFormattingProvider(true);
        server.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(Presentation.legend(), true));
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        server.setWorkspace(new WorkspaceServerCapabilities(folders));
        return server;
    }

    /** The server keeps no trace. */
    @Override
    public void setTrace(SetTraceParams params) {}

    @Override
    public CompletableFuture<Object> shutdown() {
        isShutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        workspace.stop();
        ended.complete(isShutDown);
    }

    public CompletableFuture<List<Links>> linksOf(Path file) {
        return workspace.ask(
                () -> workspace.knownModOf(file).map(mod -> Links.of(mod, file)).orElse(List.of()));
    }

    /** Where the mod that a file belongs to defines a full name; or else where the game does. */
    public CompletableFuture<Optional<Location>> definitionOf(Path file, String name) {
        return workspace.ask(() -> workspace
                .knownModOf(file)
                .flatMap(mod -> Links.definitionOf(mod, name).or(() -> mod.definitionInGame(file, name))));
    }

    public CompletableFuture<List<Budget>> budgetsOf(Path file) {
        return workspace.ask(() ->
                workspace.knownModOf(file).map(mod -> mod.budgetsAround(file)).orElse(List.of()));
    }

    public void useGame(Supplier<Game> game) {
        workspace.useGame(game);
    }

    public CompletableFuture<Preview> previewOf(Path file, int offset) {
        return workspace.ask(() -> previews.of(workspace.modOf(file), file, offset, workspace.imageVersion()));
    }

    /** The edits that move an item of a preview, and turn it about the vertical. None if its text has changed since. */
    public CompletableFuture<List<TextEdit>> move(Item item, Vector by, double degrees) {
        Path file = Path.of(item.place().source().name());
        return workspace.ask(() -> workspace
                .knownModOf(file)
                .flatMap(mod -> mod.document(file))
                .map(document -> Previews.editsFor(document, item, by, degrees))
                .orElse(List.of()));
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return texts;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new FolderService(workspace);
    }
}
