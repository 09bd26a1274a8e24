package org.modwright.workbench.wizards;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IProject;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.modwright.core.io.FileNames;
import org.modwright.project.Folders;
import org.modwright.project.Form;
import org.modwright.workbench.Background;
import org.modwright.workbench.build.Projects;

/** Opens any folder as a project, and shows its first source. */
public final class OpenFolder extends AbstractHandler {
    private record Opened(IProject project, Optional<Path> firstSource) {}

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        choose(HandlerUtil.getActiveWorkbenchWindow(event));
        return null;
    }

    public static void choose(IWorkbenchWindow window) {
        DirectoryDialog dialog = new DirectoryDialog(window.getShell());
        dialog.setText("Open Folder");
        dialog.openDialog().ifPresent(folder -> open(window, Path.of(folder)));
    }

    public static void open(IWorkbenchWindow window, Path folder) {
        CompletableFuture<Opened> opening = Background.start(
                "Opening " + folder.getFileName(),
                monitor -> new Opened(Projects.open(folder, monitor), firstSourceIn(folder.toRealPath())));
        Background.deliver(
                opening,
                window.getShell(),
                "Cannot open " + folder,
                opened -> opened.firstSource().ifPresentOrElse(Wizards::show, () -> Wizards.reveal(opened.project())));
    }

    /** A source that is named after the folder is most likely the main one. */
    private static Optional<Path> firstSourceIn(Path folder) {
        String own = lettersOf(String.valueOf(folder.getFileName()));
        return Folders.filesIn(folder, 2, Optional.empty(), (file, failure) -> {}).stream()
                .filter(file -> Form.of(file).equals(Optional.of(Form.MODW)))
                .min(Comparator.comparing(
                        file -> !lettersOf(FileNames.baseName(file)).equals(own)));
    }

    private static String lettersOf(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }
}
