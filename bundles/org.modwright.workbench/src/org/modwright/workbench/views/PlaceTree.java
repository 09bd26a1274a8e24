package org.modwright.workbench.views;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.viewers.AbstractTreeViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.lsp4j.Location;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Icon;
import org.modwright.workbench.StyledLabels;
import org.modwright.workbench.TreeContent;
import org.modwright.workbench.language.Opener;

/** A view of rows that lead to places in files. */
abstract class PlaceTree extends ViewPart {
    record Row(Icon icon, String name, String remark, Optional<Location> location, List<Row> children) {}

    private static final int ROWS_AT_A_TIME = 200;

    private @Nullable TreeViewer tree;

    @Override
    public void createPartControl(Composite parent) {
        TreeViewer viewer = new TreeViewer(parent, SWT.H_SCROLL | SWT.V_SCROLL);
        viewer.setDisplayIncrementally(ROWS_AT_A_TIME);
        viewer.setAutoExpandLevel(AbstractTreeViewer.ALL_LEVELS);
        viewer.setContentProvider(new TreeContent<>(Row.class, Row::children));
        viewer.setLabelProvider(StyledLabels.of(Row.class, Row::name, Row::remark, Row::icon));
        viewer.addOpenListener(event -> {
            if (viewer.getStructuredSelection().getFirstElement() instanceof Row row) {
                open(row);
            }
        });
        tree = viewer;
    }

    void open(Row row) {
        row.location().ifPresent(Opener::open);
    }

    TreeViewer tree() {
        return Objects.requireNonNull(tree);
    }

    void show(List<Row> rows) {
        if (!rows.equals(tree().getInput())) {
            tree().setInput(rows);
        }
    }

    @Override
    public void setFocus() {
        tree().getControl().setFocus();
    }
}
