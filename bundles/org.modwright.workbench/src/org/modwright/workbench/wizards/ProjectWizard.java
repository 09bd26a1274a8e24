package org.modwright.workbench.wizards;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.modwright.workbench.Background;
import org.modwright.workbench.build.Projects;

/** A wizard that puts files into a folder, opens that as a project, and shows the first of them. */
abstract class ProjectWizard extends Wizard implements INewWizard {
    ProjectWizard(String title) {
        setWindowTitle(title);
        setNeedsProgressMonitor(true);
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {}

    /** The work gives the file to show. */
    boolean create(Path folder, Background.Work<Path> work) {
        Optional<Path> first = Background.showing(getContainer(), "Cannot create the files", monitor -> {
            Path made = work.run(monitor).toRealPath();
            Projects.open(folder, new NullProgressMonitor());
            return made;
        });
        first.ifPresent(Wizards::show);
        return first.isPresent();
    }
}
