package org.modwright.workbench.app;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.ide.IDE;
import org.modwright.workbench.Background;
import org.modwright.workbench.Ids;
import org.modwright.workbench.language.Server;
import org.modwright.workbench.pages.Page;
import org.modwright.workbench.wizards.OpenFolder;

/** What happens when the workbench starts and ends. */
final class Advisor extends WorkbenchAdvisor {
    private final Optional<Path> folder;
    private final Runnable whenShown;

    Advisor(Optional<Path> folder, Runnable whenShown) {
        this.folder = folder;
        this.whenShown = whenShown;
    }

    @Override
    public void initialize(IWorkbenchConfigurer configurer) {
        configurer.setSaveAndRestore(true);
        IDE.registerAdapters();
        IdeImages.declareIn(configurer);
    }

    @Override
    public String getInitialWindowPerspectiveId() {
        return Ids.PERSPECTIVE;
    }

    @Override
    public IAdaptable getDefaultPageInput() {
        return ResourcesPlugin.getWorkspace().getRoot();
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        return new WindowAdvisor(configurer);
    }

    @Override
    public void postStartup() {
        whenShown.run();
        IWorkbenchWindow window = PlatformUI.getWorkbench().getWorkbenchWindows()[0];
        if (folder.isPresent()) {
            Background.onUi(() -> OpenFolder.open(window, folder.get()));
        } else if (window.getActivePage().getEditorReferences().length == 0) {
            Page.WELCOME.openIn(window.getActivePage());
        }
        Server.get();
        Refresh.wheneverActivated(window.getShell());
    }

    @Override
    public void postShutdown() {
        Server.stop();
        Job.getJobManager().cancel(ResourcesPlugin.FAMILY_AUTO_BUILD);
        try {
            ResourcesPlugin.getWorkspace().save(true, null);
        } catch (CoreException failure) {
            ILog.of(Advisor.class).log(failure.getStatus());
        }
    }
}
