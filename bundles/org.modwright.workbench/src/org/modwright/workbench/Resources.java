package org.modwright.workbench;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.ide.IDE;
import org.jspecify.annotations.Nullable;

/** Between the workspace's resources and the disk's paths. */
public final class Resources {
    private Resources() {}

    public static Optional<Path> pathOf(IResource resource) {
        return Optional.ofNullable(resource.getLocation()).map(IPath::toPath);
    }

    /** Nothing for a file that lies in no project. It need not exist. */
    public static Optional<IFile> fileAt(Path path) {
        return Optional.ofNullable(ResourcesPlugin.getWorkspace().getRoot().getFileForLocation(IPath.fromPath(path)));
    }

    public static Path pathOf(String uri) {
        return Path.of(URI.create(uri));
    }

    public static String uriOf(Path path) {
        return path.toUri().toString();
    }

    public static Optional<Path> pathOf(@Nullable IEditorInput input) {
        if (input instanceof IFileEditorInput file) {
            return pathOf(file.getFile());
        }
        return input instanceof IURIEditorInput outside
                ? Optional.ofNullable(outside.getURI())
                        .filter(uri -> "file".equals(uri.getScheme()))
                        .map(Path::of)
                : Optional.empty();
    }

    /** The file of the active editor. */
    public static Optional<Path> activeFileIn(IWorkbenchPage page) {
        return Optional.ofNullable(page.getActiveEditor()).flatMap(editor -> pathOf(editor.getEditorInput()));
    }

    /** As the Project Explorer shows it. */
    public static String labelOf(Path path) {
        return fileAt(path)
                .map(file -> file.getFullPath().makeRelative().toString())
                .orElse(path.toString());
    }

    /** The files and folders that are selected in the active view; or else the file of the active editor. */
    public static List<Path> chosenIn(IWorkbenchWindow window) {
        IWorkbenchPage page = window.getActivePage();
        List<Path> selected = page.getSelection() instanceof IStructuredSelection rows
                        && !(page.getActivePart() instanceof IEditorPart)
                ? IDE.computeSelectedResources(rows).stream()
                        .flatMap(resource -> pathOf(resource).stream())
                        .toList()
                : List.of();
        return selected.isEmpty() ? activeFileIn(page).stream().toList() : selected;
    }
}
