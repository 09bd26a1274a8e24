package org.modwright.workbench;

import java.util.function.Function;
import org.eclipse.jface.viewers.CellLabelProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;

/** Columns of text for the workbench's trees. */
public final class Columns {
    private Columns() {}

    public static <T> TreeViewerColumn add(
            TreeViewer viewer, String title, int width, Class<T> type, Function<T, String> text) {
        return add(viewer, title, width, ColumnLabelProvider.createTextProvider(row -> text.apply(type.cast(row))));
    }

    public static TreeViewerColumn add(TreeViewer viewer, String title, int width, CellLabelProvider labels) {
        TreeViewerColumn column = new TreeViewerColumn(viewer, SWT.NONE);
        column.getColumn().setText(title);
        column.getColumn().setWidth(width);
        column.setLabelProvider(labels);
        viewer.getTree().setHeaderVisible(true);
        return column;
    }
}
