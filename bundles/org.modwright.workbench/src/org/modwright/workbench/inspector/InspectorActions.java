package org.modwright.workbench.inspector;

import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.part.EditorActionBarContributor;

/** All inspectors share one set of action bars, so Undo and Redo must be handed to the one that is active. */
public final class InspectorActions extends EditorActionBarContributor {
    @Override
    public void setActiveEditor(IEditorPart editor) {
        if (editor instanceof Inspector inspector) {
            inspector.takeActionBars();
        }
    }
}
