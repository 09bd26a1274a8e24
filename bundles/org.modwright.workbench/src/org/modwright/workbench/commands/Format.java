package org.modwright.workbench.commands;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jface.text.IDocument;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.modwright.workbench.Background;
import org.modwright.workbench.language.Edits;
import org.modwright.workbench.language.Ranges;
import org.modwright.workbench.language.Server;

/** Lays the text out as {@code modwright fmt} does. */
public final class Format extends TextCommand {
    @Override
    void run(ITextEditor editor, IDocument document, int caret) {
        long stamp = Ranges.stampOf(document);
        CompletableFuture<List<? extends TextEdit>> answer = Server.get()
                .ask(
                        document,
                        (texts, text) ->
                                texts.formatting(new DocumentFormattingParams(text, new FormattingOptions(2, true))),
                        List.of());
        Background.deliver(answer, editor.getAdapter(Control.class), "Cannot format", edits -> {
            if (edits.isEmpty()) {
                say(editor, "Nothing to change: the text is tidy, or has a syntax error");
            } else if (stamp == Ranges.stampOf(document)
                    && ((ITextEditorExtension2) editor).validateEditorInputState()) {
                var place = Ranges.positionOf(document, caret);
                Edits.apply(document, Edits.of(document, edits));
                editor.selectAndReveal(Ranges.offsetOf(document, place), 0);
            }
        });
    }
}
