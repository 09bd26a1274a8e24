package org.modwright.workbench.wizards;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.modwright.project.Folders;
import org.modwright.workbench.build.Projects;

/** Asks for a project's name, and the folder to put it in. */
class FolderPage extends WizardPage {
    private final boolean mayExist;
    private String name;
    private String parentFolder = Projects.home().toString();
    private Optional<Text> nameField = Optional.empty();

    FolderPage(String title, String description, String name, boolean mayExist) {
        super("folder", title, null);
        setDescription(description);
        this.mayExist = mayExist;
        this.name = mayExist ? name : unused(name);
    }

    /** Adds rows of three columns above those of the folder. */
    void createChoices(Composite page) {}

    /** What is missing from those rows. */
    Optional<String> missingChoice() {
        return Optional.empty();
    }

    @Override
    public void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults()
                .numColumns(3)
                .margins(10, 10)
                .spacing(8, 8)
                .applyTo(page);
        createChoices(page);
        Text nameText = field(page, "&Project name:", name, typed -> name = typed);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(nameText);
        nameField = Optional.of(nameText);
        Text parentText = field(page, "In &folder:", parentFolder, typed -> parentFolder = typed);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(parentText);
        WidgetFactory.button(SWT.PUSH)
                .text("B&rowse…")
                .layoutData(GridDataFactory.fillDefaults().create())
                .onSelect(event -> {
                    DirectoryDialog dialog = new DirectoryDialog(getShell());
                    dialog.setFilterPath(parentFolder);
                    dialog.openDialog().ifPresent(parentText::setText);
                })
                .create(page);
        setControl(page);
        validate();
        nameText.selectAll();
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

    void validate() {
        Optional<String> mistake = mistake();
        setErrorMessage(mistake.orElse(null));
        setPageComplete(mistake.isEmpty() && missingChoice().isEmpty());
    }

    private Optional<String> mistake() {
        if (name.isBlank()) {
            return Optional.of("Give the project a name.");
        }
        IStatus validity = ResourcesPlugin.getWorkspace().validateName(name.strip(), IResource.PROJECT);
        if (!validity.isOK() || name.strip().startsWith(".")) {
            return Optional.of(
                    validity.isOK() ? "A name that starts with a dot would hide the project." : validity.getMessage());
        }
        try {
            if (!folder().isAbsolute()) {
                return Optional.of("Give the folder's whole path.");
            }
            return !mayExist && Files.exists(folder())
                    ? Optional.of(folder() + " is there already. Choose another name, or use File > Open Folder.")
                    : Optional.empty();
        } catch (InvalidPathException invalid) {
            return Optional.of("That is not a valid path.");
        }
    }

    private Text field(Composite page, String label, String value, Consumer<String> receiver) {
        new Label(page, SWT.NONE).setText(label);
        Text text = new Text(page, SWT.BORDER);
        text.setText(value);
        text.addModifyListener(event -> {
            receiver.accept(text.getText());
            validate();
        });
        return text;
    }

    private static String unused(String wanted) {
        String name = wanted;
        for (int count = 2; Files.exists(Projects.home().resolve(name)); count++) {
            name = wanted + count;
        }
        return name;
    }
}
