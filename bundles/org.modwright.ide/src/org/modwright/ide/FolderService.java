package org.modwright.ide;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.modwright.ide.text.Span;
import org.modwright.ide.text.Symbol;
import org.modwright.ide.text.Target;

/** The protocol's requests about the editor's folders. */
record FolderService(Workspace workspace) implements WorkspaceService {
    static List<Path> pathsOf(List<WorkspaceFolder> folders) {
        return folders.stream()
                .flatMap(folder -> Positions.pathOf(folder.getUri()).stream())
                .toList();
    }

    /** The server has no settings of its own; a project's are in its folder. */
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {}

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        params.getChanges().forEach(change -> Positions.pathOf(change.getUri()).ifPresent(workspace::changedOnDisk));
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
        workspace.changeFolders(
                pathsOf(params.getEvent().getAdded()), pathsOf(params.getEvent().getRemoved()));
    }

    @Override
    @SuppressWarnings("deprecation") // The protocol's signature names the older form of a symbol.
    public CompletableFuture<Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>> symbol(
            WorkspaceSymbolParams params) {
        String query = params.getQuery().toLowerCase(Locale.ROOT);
        return workspace.ask(() -> {
            List<WorkspaceSymbol> symbols = new ArrayList<>();
            workspace.mods().stream()
                    .flatMap(mod -> mod.documents().stream())
                    .forEach(document -> document.targets().stream()
                            .filter(target ->
                                    target.name().toLowerCase(Locale.ROOT).contains(query))
                            .forEach(target -> symbols.add(symbolOf(document, target))));
            workspace.mods().stream()
                    .flatMap(mod -> mod.documents().stream())
                    .filter(Document::isScript)
                    .forEach(script -> script.language().orElseThrow().outline().stream()
                            .filter(symbol ->
                                    symbol.name().toLowerCase(Locale.ROOT).contains(query))
                            .forEach(symbol -> symbols.add(symbolOf(script, symbol))));
            return Either.forRight(symbols);
        });
    }

    private static WorkspaceSymbol symbolOf(Document document, Target target) {
        return new WorkspaceSymbol(
                target.name(), SymbolKind.Object, Either.forLeft(document.locationOf(target.name(), true)));
    }

    private static WorkspaceSymbol symbolOf(Document script, Symbol symbol) {
        Span start = new Span(symbol.whole().start(), symbol.whole().start());
        return new WorkspaceSymbol(
                symbol.name(), SymbolKind.Object, Either.forLeft(Navigation.locationOf(script, start)));
    }
}
