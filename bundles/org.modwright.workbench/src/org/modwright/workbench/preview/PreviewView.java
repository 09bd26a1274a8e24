package org.modwright.workbench.preview;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;
import org.jspecify.annotations.Nullable;
import org.modwright.geometry.render.DisplayList;
import org.modwright.geometry.render.Layer;
import org.modwright.ide.Preview;
import org.modwright.workbench.Background;
import org.modwright.workbench.Failures;
import org.modwright.workbench.Icon;
import org.modwright.workbench.Ids;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Server;

/** The 3D view. It follows the active editor, its caret and every edit. */
public final class PreviewView extends ViewPart implements IPartListener2, ISelectionListener {
    private record Spot(Path file, int offset) {}

    private record Answer(Preview preview, DisplayList moment) {}

    private @Nullable PreviewPane pane;
    private Optional<Path> shownFile = Optional.empty();
    private boolean isAsking;
    private boolean mustAskAgain;

    @Override
    public void createPartControl(Composite parent) {
        pane = new PreviewPane(parent, this);
        IActionBars bars = getViewSite().getActionBars();
        bars.getToolBarManager().add(new Action("Show Everything (Home)", Icon.FRAME.descriptor()) {
            @Override
            public void run() {
                viewport().ifPresent(view -> view.frame(false));
            }
        });
        Arrays.stream(Layer.values()).map(this::toggleOf).forEach(bars.getMenuManager()::add);
        bars.setGlobalActionHandler(ActionFactory.UNDO.getId(), editorsAction(ITextEditorActionConstants.UNDO));
        bars.setGlobalActionHandler(ActionFactory.REDO.getId(), editorsAction(ITextEditorActionConstants.REDO));
        getSite().getPage().addPartListener(this);
        getSite().getPage().addPostSelectionListener(this);
        Server.get().afterEachCheck(parent, this::update);
        Background.onUi(this::update);
    }

    /** The focus stays where it is. */
    public static void showIn(IWorkbenchPage page) {
        try {
            page.showView(Ids.PREVIEW_VIEW, null, IWorkbenchPage.VIEW_VISIBLE);
        } catch (PartInitException failure) {
            Failures.log(failure);
        }
    }

    /** Nothing until there has been something to draw. */
    public Optional<Viewport> viewport() {
        return pane().viewport();
    }

    @Override
    public void selectionChanged(IWorkbenchPart part, ISelection selection) {
        if (part instanceof ITextEditor) {
            update();
        }
    }

    @Override
    public void partVisible(IWorkbenchPartReference part) {
        Background.onUi(this::update);
    }

    /** Editors that stand side by side are both visible already. */
    @Override
    public void partActivated(IWorkbenchPartReference part) {
        if (part instanceof IEditorReference) {
            Background.onUi(this::update);
        }
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        Background.onUi(this::update);
    }

    /** One question at a time, so that typing never queues pictures. */
    private void update() {
        if (pane().focus().isDisposed() || !getSite().getPage().isPartVisible(this)) {
            return;
        }
        mustAskAgain = isAsking;
        if (!isAsking) {
            isAsking = true;
            Optional<Spot> spot = spot();
            int frame = pane().frame();
            CompletableFuture<Answer> answer = spot.map(
                            at -> Server.get().ask(server -> server.previewOf(at.file(), at.offset())))
                    .orElseGet(() -> CompletableFuture.completedFuture(Preview.NONE))
                    .thenApplyAsync(preview -> new Answer(
                            preview,
                            preview.picture().map(picture -> picture.at(frame)).orElse(DisplayList.EMPTY)))
                    .exceptionally(fault -> {
                        Failures.log(fault);
                        return new Answer(Preview.NONE, DisplayList.EMPTY);
                    });
            Background.deliverQuietly(answer, pane().focus().getParent(), found -> show(spot, found));
        }
    }

    private void show(Optional<Spot> spot, Answer answer) {
        isAsking = false;
        if (answer.preview().isUnreadable() && shownFile.equals(spot.map(Spot::file))) {
            pane().keepStale();
        } else {
            pane().show(answer.preview(), answer.moment());
            shownFile =
                    spot.map(Spot::file).filter(file -> !answer.preview().name().isEmpty());
            spot().filter(now -> spot.map(Spot::file).equals(Optional.of(now.file())))
                    .ifPresent(now -> pane().selectAt(now.file(), now.offset()));
        }
        if (mustAskAgain) {
            update();
        }
    }

    private Optional<Spot> spot() {
        IEditorPart editor = getSite().getPage().getActiveEditor();
        int offset = editor instanceof ITextEditor text
                        && text.getSelectionProvider().getSelection() instanceof ITextSelection caret
                ? caret.getOffset()
                : 0;
        return Resources.activeFileIn(getSite().getPage()).map(file -> new Spot(file, offset));
    }

    private IAction toggleOf(Layer layer) {
        IAction toggle = new Action(layer.label(), IAction.AS_CHECK_BOX) {
            @Override
            public void run() {
                if (!pane().layers().remove(layer)) {
                    pane().layers().add(layer);
                }
                viewport().ifPresent(Viewport::redraw);
            }
        };
        toggle.setChecked(pane().layers().contains(layer));
        return toggle;
    }

    /** A move is an edit of the text, so it is undone there. */
    private IAction editorsAction(String id) {
        return new Action() {
            @Override
            public void run() {
                if (getSite().getPage().getActiveEditor() instanceof ITextEditor editor
                        && editor.getAction(id).isEnabled()) {
                    editor.getAction(id).run();
                }
            }
        };
    }

    private PreviewPane pane() {
        return Objects.requireNonNull(pane);
    }

    @Override
    public void setFocus() {
        pane().focus().setFocus();
    }

    @Override
    public void dispose() {
        getSite().getPage().removePartListener(this);
        getSite().getPage().removePostSelectionListener(this);

        super.dispose();
    }
}
