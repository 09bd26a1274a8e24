package org.modwright.workbench.language;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.modwright.ide.ModwrightServer;
import org.modwright.workbench.Resources;

/** Tells the server which projects are open, and which of their files have changed on disk. */
final class DiskChanges implements IResourceChangeListener {
    private final Consumer<Consumer<ModwrightServer>> server;
    private final Runnable afterTelling;
    private Set<Path> folders = Set.of();

    /** @param afterTelling runs once the server knows of a change, which need not change any finding */
    DiskChanges(Consumer<Consumer<ModwrightServer>> server, Runnable afterTelling) {
        this.afterTelling = afterTelling;
        this.server = server;
    }

    void start() {
        ResourcesPlugin.getWorkspace().addResourceChangeListener(this, IResourceChangeEvent.POST_CHANGE);
        server.accept(this::sendFolders);
    }

    void stop() {
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(this);
    }

    @Override
    public void resourceChanged(IResourceChangeEvent event) {
        List<FileEvent> changes = Deltas.changedIn(event.getDelta()).stream()
                .map(path -> new FileEvent(Resources.uriOf(path), FileChangeType.Changed))
                .toList();
        server.accept(told -> {
            sendFolders(told);
            told.getWorkspaceService().didChangeWatchedFiles(new DidChangeWatchedFilesParams(changes));
            if (!changes.isEmpty()) {
                afterTelling.run();
            }
        });
    }

    private void sendFolders(ModwrightServer told) {
        Set<Path> open = Arrays.stream(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                .filter(IProject::isOpen)
                .flatMap(project -> Resources.pathOf(project).stream())
                .collect(Collectors.toSet());
        if (!open.equals(folders)) {
            told.getWorkspaceService()
                    .didChangeWorkspaceFolders(new DidChangeWorkspaceFoldersParams(
                            new WorkspaceFoldersChangeEvent(foldersOf(open), foldersOf(folders))));
            folders = open;
        }
    }

    private static List<WorkspaceFolder> foldersOf(Set<Path> paths) {
        return paths.stream()
                .map(path -> new WorkspaceFolder(Resources.uriOf(path), String.valueOf(path.getFileName())))
                .toList();
    }
}
