package org.modwright.workbench.wizards;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.modwright.project.Form;

/** Asks which files to import, into what form, and where to. */
final class ImportPage extends FolderPage {
    private String paths = "";
    private Form form = Form.MODW;

    ImportPage() {
        super(
                "Import Files",
                "Turn .oni, .gmod or XML files, a level file or a package into text to edit. Nothing is lost, and the originals stay as they are.",
                "imported",
                true);
    }

    List<Path> files() {
        return paths.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .map(Path::of)
                .toList();
    }

    Form form() {
        return form;
    }

    @Override
    boolean isFilledIn() {
        return !paths.isBlank();
    }

    @Override
    protected Optional<String> mistake() {
        try {
            return files().stream()
                    .filter(file -> !file.isAbsolute())
                    .findFirst()
                    .map(file -> "Give the whole path of " + file + ".")
                    .or(super::mistake);
        } catch (InvalidPathException invalid) {
            return Optional.of(invalid.getInput() + " is not a valid path.");
        }
    }

    @Override
    protected void createRows(Composite page) {
        WidgetFactory.label(SWT.NONE)
                .text("F&iles or folders,\none to a line:")
                .layoutData(GridDataFactory.fillDefaults().span(1, 2).create())
                .create(page);
        Text list = new Text(page, SWT.BORDER | SWT.MULTI | SWT.V_SCROLL | SWT.H_SCROLL);
        GridDataFactory.fillDefaults()
                .span(1, 2)
                .grab(true, true)
                .hint(300, 120)
                .applyTo(list);
        list.addModifyListener(event -> {
            paths = list.getText();
            validate();
        });
        Consumer<String> adder =
                path -> list.append((paths.isEmpty() || paths.endsWith("\n") ? "" : Text.DELIMITER) + path);
        button(page, "&Add Files…", () -> chooseFiles(adder));
        button(
                page,
                "Add F&older…",
                () -> new DirectoryDialog(getShell()).openDialog().ifPresent(adder));

        Composite forms = choices(page, "Edit them as:", 2);
        radio(forms, ".&modw, with names", () -> form = Form.MODW).setSelection(true);
        radio(forms, "&XML", () -> form = Form.XML);
        super.createRows(page);
    }

    private void chooseFiles(Consumer<String> adder) {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN | SWT.MULTI);
        dialog.setFilterExtensions("*.oni;*.gmod;*.xml;*.dat;*.zip;*.ONI;*.GMOD;*.XML", "*");
        if (dialog.open() != null) {
            Arrays.stream(dialog.getFileNames())
                    .map(name -> Path.of(dialog.getFilterPath()).resolve(name).toString())
                    .forEach(adder);
        }
    }
}
