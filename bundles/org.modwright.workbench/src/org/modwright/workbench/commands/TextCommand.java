package org.modwright.workbench.commands;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.language.Opener;

/** A command on the text of the active editor. */
abstract class TextCommand extends AbstractHandler {
    abstract void run(ITextEditor editor, IDocument document, int caret);

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        if (HandlerUtil.getActiveEditor(event) instanceof ITextEditor editor
                && editor.getSelectionProvider().getSelection() instanceof ITextSelection selection) {
            run(editor, Opener.documentOf(editor), selection.getOffset());
        }
        return null;
    }

    static void say(ITextEditor editor, String remark) {
        editor.getAdapter(IEditorStatusLine.class).setMessage(false, remark, null);
    }
}
