package org.modwright.workbench.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.modwright.workbench.Ids;
import org.modwright.workbench.Resources;

/** Makes a folder a project, where it lies. */
public final class Projects {
    private Projects() {}

    /** Where new projects go, unless the user chooses. */
    public static Path home() {
        return ResourcesPlugin.getWorkspace().getRoot().getLocation().toPath();
    }

    /** A folder that is in a project already is only refreshed. */
    public static IProject open(Path folder, IProgressMonitor monitor) throws IOException, CoreException {
        Path real = folder.toRealPath();
        if (!Files.isDirectory(real)) {
            throw new IOException(folder + " is not a folder");
        }
        if (home().startsWith(real)) {
            throw new IOException(folder + " holds the workbench's own workspace; open the folder of one mod");
        }
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        IProject project = Arrays.stream(workspace.getRoot().getProjects())
                .filter(known ->
                        Resources.pathOf(known).filter(real::startsWith).isPresent())
                .findFirst()
                .orElseGet(() -> unusedProjectFor(real));
        workspace.run(
                progress -> {
                    if (!project.exists()) {
                        IProjectDescription description = workspace.newProjectDescription(project.getName());
                        description.setLocation(
                                real.equals(home().resolve(project.getName())) ? null : IPath.fromPath(real));
                        project.create(description, null);
                    }
                    project.open(null);
                    project.refreshLocal(IResource.DEPTH_INFINITE, progress);
                    addNature(project);
                },
                monitor);
        return project;
    }

    private static IProject unusedProjectFor(Path folder) {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        String own = String.valueOf(folder.getFileName());
        String name = workspace.validateName(own, IResource.PROJECT).isOK() ? own : "mod";
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Arrays.stream(workspace.getRoot().getProjects()).map(IProject::getName).forEach(taken::add);
        String unused = name;
        for (int count = 2; taken.contains(unused); count++) {
            unused = name + " (" + count + ")";
        }
        return workspace.getRoot().getProject(unused);
    }

    private static void addNature(IProject project) throws CoreException {
        if (!project.hasNature(Ids.NATURE)) {
            IProjectDescription description = project.getDescription();
            description.setNatureIds(Stream.concat(Stream.of(Ids.NATURE), Arrays.stream(description.getNatureIds()))
                    .toArray(String[]::new));
            project.setDescription(description, IResource.FORCE, null);
        }
    }
}
