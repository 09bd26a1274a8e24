package org.modwright.workbench.language;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.RewriteSessionEditProcessor;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.UndoEdit;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;

/** Carries the server's edits out. */
public final class Edits {
    private Edits() {}

    /** The text that an edit leaves as it is at either end is not touched, so that the caret and markers stay. */
    public static MultiTextEdit of(IDocument document, List<? extends TextEdit> edits) {
        MultiTextEdit all = new MultiTextEdit();
        for (TextEdit edit : edits) {
            IRegion region = Ranges.regionOf(document, edit.getRange());
            String before = Ranges.textOf(document, region);
            String after = edit.getNewText();
            int most = Math.min(before.length(), after.length());
            int head = 0;
            while (head < most && isKept(before.charAt(head), after.charAt(head))) {
                head++;
            }
            int tail = 0;
            while (head + tail < most
                    && isKept(before.charAt(before.length() - 1 - tail), after.charAt(after.length() - 1 - tail))) {
                tail++;
            }
            all.addChild(new ReplaceEdit(
                    region.getOffset() + head,
                    before.length() - head - tail,
                    after.substring(head, after.length() - tail)));
        }
        return all;
    }

    /** As one step to undo. Gives the edit that reverses it. */
    public static UndoEdit apply(IDocument document, org.eclipse.text.edits.TextEdit edit) {
        Optional<IDocumentUndoManager> undo =
                Optional.ofNullable(DocumentUndoManagerRegistry.getDocumentUndoManager(document));
        undo.ifPresent(IDocumentUndoManager::beginCompoundChange);
        try {
            return new RewriteSessionEditProcessor(document, edit, org.eclipse.text.edits.TextEdit.CREATE_UNDO)
                    .performEdits();
        } catch (BadLocationException stale) {
            throw new IllegalStateException("the edit is for another text", stale);
        } finally {
            undo.ifPresent(IDocumentUndoManager::endCompoundChange);
        }
    }

    /** An editor cannot take an edit that starts or ends inside a CR LF. */
    private static boolean isKept(char before, char after) {
        return before == after && before != '\r' && before != '\n';
    }
}
