package org.modwright.workbench.ship;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.ui.IWorkbenchWindow;
import org.modwright.core.io.ProjectFolder;
import org.modwright.project.LiveMod;
import org.modwright.workbench.Failures;
import org.modwright.workbench.Resources;

/** The mod that a command is meant for. */
final class ChosenMod {
    private ChosenMod() {}

    /** That of the selection or the active editor, or else the only one, once its files are saved. If there is none, it says so. */
    static Optional<Path> savedIn(IWorkbenchWindow window, String failureTitle) {
        List<Path> projects = Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                .flatMap(project -> Resources.pathOf(project).stream())
                .toList();
        Optional<Path> mod = Stream.concat(
                        Resources.chosenIn(window).stream(), projects.size() == 1 ? projects.stream() : Stream.empty())
                .flatMap(path -> projects.stream()
                        .filter(path::startsWith)
                        .map(project -> LiveMod.projectOf(path.resolve(ProjectFolder.SETTINGS))
                                .orElse(project)))
                .findFirst();
        if (mod.isEmpty()) {
            Failures.show(failureTitle, "Select a mod in the Project Explorer, or open one of its files.");
        }
        return mod.filter(found -> window.getWorkbench().saveAllEditors(false));
    }
}
