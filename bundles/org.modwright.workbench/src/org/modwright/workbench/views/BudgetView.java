package org.modwright.workbench.views;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.modwright.project.level.Budget;
import org.modwright.workbench.Background;
import org.modwright.workbench.Columns;
import org.modwright.workbench.Resources;
import org.modwright.workbench.TreeContent;
import org.modwright.workbench.language.Server;

/** How near the level of the active editor's file is to each of the game's limits. */
public final class BudgetView extends ViewPart implements IPartListener2 {
    private static final int PAUSE_MILLIS = 400;
    private static final int BAR_COLUMN = 4;
    private static final int BAR_WIDTH = 200;
    private static final int BAR_INSET = 4;

    private final Runnable update = this::update;
    private final Runnable afterCheck = this::updateSoon;
    private @Nullable TreeViewer viewer;

    @Override
    public void createPartControl(Composite parent) {
        TreeViewer tree = new TreeViewer(parent, SWT.FULL_SELECTION);
        viewer = tree;
        tree.setContentProvider(new TreeContent<>(
                Object.class, row -> row instanceof Budget budget ? List.<Object>copyOf(budget.lines()) : List.of()));
        Columns.add(
                tree,
                "What",
                380,
                Object.class,
                row -> row instanceof Budget.Line line ? line.label() : ((Budget) row).title());
        addFigure(tree, "Used", line -> String.valueOf(line.used()));
        addFigure(tree, "Limit", line -> String.valueOf(line.limit()));
        addFigure(tree, "Share", line -> line.percent() + "%");
        Columns.add(tree, "", BAR_WIDTH + 2 * BAR_INSET, Object.class, row -> "");
        tree.getTree().addListener(SWT.PaintItem, BudgetView::paintBar);
        getSite().getPage().addPartListener(this);
        Server.get().markerListeners().add(afterCheck);
        afterCheck.run();
    }

    private static void addFigure(TreeViewer tree, String title, Function<Budget.Line, String> figure) {
        Columns.add(tree, title, 80, Object.class, row -> row instanceof Budget.Line line ? figure.apply(line) : "")
                .getColumn()
                .setAlignment(SWT.RIGHT);
    }

    private static void paintBar(Event event) {
        if (event.index == BAR_COLUMN && event.item.getData() instanceof Budget.Line line) {
            int colour = line.isOver() ? SWT.COLOR_RED : line.isNear() ? SWT.COLOR_DARK_YELLOW : SWT.COLOR_DARK_GREEN;
            int height = event.height - 2 * BAR_INSET;
            event.gc.setBackground(event.display.getSystemColor(colour));
            event.gc.fillRectangle(
                    event.x, event.y + BAR_INSET, BAR_WIDTH * Math.min(100, line.percent()) / 100, height);
            event.gc.setForeground(event.display.getSystemColor(SWT.COLOR_GRAY));
            event.gc.drawRectangle(event.x, event.y + BAR_INSET, BAR_WIDTH, height);
        }
    }

    @Override
    public void partVisible(IWorkbenchPartReference part) {
        Background.onUi(update);
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        Background.onUi(update);
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        Background.onUi(update);
    }

    private void updateSoon() {
        Display.getCurrent().timerExec(PAUSE_MILLIS, update);
    }

    private void update() {
        TreeViewer tree = viewer;
        if (tree == null
                || tree.getControl().isDisposed()
                || !getSite().getPage().isPartVisible(this)) {
            return;
        }
        CompletableFuture<List<Budget>> answer = Optional.ofNullable(
                        getSite().getPage().getActiveEditor())
                .flatMap(editor -> Resources.pathOf(editor.getEditorInput()))
                .map(path -> Server.get().ask(server -> server.budgetsOf(path)))
                .orElseGet(() -> CompletableFuture.completedFuture(List.of()));
        Background.deliverQuietly(answer, tree.getControl(), budgets -> {
            setContentDescription(
                    budgets.isEmpty() ? "Open a file of a level to see how near it is to the game's limits" : "");
            if (!budgets.equals(tree.getInput())) {
                tree.setInput(budgets);
                tree.expandAll();
            }
        });
    }

    @Override
    public void setFocus() {
        Objects.requireNonNull(viewer).getControl().setFocus();
    }

    @Override
    public void dispose() {
        getSite().getPage().removePartListener(this);
        Server.get().markerListeners().remove(afterCheck);
        super.dispose();
    }
}
