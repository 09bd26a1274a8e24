package org.modwright.ide;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;
import org.modwright.bsl.Script;
import org.modwright.core.text.Source;
import org.modwright.ide.bsl.BslCompletion;
import org.modwright.ide.modw.ModelCompletion;
import org.modwright.ide.modw.ModwCompletion;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Language;
import org.modwright.ide.text.Proposal;
import org.modwright.ide.text.Span;
import org.modwright.ide.text.Target;
import org.modwright.ide.xml.XmlCompletion;
import org.modwright.project.Folders;
import org.modwright.project.Form;
import org.modwright.project.LiveMod;

/** The protocol's requests about one document. For a file that is none of ours, each has an empty answer. */
final class TextService implements TextDocumentService {
    private final Workspace workspace;

    private final int mostOfGame;

    /** Completion offers at most so many of the game's names of one template at a time. */
    TextService(Workspace workspace, int mostOfGame) {
        this.mostOfGame = mostOfGame;
        this.workspace = workspace;
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        followedFileOf(params.getTextDocument().getUri())
                .ifPresent(file -> setText(
                        file,
                        Source.ofText(file.toString(), params.getTextDocument().getText()),
                        params.getTextDocument().getVersion()));
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        followedFileOf(params.getTextDocument().getUri())
                .ifPresent(file -> workspace.text(file).ifPresent(open -> {
                    Source source = open.source();
                    for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
                        Span span = change.getRange() == null
                                ? new Span(0, source.text().length())
                                : spanOf(source, change.getRange());
                        source = Source.ofText(
                                source.name(),
                                source.text().substring(0, span.start())
                                        + change.getText()
                                        + source.text().substring(span.end()));
                    }
                    setText(file, source, params.getTextDocument().getVersion());
                }));
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        followedFileOf(params.getTextDocument().getUri()).ifPresent(file -> workspace.setText(file, Optional.empty()));
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        Positions.pathOf(params.getTextDocument().getUri()).ifPresent(workspace::changedOnDisk);
    }

    /** It answers at once, from the latest text and the names of the last check. */
    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        CompletionList list = textFileOf(params.getTextDocument().getUri())
                .flatMap(file -> workspace.text(file).map(open -> complete(file, open.source(), params.getPosition())))
                .orElseGet(CompletionList::new);
        return CompletableFuture.completedFuture(
                list.isIncomplete() ? Either.forRight(list) : Either.forLeft(list.getItems()));
    }

    private CompletionList complete(Path file, Source source, Position position) {
        String text = source.text();
        int offset = Positions.offsetOf(source, position);
        Optional<OpenMod> mod = workspace.knownModOf(file);
        List<Target> targets =
                new ArrayList<>(mod.map(known -> known.targetsFrom(file)).orElse(List.of()));
        Set<String> own = targets.stream().map(Target::name).collect(Collectors.toSet());
        OptionalInt level = mod.map(known -> known.levelOf(file)).orElse(OptionalInt.empty());
        GameTargets game = workspace.gameTargets();
        game.of(level, text.substring(Span.wordAt(text, offset).start(), offset), mostOfGame)
                .filter(target -> !own.contains(target.name()))
                .forEach(targets::add);
        if (Script.isOne(file)) {
            return new CompletionList(
                    game.exceeds(level, mostOfGame),
                    Presentation.itemsOf(
                            source,
                            BslCompletion.complete(
                                    text, offset, mod.flatMap(known -> known.scriptsBeside(file)), targets)));
        }
        mod.ifPresent(known -> targets.addAll(known.functions()));
        List<Proposal> proposals = Form.of(file).orElseThrow() == Form.XML
                ? XmlCompletion.complete(text, offset, targets)
                : Stream.concat(
                                ModelCompletion.complete(file, text, offset).stream(),
                                ModwCompletion.complete(text, offset, targets).stream())
                        .toList();
        return new CompletionList(game.exceeds(level, mostOfGame), Presentation.itemsOf(source, proposals));
    }

    /** It answers at once too. */
    @Override
    public CompletableFuture<SignatureHelp> signatureHelp(SignatureHelpParams params) {
        return CompletableFuture.completedFuture(textFileOf(
                        params.getTextDocument().getUri())
                .filter(Script::isOne)
                .flatMap(file -> workspace
                        .text(file)
                        .flatMap(open -> Signatures.at(
                                open.source().text(),
                                Positions.offsetOf(open.source(), params.getPosition()),
                                BslCompletion.namesOf(
                                        workspace.knownModOf(file).flatMap(mod -> mod.scriptsBeside(file))))))
                .orElseGet(() -> new SignatureHelp(List.of(), null, null)));
    }

    @Override
    public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
        return ask(
                        params.getTextDocument(),
                        (document, language) -> {
                            int offset = Positions.offsetOf(document.source(), params.getPosition());
                            Optional<String> target =
                                    navigation(document, params).map(Navigation::description);
                            return Stream.concat(language.help(offset).stream(), target.stream())
                                    .collect(Collectors.joining("\n\n"));
                        },
                        "")
                .thenApply(text -> text.isEmpty() ? null : new Hover(new MarkupContent(MarkupKind.MARKDOWN, text)));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return navigate(params, Navigation::targets, List.<Location>of()).thenApply(Either::forLeft);
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
        boolean withDeclaration =
                params.getContext() != null && params.getContext().isIncludeDeclaration();
        return navigate(
                params,
                name -> Stream.concat(
                                withDeclaration ? name.definitions().stream() : Stream.empty(),
                                name.references().stream())
                        .toList(),
                List.of());
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
        return navigate(params, name -> name.rename(params.getNewName()), new WorkspaceEdit());
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        return ask(
                params.getTextDocument(),
                (document, language) -> new QuickFixes(
                                document,
                                language,
                                workspace.modOf(document.file()).findingsIn(document.file()),
                                workspace.modOf(document.file()).settings())
                        .at(spanOf(document.source(), params.getRange())).stream()
                                .map(Either::<Command, CodeAction>forRight)
                                .toList(),
                List.of());
    }

    @Override
    @SuppressWarnings("deprecation") // The protocol's signature names the older form of a symbol.
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams params) {
        return ask(
                params.getTextDocument(),
                (document, language) -> language.outline().stream()
                        .map(symbol -> Either.<SymbolInformation, DocumentSymbol>forRight(
                                Presentation.symbolOf(document.source(), symbol)))
                        .toList(),
                List.of());
    }

    @Override
    public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
        return ask(
                params.getTextDocument(),
                (document, language) -> Presentation.foldsOf(document.source(), language.folds()),
                List.of());
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
        return ask(
                params.getTextDocument(),
                (document, language) -> Presentation.tokensOf(document.source(), language.colours()),
                new SemanticTokens(List.of()));
    }

    @Override
    public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
        return ask(
                params.getTextDocument(),
                (document, language) -> {
                    String text = document.source().text();
                    return Positions.editsOf(
                            document.source(),
                            language
                                    .formatted()
                                    .filter(tidy -> !tidy.equals(text))
                                    .map(tidy -> new Edit(new Span(0, text.length()), tidy))
                                    .stream()
                                    .toList());
                },
                List.of());
    }

    private <T> CompletableFuture<T> ask(
            TextDocumentIdentifier text, BiFunction<Document, Language, T> question, T otherwise) {
        return workspace.ask(() -> textFileOf(text.getUri())
                .flatMap(file -> workspace.knownModOf(file).flatMap(mod -> mod.document(file)))
                .flatMap(document -> document.language().map(language -> question.apply(document, language)))
                .orElse(otherwise));
    }

    private <T> CompletableFuture<T> navigate(
            TextDocumentPositionParams params, Function<Navigation, T> question, T otherwise) {
        return ask(
                params.getTextDocument(),
                (document, language) ->
                        navigation(document, params).map(question).orElse(otherwise),
                otherwise);
    }

    private Optional<Navigation> navigation(Document document, TextDocumentPositionParams params) {
        return Navigation.at(
                workspace.modOf(document.file()),
                document,
                Positions.offsetOf(document.source(), params.getPosition()));
    }

    private void setText(Path file, Source source, int version) {
        workspace.setText(file, Optional.of(new Workspace.Open(source, version)));
    }

    private static Span spanOf(Source source, Range range) {
        int start = Positions.offsetOf(source, range.getStart());
        return new Span(start, Math.max(start, Positions.offsetOf(source, range.getEnd())));
    }

    private static Optional<Path> followedFileOf(String uri) {
        return Positions.pathOf(uri).filter(LiveMod::takesEditsOf);
    }

    private static Optional<Path> textFileOf(String uri) {
        return Positions.pathOf(uri).filter(Folders::isText);
    }
}
