package org.modwright.workbench.views;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.modwright.ide.ModwrightServer;
import org.modwright.project.level.Budget;
import org.modwright.workbench.Columns;
import org.modwright.workbench.TreeContent;

/** How near the level of the active editor's file is to each of the game's limits. */
public final class BudgetView extends ViewPart {

    private static final int BAR_COLUMN = 4;
    private static final int BAR_WIDTH = 200;
    private static final int BAR_INSET = 4;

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
        new ActiveFileQuery<>(this, tree.getControl(), ModwrightServer::budgetsOf, budgets -> show(tree, budgets))
                .start();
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

    private void show(TreeViewer tree, List<Budget> budgets) {
        setContentDescription(
                budgets.isEmpty() ? "Open a file of a level to see how near it is to the game's limits" : "");
        if (!budgets.equals(tree.getInput())) {
            tree.setInput(budgets);
            tree.expandAll();
        }
    }

    @Override
    public void setFocus() {
        Objects.requireNonNull(viewer).getControl().setFocus();
    }
}
