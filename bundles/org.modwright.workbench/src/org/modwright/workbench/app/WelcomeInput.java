package org.modwright.workbench.app;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Icon;

/** An editor must have an input, even the welcome page. It is not restored at the next start. */
enum WelcomeInput implements IEditorInput {
    INSTANCE;

    @Override
    public boolean exists() {
        return false;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
        return Icon.LEVEL.descriptor();
    }

    @Override
    public String getName() {
        return "Welcome";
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
