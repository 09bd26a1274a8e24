package org.modwright.workbench.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.modwright.core.text.Wording;

/** Starts the workbench. The system property {@code modwright.open} names a folder to open as a project. */
public final class Application implements IApplication {
    private static final Integer EXIT_FAILED = 2;

    @Override
    public Object start(IApplicationContext context) {
        Display display;
        try {
            Display.setAppName("Modwright");
            display = PlatformUI.createDisplay();
        } catch (SWTError | LinkageError noWindows) {
            return refuse("cannot open a window; on Linux the workbench needs a display and GTK 3 (libgtk-3-0)");
        }
        try {
            Optional<String> obstacle = claimWorkspace();
            if (obstacle.isPresent()) {
                // Started from a desktop, there is no terminal to read.
                if (!Boolean.getBoolean("modwright.terminal")) {
                    MessageDialog.openError(null, "Modwright", Wording.capitalized(obstacle.get()) + ".");
                }
                return refuse(obstacle.get());
            }
            closeWithParent(display);
            Shell splash = Splash.open(display);
            Optional<Path> folder =
                    Optional.ofNullable(System.getProperty("modwright.open")).map(Path::of);
            return PlatformUI.createAndRunWorkbench(display, new Advisor(folder, splash::dispose))
                            == PlatformUI.RETURN_RESTART
                    ? EXIT_RESTART
                    : EXIT_OK;
        } finally {
            display.dispose();
        }
    }

    @Override
    public void stop() {
        if (PlatformUI.isWorkbenchRunning()) {
            PlatformUI.getWorkbench().getDisplay().syncExec(PlatformUI.getWorkbench()::close);
        }
    }

    /** The command that started it passes on any signal but a hard kill. After that, unsaved work is still asked about. */
    @SuppressWarnings("FutureReturnValueIgnored") // It fails only if the workbench has closed already.
    private static void closeWithParent(Display display) {
        Optional.ofNullable(Long.getLong("modwright.parent"))
                .flatMap(ProcessHandle::of)
                .ifPresent(parent -> parent.onExit().thenRun(() -> display.asyncExec(() -> closeOnceStarted(display))));
    }

    private static void closeOnceStarted(Display display) {
        if (PlatformUI.isWorkbenchRunning() && !PlatformUI.getWorkbench().isStarting()) {
            PlatformUI.getWorkbench().close();
        } else {
            display.timerExec(500, () -> closeOnceStarted(display));
        }
    }

    /** Two workbenches on one workspace would spoil it. */
    private static Optional<String> claimWorkspace() {
        Location workspace = Platform.getInstanceLocation();
        String folder = workspace.getURL().getPath();
        try {
            return workspace.lock()
                    ? Optional.empty()
                    : Optional.of("the workbench is open already, on the workspace " + folder
                            + "; use File > Open Folder there");
        } catch (IOException failure) {
            return Optional.of("cannot write to the workspace " + folder + "; name another with --workspace");
        }
    }

    private static Integer refuse(String reason) {
        System.err.println("modwright: " + reason);
        // An empty text keeps the launcher from adding a report of its own.
        System.setProperty(IApplicationContext.EXIT_DATA_PROPERTY, "");
        return EXIT_FAILED;
    }
}
