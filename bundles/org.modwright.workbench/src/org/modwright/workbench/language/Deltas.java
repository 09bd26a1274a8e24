package org.modwright.workbench.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;
import org.modwright.project.Folders;
import org.modwright.workbench.Resources;

/** Reads what has happened in the workspace. */
public final class Deltas {
    private static final int NEW_CONTENT = IResourceDelta.CONTENT | IResourceDelta.REPLACED | IResourceDelta.TYPE;

    private Deltas() {}

    /** The files that were made, changed or removed, but not hidden ones or outputs. */
    public static List<Path> changedIn(IResourceDelta delta) {
        List<Path> changed = new ArrayList<>();
        collect(delta, changed);
        return changed;
    }

    public static boolean changesContent(IResourceDelta delta) {
        return delta.getKind() != IResourceDelta.CHANGED || (delta.getFlags() & NEW_CONTENT) != 0;
    }

    private static void collect(IResourceDelta delta, List<Path> changed) {
        IResource resource = delta.getResource();
        if (resource instanceof IProject project && !project.isOpen()) {
            return;
        }
        if (resource instanceof IFile && changesContent(delta)) {
            Resources.pathOf(resource.getProject())
                    .ifPresent(root -> Resources.pathOf(resource)
                            .filter(file -> !Folders.passesOver(root, file))
                            .ifPresent(changed::add));
        }
        for (IResourceDelta child : delta.getAffectedChildren()) {
            collect(child, changed);
        }
    }
}
