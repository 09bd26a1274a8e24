package org.modwright.workbench.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;
import org.jspecify.annotations.Nullable;
import org.modwright.project.Folders;
import org.modwright.project.IncrementalBuild;
import org.modwright.project.LiveMod;
import org.modwright.project.game.Game;
import org.modwright.workbench.game.InstalledGame;
import org.modwright.workbench.language.Deltas;

/** Builds each mod in a project into its own {@code build} folder: only what a saved change can affect. */
public final class ModBuilder extends IncrementalProjectBuilder {
    private final Map<Path, IncrementalBuild> builds = new TreeMap<>();
    private Game game = Game.NONE;

    @Override
    protected IProject @Nullable [] build(int kind, Map<String, String> arguments, IProgressMonitor monitor)
            throws CoreException {
        Path home = getProject().getLocation().toPath();
        IResourceDelta delta = kind == FULL_BUILD ? null : getDelta(getProject());
        List<Path> changed = delta == null ? List.of() : Deltas.changedIn(delta);
        Set<Path> due = new TreeSet<>();
        Game installed = InstalledGame.get();
        if (delta == null
                || builds.isEmpty()
                || !installed.equals(game)
                || changed.stream().anyMatch(LiveMod::isSettings)) {
            game = installed;
            builds.clear();
            modsIn(home).forEach(root -> builds.put(root, new IncrementalBuild(root, game)));
            due.addAll(builds.keySet());
        }
        for (Path file : changed) {
            Path root = rootOf(file, home);
            builds.computeIfAbsent(root, unbuilt -> new IncrementalBuild(root, game))
                    .touch(file);
            due.add(root);
        }
        SubMonitor progress = SubMonitor.convert(monitor, due.size());
        boolean isFinished = false;
        try {
            for (Path root : due) {
                run(root, progress.split(1));
            }
            isFinished = true;
        } finally {
            if (!isFinished) {
                builds.clear();
                forgetLastBuiltState();
            }
        }
        return null;
    }

    /** The outputs are written as plain files, so other jobs need not wait for the build. */
    @Override
    public @Nullable ISchedulingRule getRule(int kind, Map<String, String> arguments) {
        return null;
    }

    private void run(Path root, SubMonitor monitor) {
        BuildReport report = new BuildReport(root, monitor);
        try {
            Objects.requireNonNull(builds.get(root)).run(report);
            report.finish();
        } finally {
            showOutputsOf(root);
        }
    }

    private void showOutputsOf(Path root) {
        IContainer outputs = getProject()
                .getWorkspace()
                .getRoot()
                .getContainerForLocation(IPath.fromPath(root.resolve(IncrementalBuild.OUTPUT_FOLDER)));
        if (outputs != null) {
            Job.createSystem("Showing the outputs", (ICoreRunnable)
                            monitor -> outputs.refreshLocal(IResource.DEPTH_ONE, monitor))
                    .schedule();
        }
    }

    private static Set<Path> modsIn(Path home) {
        Set<Path> roots = new TreeSet<>();
        Folders.filesIn(home, Integer.MAX_VALUE, Optional.empty(), (file, failure) -> {})
                .forEach(file -> roots.add(rootOf(file, home)));
        return roots;
    }

    private static Path rootOf(Path file, Path home) {
        return LiveMod.projectOf(file).orElse(home);
    }
}
