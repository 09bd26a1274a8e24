package org.modwright.workbench.wizards;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Resources;

/** Turns binaries or XML into sources of a project, new or not. The originals are only read. */
public final class ImportWizard extends ProjectWizard implements IImportWizard {
    private static final int MOST_COMPLAINTS = 12;

    private final ImportPage page = new ImportPage();

    public ImportWizard() {
        super("Import Files");
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        List<IResource> resources = IDE.computeSelectedResources(selection);
        resources.stream()
                .findFirst()
                .flatMap(first -> Resources.pathOf(first.getProject()))
                .ifPresent(page::propose);
    }

    @Override
    public void addPages() {
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        Path folder = page.folder();
        Import work = new Import(page.files(), page.form(), folder);
        boolean isDone = create(
                folder,
                monitor -> work.run(monitor).stream()
                        .findFirst()
                        .orElseThrow(() -> new IOException("nothing could be imported.\n\n" + complaintsOf(work))));
        if (isDone && !work.complaints().isEmpty()) {
            MessageDialog.openWarning(getShell(), "Some Files Were Not Imported", complaintsOf(work));
        }
        return isDone;
    }

    private static String complaintsOf(Import work) {
        int unlisted = work.complaints().size() - MOST_COMPLAINTS;
        return work.complaints().stream().limit(MOST_COMPLAINTS).collect(Collectors.joining("\n"))
                + (unlisted > 0 ? "\nand " + unlisted + " more" : "");
    }

    /** File > Import Files. */
    public static final class Open extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            Wizards.open(HandlerUtil.getActiveWorkbenchWindow(event), new ImportWizard());
            return null;
        }
    }
}
