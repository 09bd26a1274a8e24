package org.modwright.workbench.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.model.WorkbenchLabelProvider;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.project.Form;
import org.modwright.project.game.Game;
import org.modwright.workbench.Background;
import org.modwright.workbench.Failures;
import org.modwright.workbench.language.Opener;

/** Writes assets of the game into a project as sources, replacing nothing. */
final class CopyToMod {
    private static final String FAILURE = "Cannot copy into the mod";

    private CopyToMod() {}

    static void run(IWorkbenchPage page, Game game, List<Game.Entry> entries) {
        Shell shell = page.getWorkbenchWindow().getShell();
        chooseProject(shell)
                .ifPresent(project -> Background.deliver(
                        Background.start(
                                "Copying into " + project.getName(), monitor -> copy(game, entries, project, monitor)),
                        shell,
                        FAILURE,
                        first -> Opener.open(first)));
    }

    private static Path copy(Game game, List<Game.Entry> entries, IProject project, IProgressMonitor monitor)
            throws IOException, CoreException {
        SubMonitor progress = SubMonitor.convert(monitor, entries.size());
        Map<Path, byte[]> sources = new LinkedHashMap<>();
        for (Game.Entry entry : entries) {
            progress.split(1);
            Path source = project.getLocation().toPath().resolve(FileNames.escape(entry.name()) + "." + Form.MODW);
            if (Files.exists(source, LinkOption.NOFOLLOW_LINKS)) {
                throw new IOException(project.getName() + " has " + source.getFileName() + " already");
            }
            sources.putIfAbsent(source, game.read(entry).encode(Form.MODW));
        }
        SafeFiles.writeAll(sources);
        project.refreshLocal(IResource.DEPTH_ONE, null);
        return sources.keySet().iterator().next();
    }

    private static Optional<IProject> chooseProject(Shell shell) {
        List<IProject> open = Arrays.stream(
                        ResourcesPlugin.getWorkspace().getRoot().getProjects())
                .filter(IProject::isOpen)
                .toList();
        if (open.isEmpty()) {
            Failures.show(
                    FAILURE, "There is no project yet. Make a folder for your mod, and choose File > Open Folder.");
        }
        if (open.size() < 2) {
            return open.stream().findFirst();
        }
        ElementListSelectionDialog dialog = new ElementListSelectionDialog(shell, new WorkbenchLabelProvider());
        dialog.setTitle("Copy into My Mod");
        dialog.setMessage("Into which project?");
        dialog.setElements(open.toArray());
        return dialog.open() == Window.OK ? Optional.of((IProject) dialog.getFirstResult()) : Optional.empty();
    }
}
