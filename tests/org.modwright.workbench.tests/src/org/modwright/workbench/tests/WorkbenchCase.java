package org.modwright.workbench.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.project.Form;
import org.modwright.project.Inspection;
import org.modwright.workbench.Ids;
import org.modwright.workbench.build.Projects;

/** Gives each test an empty workspace, and fails it if the workbench logs an error. */
abstract class WorkbenchCase {
    static final String LEVEL = """
            level dock {
              environment AKEVdock
              object lid {
                script 5
                geometry crate
              }
              corpses {}
            }
            """;
    static final String PROPS = """
            mesh crate {
              texture TXMPwood
              vertex (0, 0, 0) vertex (4, 0, 0) vertex (0, 0, -4)
              triangle 0 1 2
            }

            animation swing {
              key 0 at (0, 0, 0)
              key 59 at (0, 9, 0)
            }
            """;

    @TempDir
    Path temporary;

    Path mod;

    private final List<IStatus> logged = new CopyOnWriteArrayList<>();
    private final ILogListener logListener = (status, bundle) -> logged.add(status);

    @BeforeEach
    void listenToTheLog() throws IOException {
        mod = temporary.toRealPath().resolve("my mod");
        Platform.addLogListener(logListener);
        Ui.run(() -> Ui.page().getWorkbenchWindow().getShell().forceActive());
    }

    @AfterEach
    void emptyTheWorkspace() throws CoreException, InterruptedException {
        Ui.run(() -> {
            Ui.visible(Shell.class)
                    .filter(shell -> shell.getParent() != null)
                    .toList()
                    .forEach(Shell::dispose);
            Ui.page().closeAllEditors(false);
            // A test may have brought another view of its stack to the front.
            Ui.page().showView(Ids.PROBLEMS_VIEW);
        });
        awaitBuild();
        for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
            project.delete(true, true, null);
        }
        Platform.removeLogListener(logListener);
        assertThat(logged)
                .filteredOn(status -> status.matches(IStatus.ERROR | IStatus.WARNING))
                .isEmpty();
    }

    /** Opens the mod's folder as a project. The arguments are names of files, each followed by its text. */
    void openMod(String... files) throws IOException, CoreException, InterruptedException {
        for (int i = 0; i < files.length; i += 2) {
            Files.createDirectories(mod.resolve(files[i]).getParent());
            Files.writeString(mod.resolve(files[i]), files[i + 1]);
        }
        Projects.open(mod, new NullProgressMonitor());
        awaitBuild();
    }

    void openDock() throws IOException, CoreException, InterruptedException {
        openMod("dock.modw", LEVEL, "props.modw", PROPS);
    }

    static void awaitBuild() throws InterruptedException {
        Job.getJobManager().wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD);
        Job.getJobManager().join(ResourcesPlugin.FAMILY_AUTO_BUILD, null);
    }

    static void awaitProblems(String... rules) {
        Ui.await(
                "the problems " + List.of(rules),
                () -> Arrays.stream(ResourcesPlugin.getWorkspace()
                                .getRoot()
                                .findMarkers(Ids.PROBLEM, false, IResource.DEPTH_INFINITE))
                        .map(marker -> marker.getAttribute("rule", ""))
                        .sorted()
                        .toList()
                        .equals(List.of(rules)));
    }

    /** What a binary holds, as text. */
    static String contentOf(Path binary, Form form) throws IOException {
        return new String(
                Inspection.of(binary, Files.readAllBytes(binary))
                        .asset()
                        .orElseThrow()
                        .encode(form),
                UTF_8);
    }
}
