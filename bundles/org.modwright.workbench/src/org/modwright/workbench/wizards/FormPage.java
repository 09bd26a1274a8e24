package org.modwright.workbench.wizards;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.modwright.workbench.Icon;

/** A wizard's page of labelled rows, which says what is wrong with them as they are filled in. */
public abstract class FormPage extends WizardPage {
    /** A label, a field and a button. */
    static final int COLUMNS = 3;

    /** Keeps a long text from widening the dialog. */
    private static final int FIELD_WIDTH = 300;

    protected FormPage(String title, String description) {
        super(title, title, Icon.BANNER.descriptor());
        setDescription(description);
    }

    protected abstract void createRows(Composite page);

    /** As a sentence. */
    protected abstract Optional<String> mistake();

    /** False while something is still to be chosen, which is no mistake. */
    boolean isFilledIn() {
        return true;
    }

    /** A page does not open with a complaint. */
    @Override
    public final void createControl(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults()
                .numColumns(COLUMNS)
                .margins(10, 10)
                .spacing(8, 8)
                .applyTo(page);
        createRows(page);
        setControl(page);
        validate();
        setErrorMessage(null);
    }

    protected final void validate() {
        Optional<String> mistake = mistake();
        setErrorMessage(mistake.orElse(null));
        setPageComplete(mistake.isEmpty() && isFilledIn());
    }

    protected final Text field(Composite page, String label, String value, int style, Consumer<String> receiver) {
        new Label(page, SWT.NONE).setText(label);
        Text text = new Text(page, SWT.BORDER | style);
        fieldLayout().span(COLUMNS - 1, 1).applyTo(text);
        text.setText(value);
        text.addModifyListener(event -> {
            receiver.accept(text.getText());
            validate();
        });
        return text;
    }

    protected final void folderField(Composite page, String label, String value, Consumer<String> receiver) {
        Text text = field(page, label, value, SWT.SINGLE, receiver);
        fieldLayout().applyTo(text);
        button(page, "B&rowse…", () -> {
            DirectoryDialog dialog = new DirectoryDialog(getShell());
            dialog.setFilterPath(text.getText());
            dialog.openDialog().ifPresent(text::setText);
        });
    }

    /** Gives the place for a row's radio buttons. */
    protected static Composite choices(Composite page, String label, int count) {
        new Label(page, SWT.NONE).setText(label);
        Composite row = new Composite(page, SWT.NONE);
        GridDataFactory.fillDefaults().span(COLUMNS - 1, 1).applyTo(row);
        GridLayoutFactory.fillDefaults().numColumns(count).applyTo(row);
        return row;
    }

    protected final Button radio(Composite parent, String label, Runnable whenChosen) {
        return WidgetFactory.button(SWT.RADIO)
                .text(label)
                .onSelect(event -> {
                    if (((Button) event.widget).getSelection()) {
                        whenChosen.run();
                        validate();
                    }
                })
                .create(parent);
    }

    static void button(Composite page, String label, Runnable action) {
        WidgetFactory.button(SWT.PUSH)
                .text(label)
                .layoutData(GridDataFactory.fillDefaults()
                        .align(SWT.FILL, SWT.BEGINNING)
                        .create())
                .onSelect(event -> action.run())
                .create(page);
    }

    protected static Optional<String> mistakeInPath(Supplier<Path> folder) {
        try {
            return folder.get().isAbsolute() ? Optional.empty() : Optional.of("Give the folder's whole path.");
        } catch (InvalidPathException invalid) {
            return Optional.of("That is not a valid path.");
        }
    }

    private static GridDataFactory fieldLayout() {
        return GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(FIELD_WIDTH, SWT.DEFAULT);
    }
}
