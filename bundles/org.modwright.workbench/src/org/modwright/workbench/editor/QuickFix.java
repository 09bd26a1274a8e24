package org.modwright.workbench.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.IDocument;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.ui.IMarkerResolution2;
import org.eclipse.ui.IMarkerResolutionRelevance;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.modwright.workbench.Background;
import org.modwright.workbench.Icon;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Edits;
import org.modwright.workbench.language.Opener;
import org.modwright.workbench.language.Problem;
import org.modwright.workbench.language.Ranges;
import org.modwright.workbench.language.Server;

/** One way to mend a problem. It asks for its edit when it runs, so it never applies one made for an older text. */
record QuickFix(IMarker marker, String title) implements IMarkerResolution2, IMarkerResolutionRelevance {
    static List<QuickFix> of(IMarker marker) {
        return actionsFor(marker).stream()
                .map(CodeAction::getTitle)
                .distinct()
                .map(title -> new QuickFix(marker, title))
                .toList();
    }

    @Override
    public String getLabel() {
        return title;
    }

    @Override
    public String getDescription() {
        return Html.escaped(marker.getAttribute(IMarker.MESSAGE, ""));
    }

    @Override
    public Image getImage() {
        return Icon.FIX.image();
    }

    /** The fix for this one problem comes before that for all of its kind, and silencing comes last. */
    @Override
    public int getRelevanceForResolution() {
        return title.startsWith("Silence") ? 0 : title.startsWith("Fix all") ? 1 : 2;
    }

    /** The file is opened and left unsaved, so that the change can be seen and undone. */
    @Override
    public void run(IMarker same) {
        Display.getDefault().syncExec(() -> {
            Optional<Path> edited = actionsFor(marker).stream()
                    .filter(action -> action.getTitle().equals(title))
                    .flatMap(action -> action.getEdit().getChanges().keySet().stream())
                    .findFirst()
                    .map(Resources::pathOf);
            if (edited.flatMap(Opener::open).orElse(null) instanceof ITextEditor editor
                    && ((ITextEditorExtension2) editor).validateEditorInputState()) {
                long stamp = Ranges.stampOf(Opener.documentOf(editor));
                actionsFor(marker).stream()
                        .filter(action ->
                                action.getTitle().equals(title) && stamp == Ranges.stampOf(Opener.documentOf(editor)))
                        .findFirst()
                        .ifPresent(action -> apply(action, editor));
            }
        });
    }

    private static void apply(CodeAction action, ITextEditor editor) {
        IDocument document = Opener.documentOf(editor);
        List<TextEdit> edits = action.getEdit().getChanges().values().iterator().next();
        MultiTextEdit edit = Edits.of(document, edits);
        int start = edit.getOffset();
        Edits.apply(document, edit);
        editor.selectAndReveal(start, 0);
    }

    private static List<CodeAction> actionsFor(IMarker marker) {
        Optional<Problem> problem = Problem.of(marker).filter(Problem::repairable);
        Optional<Path> file = Resources.pathOf(marker.getResource());
        if (problem.isEmpty() || file.isEmpty()) {
            return List.of();
        }
        Position line = new Position(marker.getAttribute(IMarker.LINE_NUMBER, 1) - 1, 0);
        CodeActionParams params = new CodeActionParams(
                new TextDocumentIdentifier(Resources.uriOf(file.get())),
                new Range(line, line),
                new CodeActionContext(List.of()));
        return Background.await(Server.get()
                        .ask(server -> server.getTextDocumentService().codeAction(params)))
                .stream()
                .map(Either::getRight)
                .filter(action -> action.getDiagnostics().stream().anyMatch(problem.get()::describes))
                .toList();
    }
}
