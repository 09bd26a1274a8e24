package org.modwright.workbench.editor;

import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.jspecify.annotations.Nullable;
import org.modwright.project.Folders;
import org.modwright.workbench.Resources;

/** Gives the Outline view its page for an editor of .modw, a script or XML. */
public final class OutlineAdapter implements IAdapterFactory {
    @Override
    public <T> @Nullable T getAdapter(Object adaptable, Class<T> type) {
        return adaptable instanceof ITextEditor editor
                        && Resources.pathOf(editor.getEditorInput())
                                .filter(Folders::isText)
                                .isPresent()
                ? type.cast(new Outline(editor))
                : null;
    }

    @Override
    public Class<?>[] getAdapterList() {
        return new Class<?>[] {IContentOutlinePage.class};
    }
}
