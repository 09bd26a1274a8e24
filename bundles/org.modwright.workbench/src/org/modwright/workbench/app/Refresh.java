package org.modwright.workbench.app;

import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.modwright.workbench.game.InstalledGame;

/** Notices what other programs have done to the projects' files and the game's, each time the user comes back to the window. */
final class Refresh {
    private static final int DELAY_MILLIS = 200;

    private Refresh() {}

    static void wheneverActivated(Shell window) {
        Job job = Job.createSystem("Looking for changed files", (ICoreRunnable)
                monitor -> ResourcesPlugin.getWorkspace().getRoot().refreshLocal(IResource.DEPTH_INFINITE, monitor));
        Job game =
                Job.createSystem("Looking for changes to the game", (ICoreRunnable) monitor -> InstalledGame.refresh());
        window.addListener(SWT.Activate, event -> {
            job.schedule(DELAY_MILLIS);
            game.schedule(DELAY_MILLIS);
        });
        job.schedule();
    }
}
