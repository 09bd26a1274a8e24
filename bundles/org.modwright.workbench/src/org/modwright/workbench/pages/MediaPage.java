package org.modwright.workbench.pages;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.modwright.project.Form;
import org.modwright.workbench.Background;
import org.modwright.workbench.Resources;
import org.modwright.workbench.preview.PreviewView;

/** Stands for a binary that another program edits. A text editor would show it as rubbish, and ruin it by saving. */
public final class MediaPage extends PageEditor {
    private Optional<Composite> page = Optional.empty();

    @Override
    public void createPartControl(Composite parent) {
        setPartName(getEditorInput().getName());
        Optional<Path> file = Resources.pathOf(getEditorInput());
        boolean hasLooks = file.flatMap(Form::ofAny)
                .filter(form -> form.isModel() || form.isImage())
                .isPresent();
        Composite content = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(16, 16).applyTo(content);
        Link text = new Link(content, SWT.WRAP);
        text.setText((hasLooks ? "The 3D view shows this file." : "This file is no text.")
                + " To change it, <a>open it in its own program</a>.");
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(text);
        text.addListener(SWT.Selection, event -> file.ifPresent(this::launch));
        page = Optional.of(content);
        if (hasLooks) {
            Background.onUi(() -> {
                if (!content.isDisposed()) {
                    PreviewView.showIn(getSite().getPage());
                }
            });
        }
    }

    private void launch(Path file) {
        if (!Program.launch(file.toString())) {
            MessageDialog.openInformation(
                    getSite().getShell(), "Cannot Open", "This system has no program for " + file.getFileName() + ".");
        }
    }

    @Override
    public void setFocus() {
        page.ifPresent(Composite::setFocus);
    }
}
