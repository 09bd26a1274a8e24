package org.modwright.workbench.wizards;

import java.nio.file.Path;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Opener;
import org.modwright.workbench.preview.PreviewView;

/** Opens a wizard, and shows what it has made. */
public final class Wizards {
    private static final int WIDTH = 620;

    private Wizards() {}

    public static void open(IWorkbenchWindow window, IWorkbenchWizard wizard) {
        wizard.init(
                window.getWorkbench(),
                window.getSelectionService().getSelection() instanceof IStructuredSelection rows
                        ? rows
                        : StructuredSelection.EMPTY);
        WizardDialog dialog = new WizardDialog(window.getShell(), wizard);
        dialog.setMinimumPageSize(WIDTH, 0);
        dialog.open();
    }

    static void show(Path file) {
        Resources.fileAt(file).ifPresent(Wizards::reveal);
        Opener.open(file);
        PreviewView.showIn(PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage());
    }

    public static void reveal(IResource resource) {
        BasicNewResourceWizard.selectAndReveal(
                resource, PlatformUI.getWorkbench().getActiveWorkbenchWindow());
    }
}
