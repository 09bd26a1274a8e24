package org.modwright.workbench.app;

import java.util.List;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.console.IConsoleConstants;
import org.modwright.workbench.Ids;

/** Where the views start out. */
public final class Perspective implements IPerspectiveFactory {
    @Override
    public void createInitialLayout(IPageLayout layout) {
        String editors = layout.getEditorArea();
        layout.createFolder("left", IPageLayout.LEFT, 0.21f, editors).addView(IPageLayout.ID_PROJECT_EXPLORER);

        IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.73f, editors);
        List.of(Ids.PROBLEMS_VIEW, IConsoleConstants.ID_CONSOLE_VIEW, Ids.BUDGET_VIEW)
                .forEach(bottom::addView);
        bottom.addPlaceholder(Ids.REFERENCES_VIEW);
        bottom.addPlaceholder(IPageLayout.ID_PROGRESS_VIEW);
        layout.createFolder("corner", IPageLayout.RIGHT, 0.64f, "bottom").addView(Ids.EXPLANATION_VIEW);

        layout.createPlaceholderFolder("right", IPageLayout.RIGHT, 0.56f, editors)
                .addPlaceholder(Ids.PREVIEW_VIEW);

        IFolderLayout lower = layout.createFolder("lowerLeft", IPageLayout.BOTTOM, 0.45f, "left");
        List.of(IPageLayout.ID_OUTLINE, Ids.LINKS_VIEW).forEach(lower::addView);

        List.of(
                        IPageLayout.ID_PROJECT_EXPLORER,
                        IPageLayout.ID_OUTLINE,
                        Ids.PROBLEMS_VIEW,
                        IConsoleConstants.ID_CONSOLE_VIEW,
                        IPageLayout.ID_PROGRESS_VIEW,
                        Ids.PREVIEW_VIEW,
                        Ids.EXPLANATION_VIEW,
                        Ids.LINKS_VIEW,
                        Ids.BUDGET_VIEW,
                        Ids.REFERENCES_VIEW)
                .forEach(layout::addShowViewShortcut);
        List.of(
                        Ids.LEVEL_WIZARD,
                        Ids.MOD_WIZARD,
                        Ids.MODEL_WIZARD,
                        Ids.EXAMPLE_WIZARD,
                        "org.eclipse.ui.wizards.new.file",
                        "org.eclipse.ui.wizards.new.folder")
                .forEach(layout::addNewWizardShortcut);
    }
}
