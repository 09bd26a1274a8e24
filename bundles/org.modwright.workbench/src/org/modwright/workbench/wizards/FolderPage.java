package org.modwright.workbench.wizards;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.modwright.project.Folders;
import org.modwright.workbench.build.Projects;

/** Asks for a project's name, and the folder to put it in. */
class FolderPage extends FormPage {
    private final boolean mayExist;
    private String name;
    private String parentFolder = Projects.home().toString();
    private Optional<Text> nameField = Optional.empty();

    FolderPage(String title, String description, String name, boolean mayExist) {
        super(title, description);
        this.mayExist = mayExist;
        this.name = mayExist ? name : unused(name);
    }

    @Override
    protected void createRows(Composite page) {
        Text nameText = field(page, "&Project name:", name, SWT.SINGLE, typed -> name = typed);
        nameText.selectAll();
        nameField = Optional.of(nameText);
        folderField(page, "In &folder:", parentFolder, typed -> parentFolder = typed);
    }

    @Override
    public void setVisible(boolean visible) {
        super.setVisible(visible);
        nameField.ifPresent(Text::setFocus);
    }

    Path folder() {
        return Path.of(parentFolder.strip()).resolve(name.strip());
    }

    void suggest(String wanted) {
        nameField.ifPresent(field -> field.setText(unused(wanted)));
    }

    void propose(Path folder) {
        parentFolder = Folders.parentOf(folder).toString();
        name = String.valueOf(folder.getFileName());
    }

    @Override
    protected Optional<String> mistake() {
        if (name.isBlank()) {
            return Optional.of("Give the project a name.");
        }
        IStatus validity = ResourcesPlugin.getWorkspace().validateName(name.strip(), IResource.PROJECT);
        if (!validity.isOK() || name.strip().startsWith(".")) {
            return Optional.of(
                    validity.isOK() ? "A name that starts with a dot would hide the project." : validity.getMessage());
        }
        return mistakeInPath(this::folder)
                .or(() -> !mayExist && Files.exists(folder())
                        ? Optional.of(folder() + " is there already. Choose another name, or use File > Open Folder.")
                        : Optional.empty());
    }

    private static String unused(String wanted) {
        String name = wanted;
        for (int count = 2; Files.exists(Projects.home().resolve(name)); count++) {
            name = wanted + count;
        }
        return name;
    }
}
