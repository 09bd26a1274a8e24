package org.modwright.workbench.wizards;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.modwright.project.Form;

/** Asks which files to import, into what form, and where to. */
final class ImportPage extends FolderPage {
    private String paths = "";
    private Form form = Form.MODW;

    ImportPage() {
        super(
                "Import Files",
                "Turn .oni, .gmod or XML files, or a package, into text to edit. Nothing is lost, and the originals stay as they are.",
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
    Optional<String> missingChoice() {
        try {
            return files().isEmpty() ? Optional.of("files") : Optional.empty();
        } catch (InvalidPathException invalid) {
            return Optional.of("valid paths");
        }
    }

    @Override
    void createChoices(Composite page) {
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

        new Label(page, SWT.NONE).setText("Edit them as:");
        Composite forms = new Composite(page, SWT.NONE);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(forms);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(forms);
        WidgetFactory.button(SWT.RADIO)
                .text(".&modw, with names")
                .onSelect(event -> form = ((Button) event.widget).getSelection() ? Form.MODW : Form.XML)
                .create(forms)
                .setSelection(true);
        WidgetFactory.button(SWT.RADIO).text("&XML").create(forms);
    }

    private void chooseFiles(Consumer<String> adder) {
        FileDialog dialog = new FileDialog(getShell(), SWT.OPEN | SWT.MULTI);
        dialog.setFilterExtensions("*.oni;*.gmod;*.xml;*.zip;*.ONI;*.GMOD;*.XML", "*");
        if (dialog.open() != null) {
            Arrays.stream(dialog.getFileNames())
                    .map(name -> Path.of(dialog.getFilterPath()).resolve(name).toString())
                    .forEach(adder);
        }
    }

    private static void button(Composite page, String text, Runnable action) {
        WidgetFactory.button(SWT.PUSH)
                .text(text)
                .layoutData(GridDataFactory.fillDefaults()
                        .align(SWT.FILL, SWT.BEGINNING)
                        .create())
                .onSelect(event -> action.run())
                .create(page);
    }
}
