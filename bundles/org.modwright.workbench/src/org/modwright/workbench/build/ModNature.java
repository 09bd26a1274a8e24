package org.modwright.workbench.build;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.runtime.CoreException;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Ids;

/** Marks a project as a mod, which gives it the builder. */
public final class ModNature implements IProjectNature {
    private @Nullable IProject project;

    @Override
    public void configure() throws CoreException {
        IProjectDescription description = getProject().getDescription();
        ICommand builder = description.newCommand();
        builder.setBuilderName(Ids.BUILDER);
        description.setBuildSpec(
                Stream.concat(otherBuilders(description), Stream.of(builder)).toArray(ICommand[]::new));
        getProject().setDescription(description, null);
    }

    @Override
    public void deconfigure() throws CoreException {
        IProjectDescription description = getProject().getDescription();
        description.setBuildSpec(otherBuilders(description).toArray(ICommand[]::new));
        getProject().setDescription(description, null);
    }

    @Override
    public IProject getProject() {
        return Objects.requireNonNull(project);
    }

    @Override
    public void setProject(IProject owner) {
        project = owner;
    }

    private static Stream<ICommand> otherBuilders(IProjectDescription description) {
        return Arrays.stream(description.getBuildSpec())
                .filter(command -> !command.getBuilderName().equals(Ids.BUILDER));
    }
}
