package org.modwright.workbench.pages;

import java.util.Locale;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.jspecify.annotations.Nullable;
import org.modwright.core.text.Wording;
import org.modwright.workbench.Failures;
import org.modwright.workbench.Icon;
import org.modwright.workbench.Ids;

/** An editor must have an input, even one that shows no file. Such a page is not restored at the next start. */
public enum Page implements IEditorInput {
    WELCOME,
    SCHEMA,
    GAME;

    public void openIn(IWorkbenchPage page) {
        try {
            page.openEditor(this, Ids.BUNDLE + "." + name().toLowerCase(Locale.ROOT));
        } catch (PartInitException failure) {
            Failures.show("Cannot open the page", failure);
        }
    }

    @Override
    public boolean exists() {
        return false;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return Icon.LIST.descriptor();
    }

    @Override
    public String getName() {
        return Wording.capitalized(name().toLowerCase(Locale.ROOT));
    }

    @Override
    public String getToolTipText() {
        return getName();
    }

    @Override
    public @Nullable IPersistableElement getPersistable() {
        return null;
    }

    @Override
    public <T> @Nullable T getAdapter(Class<T> type) {
        return null;
    }
}
