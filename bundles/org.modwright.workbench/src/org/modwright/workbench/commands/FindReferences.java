package org.modwright.workbench.commands;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jface.text.IDocument;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.texteditor.ITextEditor;
import org.modwright.workbench.Failures;
import org.modwright.workbench.Ids;
import org.modwright.workbench.language.Ranges;
import org.modwright.workbench.language.Server;
import org.modwright.workbench.views.ReferencesView;

/** Lists the uses of the name at the caret. */
public final class FindReferences extends TextCommand {
    @Override
    void run(ITextEditor editor, IDocument document, int caret) {
        String name = Ranges.textOf(document, Ranges.wordAt(document, caret));
        CompletableFuture<List<? extends Location>> answer = Server.get()
                .ask(
                        document,
                        (texts, text) -> texts.references(new ReferenceParams(
                                text, Ranges.positionOf(document, caret), new ReferenceContext(false))),
                        List.of());
        try {
            ((ReferencesView) editor.getSite().getPage().showView(Ids.REFERENCES_VIEW)).show(name, answer);
        } catch (PartInitException failure) {
            Failures.show("Cannot show the references", failure);
        }
    }
}
