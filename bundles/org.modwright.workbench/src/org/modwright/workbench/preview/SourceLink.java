package org.modwright.workbench.preview;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.text.IDocument;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.modwright.core.finding.Place;
import org.modwright.geometry.Vector;
import org.modwright.project.picture.Item;
import org.modwright.workbench.Background;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Edits;
import org.modwright.workbench.language.Opener;
import org.modwright.workbench.language.Server;

/** Carries what is done to an item in the 3D view over to its text. */
final class SourceLink {
    private SourceLink() {}

    /** The view keeps the focus. The world is left alone unless it is the text being edited, since most clicks hit it. */
    static void reveal(Item item, IWorkbenchPart view) {
        boolean isInActiveEditor = Resources.activeFileIn(view.getSite().getPage())
                .equals(Optional.of(item.place().source().name())
                        .filter(name -> item.place().source().isText())
                        .map(Path::of));
        if (isInActiveEditor || item.isMovable()) {
            editorOf(item, view)
                    .ifPresent(editor -> editor.selectAndReveal(
                            item.place().start(),
                            Math.min(item.place().end() - item.place().start(), restOfLine(item.place()))));
        }
    }

    /** As one step to undo. Gives the reason if the text stays as it is. */
    static Optional<String> move(Item item, Vector by, double degrees, IWorkbenchPart view) {
        Optional<ITextEditor> editor = editorOf(item, view)
                .filter(found -> found.isEditable() && ((ITextEditorExtension2) found).validateEditorInputState());
        if (editor.isEmpty()) {
            return Optional.of("Only what stands in a text of your own can be moved");
        }
        IDocument document = Opener.documentOf(editor.get());
        List<TextEdit> edits = Background.await(Server.get().ask(server -> server.move(item, by, degrees)));
        if (!document.get().equals(item.place().source().text())) {
            return Optional.of("The text has changed since this picture was made");
        }
        if (edits.isEmpty()) {
            return Optional.of("Its text has no place to say that");
        }
        Edits.apply(document, Edits.of(document, edits));
        return Optional.empty();
    }

    private static int restOfLine(Place place) {
        return place.source().line(place.line()).length() - place.column() + 1;
    }

    private static Optional<ITextEditor> editorOf(Item item, IWorkbenchPart view) {
        if (!item.place().source().isText()) {
            return Optional.empty();
        }
        Path file = Path.of(item.place().source().name());
        IWorkbenchPage page = view.getSite().getPage();
        Optional<IEditorPart> editor = Optional.ofNullable(page.getActiveEditor())
                .filter(active -> Resources.pathOf(active.getEditorInput()).equals(Optional.of(file)))
                .or(() -> Opener.open(file));
        page.activate(view);
        return editor.filter(ITextEditor.class::isInstance).map(ITextEditor.class::cast);
    }
}
