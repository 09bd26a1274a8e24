package org.modwright.workbench.views;

import java.util.Comparator;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;
import org.modwright.project.RuleCatalog;
import org.modwright.workbench.Palette;
import org.modwright.workbench.editor.Markers;
import org.modwright.workbench.language.Problem;
import org.modwright.workbench.language.Server;

/** Says why the selected problem, or that on the caret's line, is one; what the game would do; and how to mend it. */
public final class ExplanationView extends ViewPart implements ISelectionListener {

    private @Nullable StyledText text;
    private Optional<Problem> shown = Optional.empty();

    @Override
    public void createPartControl(Composite parent) {
        StyledText area = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        area.setMargins(10, 6, 10, 6);
        area.setCaret(null);
        area.setData("org.eclipse.e4.ui.css.id", "modwright-explanation");
        area.setAlwaysShowScrollBars(false);
        text = area;
        render(area);
        getSite().getPage().addPostSelectionListener(this);
        Server.get().afterEachCheck(area, this::followCaret);
        Palette.whenChanged(area, () -> render(area));
    }

    @Override
    public void selectionChanged(IWorkbenchPart part, ISelection selection) {
        if (selection instanceof IStructuredSelection rows) {
            Optional.ofNullable(Adapters.adapt(rows.getFirstElement(), IMarker.class))
                    .flatMap(Problem::of)
                    .ifPresent(problem -> show(Optional.of(problem)));
        } else {
            followCaret();
        }
    }

    private void followCaret() {
        if (text != null
                && !text.isDisposed()
                && getSite().getPage().getActivePart() instanceof ITextEditor editor
                && editor.getSelectionProvider().getSelection() instanceof ITextSelection caret) {
            show(Markers.onLineOf(editor.getAdapter(ITextViewer.class), caret.getOffset()).stream()
                    .flatMap(marker -> Problem.of(marker).stream())
                    .min(Comparator.comparing(Problem::severity)));
        }
    }

    private void show(Optional<Problem> problem) {
        if (text != null && !problem.equals(shown)) {
            shown = problem;
            render(text);
        }
    }

    private void render(StyledText area) {
        StyledString content = shown.map(ExplanationView::explain)
                .orElseGet(() -> new StyledString(
                        "Select a problem, or put the caret on its line, to read what the game would do and how to mend it.",
                        Palette.MUTED.styler()));
        area.setText(content.getString());
        area.setStyleRanges(content.getStyleRanges());
    }

    private static StyledString explain(Problem problem) {
        StyledString.Styler bold = new StyledString.Styler() {
            @Override
            public void applyStyles(TextStyle style) {
                style.font = JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT);
            }
        };
        StyledString content =
                new StyledString(problem.message(), bold).append("  " + problem.rule(), Palette.MUTED.styler());
        RuleCatalog.find(problem.rule()).ifPresent(rule -> {
            content.append("\n\nFix: ", bold).append(problem.advice().isEmpty() ? rule.remedy() : problem.advice());
            content.append(rule.fatal() ? "\nWhat happens: " : "\nIn the game: ", bold)
                    .append(rule.effect());
            content.append("\nThe rule: ", bold).append(rule.reason());
        });
        return content;
    }

    @Override
    public void setFocus() {
        if (text != null) {
            text.setFocus();
        }
    }

    @Override
    public void dispose() {
        getSite().getPage().removePostSelectionListener(this);

        super.dispose();
    }
}
