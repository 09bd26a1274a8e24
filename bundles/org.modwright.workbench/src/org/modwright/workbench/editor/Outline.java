package org.modwright.workbench.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Icon;
import org.modwright.workbench.StyledLabels;
import org.modwright.workbench.TreeContent;
import org.modwright.workbench.language.Opener;
import org.modwright.workbench.language.Ranges;
import org.modwright.workbench.language.Server;

/** The declarations of a text, as a tree that leads to them. */
final class Outline extends ContentOutlinePage {
    private static final int PAUSE_MILLIS = 400;

    /** More would hold the UI thread for too long at each refresh. */
    private static final int ROWS_AT_A_TIME = 200;

    /** Is equal to the entry in its place after an edit, so that what was expanded stays so. */
    private record Entry(String path, DocumentSymbol symbol) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Entry entry && entry.path.equals(path);
        }

        @Override
        public int hashCode() {
            return path.hashCode();
        }

        List<Entry> children() {
            return entriesOf(path, symbol.getChildren());
        }
    }

    private final ITextEditor editor;
    private final List<Entry> roots = new ArrayList<>();
    private Optional<LiveQuery<List<Entry>>> query = Optional.empty();
    private boolean isRefreshing;

    Outline(ITextEditor editor) {
        this.editor = editor;
    }

    @Override
    public void createControl(Composite parent) {
        super.createControl(parent);
        TreeViewer tree = getTreeViewer();
        tree.setUseHashlookup(true);
        tree.setDisplayIncrementally(ROWS_AT_A_TIME);
        tree.setContentProvider(new TreeContent<>(Entry.class, Entry::children));
        tree.setLabelProvider(StyledLabels.of(
                Entry.class,
                entry -> entry.symbol().getName(),
                entry -> entry.symbol().getDetail(),
                entry -> entry.symbol().getChildren().isEmpty() ? Icon.FIELD : Icon.STRUCT));
        tree.setInput(roots);
        query = Optional.of(new LiveQuery<>(
                        editor.getAdapter(ITextViewer.class),
                        PAUSE_MILLIS,
                        Outline::entriesOf,
                        (document, entries) -> show(entries))
                .start());
    }

    @Override
    public void selectionChanged(SelectionChangedEvent event) {
        super.selectionChanged(event);
        if (!isRefreshing && event.getStructuredSelection().getFirstElement() instanceof Entry entry) {
            editor.selectAndReveal(
                    Ranges.offsetOf(
                            Opener.documentOf(editor),
                            entry.symbol().getSelectionRange().getStart()),
                    0);
        }
    }

    @Override
    public void dispose() {
        query.ifPresent(LiveQuery::stop);
        super.dispose();
    }

    private void show(List<Entry> entries) {
        boolean isFirst = roots.isEmpty();
        roots.clear();
        roots.addAll(entries);
        isRefreshing = true;
        getTreeViewer().refresh();
        if (isFirst && !roots.isEmpty()) {
            getTreeViewer().expandToLevel(roots.get(0), 1);
        }
        isRefreshing = false;
    }

    private static CompletableFuture<List<Entry>> entriesOf(IDocument document) {
        return Server.get()
                .ask(
                        document,
                        (texts, text) -> texts.documentSymbol(new DocumentSymbolParams(text))
                                .thenApply(symbols -> entriesOf(
                                        "",
                                        symbols.stream().map(Either::getRight).toList())),
                        List.of());
    }

    private static List<Entry> entriesOf(String parent, List<DocumentSymbol> symbols) {
        return IntStream.range(0, symbols.size())
                .mapToObj(i -> new Entry(parent + "/" + i, symbols.get(i)))
                .toList();
    }
}
