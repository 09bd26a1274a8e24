package org.modwright.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.modwright.workbench.Ids;
import org.modwright.workbench.Palette;
import org.modwright.workbench.editor.Markers;
import org.modwright.workbench.language.Opener;

/** A text editor, as a user works it. */
record Editor(ITextEditor part) {
    static Editor open(Path file) {
        return new Editor((ITextEditor) Ui.get(() -> Opener.open(file).orElseThrow()));
    }

    static Editor active(String name) {
        return new Editor(Ui.find(
                "an editor of " + name,
                () -> Optional.ofNullable(Ui.page().getActiveEditor())
                        .filter(editor -> editor.getTitle().equals(name))
                        .map(ITextEditor.class::cast)));
    }

    String text() {
        return Ui.get(() -> Opener.documentOf(part).get());
    }

    StyledText widget() {
        return (StyledText) Ui.get(() -> part.getAdapter(Control.class));
    }

    /** Selects the first such text and types over it. The caret ends at a | in what is typed, or else after it. */
    void replace(String old, String typed) {
        int at = offsetOf(old);
        Ui.run(() -> widget().replaceTextRange(at, old.length(), typed.replace("|", "")));
        moveTo(at + (typed.contains("|") ? typed.indexOf('|') : typed.length()));
    }

    /** Fixes come from the editor's annotations, which follow the markers a moment later. */
    void askForFixes() {
        Ui.await("the underline", () -> !underlined().isEmpty());
        Ui.command(ITextEditorActionDefinitionIds.QUICK_ASSIST);
    }

    void putCaretIn(String text) {
        moveTo(offsetOf(text) + text.length() - 1);
    }

    void awaitText(String expected) {
        Ui.await("the editor to hold " + expected, () -> text().contains(expected));
    }

    void awaitColour(String word, Palette palette) {
        Ui.await("the colour of " + word, () -> {
            StyleRange style = widget().getStyleRangeAtOffset(offsetOf(word));
            return style != null && palette.colour().equals(style.foreground);
        });
    }

    void rename(String place, String name) {
        putCaretIn(place);
        Ui.command(Ids.BUNDLE + ".rename");
        Shell dialog = Ui.dialog("Rename");
        Ui.fill(dialog, "New name", name);
        Ui.finish(dialog, "OK");
    }

    void save() {
        Ui.command(IWorkbenchCommandConstants.FILE_SAVE);
        Ui.await("the editor to be saved", () -> !part.isDirty());
    }

    /** The underlined texts. */
    List<String> underlined() {
        return Ui.get(() -> Markers.in(part.getAdapter(ITextViewer.class), new Region(0, text().length())).stream()
                .map(marker -> text().substring(
                                marker.getAttribute(IMarker.CHAR_START, 0),
                                Math.min(text().length(), marker.getAttribute(IMarker.CHAR_END, 0))))
                .toList());
    }

    int offsetOf(String text) {
        assertThat(text()).contains(text);
        return text().indexOf(text);
    }

    private void moveTo(int offset) {
        Ui.run(() -> {
            widget().getShell().forceActive();
            Ui.page().activate(part);
            widget().setFocus();
            part.selectAndReveal(offset, 0);
        });
    }
}
