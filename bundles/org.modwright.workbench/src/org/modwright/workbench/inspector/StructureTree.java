package org.modwright.workbench.inspector;

import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.jface.viewers.CellEditor;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnViewerEditor;
import org.eclipse.jface.viewers.ColumnViewerEditorActivationEvent;
import org.eclipse.jface.viewers.ColumnViewerEditorActivationStrategy;
import org.eclipse.jface.viewers.EditingSupport;
import org.eclipse.jface.viewers.IElementComparer;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TextCellEditor;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerEditor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.modwright.core.text.ByteText;
import org.modwright.schema.inspect.Node;
import org.modwright.schema.inspect.ValueNode;
import org.modwright.workbench.Columns;
import org.modwright.workbench.Icon;

/** A binary's fields as a tree, with their values to edit in place. */
final class StructureTree {
    private static final int FIELD_WIDTH = 210;
    private static final int VALUE_WIDTH = 140;

    /** Enough for the fields and their values. */
    static final int LEAST_WIDTH = FIELD_WIDTH + VALUE_WIDTH;

    private static final int ROWS_AT_A_TIME = 200;

    private final TreeViewer viewer;
    private final BinaryFile file;
    private int rowLimit = ROWS_AT_A_TIME;

    StructureTree(Composite parent, BinaryFile file, BiConsumer<ValueNode, String> edited) {
        this.file = file;
        viewer = new TreeViewer(parent, SWT.FULL_SELECTION | SWT.H_SCROLL | SWT.V_SCROLL);
        viewer.setUseHashlookup(true);
        viewer.setComparer(new ByPath());
        viewer.setDisplayIncrementally(rowLimit);
        viewer.setContentProvider(new Content());
        Columns.add(
                viewer,
                "Field",
                FIELD_WIDTH,
                ColumnLabelProvider.createTextImageProvider(
                        row -> ((Node) row).label(), row -> iconOf((Node) row).image()));
        Columns.add(
                        viewer,
                        "Value",
                        VALUE_WIDTH,
                        Node.class,
                        node -> ByteText.printable(file.current().textOf(node)))
                .setEditingSupport(new Editing(edited));
        Columns.add(viewer, "Type", 90, Node.class, Node::typeName);
        TreeViewerEditor.create(
                viewer,
                new ColumnViewerEditorActivationStrategy(viewer) {
                    @Override
                    protected boolean isEditorActivationEvent(ColumnViewerEditorActivationEvent event) {
                        return event.eventType == ColumnViewerEditorActivationEvent.MOUSE_DOUBLE_CLICK_SELECTION
                                || event.eventType == ColumnViewerEditorActivationEvent.PROGRAMMATIC;
                    }
                },
                ColumnViewerEditor.DEFAULT);
        viewer.getTree().addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.CR || event.keyCode == SWT.F2) {
                selected().ifPresent(node -> viewer.editElement(node, 1));
            }
        });
    }

    TreeViewer viewer() {
        return viewer;
    }

    Optional<Node> selected() {
        return viewer.getStructuredSelection().getFirstElement() instanceof Node node
                ? Optional.of(node)
                : Optional.empty();
    }

    void select(Node node) {
        showInstanceOf(node);
        viewer.setSelection(new StructuredSelection(node), true);
    }

    /** What was expanded and selected stays so. */
    void refresh() {
        if (viewer.getInput() == null) {
            viewer.setInput(file);
            file.current().roots().stream().findFirst().ifPresent(root -> viewer.expandToLevel(root, 1));
        } else {
            viewer.refresh();
        }
    }

    /** The viewer cannot select in a row that it holds back. Only instances can be that many, since lists come in runs. */
    private void showInstanceOf(Node node) {
        Node parent = node.parent();
        if (parent != null) {
            showInstanceOf(parent);
            return;
        }
        int index = file.current().roots().indexOf(node);
        if (index >= rowLimit) {
            rowLimit = index + ROWS_AT_A_TIME;
            viewer.setDisplayIncrementally(rowLimit);
            viewer.refresh();
        }
    }

    private Icon iconOf(Node node) {
        Icon plain = node.hasChildren() ? Icon.STRUCT : Icon.FIELD;
        return file.current()
                .gravestIn(node)
                .map(Icon::of)
                .orElse(Follow.linkOf(node).isPresent() ? Icon.LINK : plain);
    }

    private final class Content implements ITreeContentProvider {
        @Override
        public Object[] getElements(Object input) {
            return file.current().roots().toArray();
        }

        @Override
        public Object[] getChildren(Object node) {
            return ((Node) node).children().toArray();
        }

        @Override
        public @Nullable Object getParent(Object node) {
            return node instanceof Node child ? child.parent() : null;
        }

        @Override
        public boolean hasChildren(Object node) {
            return ((Node) node).hasChildren();
        }
    }

    private final class Editing extends EditingSupport {
        private final BiConsumer<ValueNode, String> edited;
        private final TextCellEditor editor = new TextCellEditor(viewer.getTree());

        Editing(BiConsumer<ValueNode, String> edited) {
            super(viewer);
            this.edited = edited;
        }

        @Override
        protected CellEditor getCellEditor(Object node) {
            return editor;
        }

        @Override
        protected boolean canEdit(Object node) {
            return node instanceof ValueNode && file.isEditable();
        }

        @Override
        protected String getValue(Object node) {
            return file.current().textOf((Node) node);
        }

        @Override
        protected void setValue(Object node, Object text) {
            if (!text.equals(getValue(node))) {
                edited.accept((ValueNode) node, (String) text);
            }
        }
    }

    /** Each edit makes new nodes, so rows are told apart by where they stand. */
    private static final class ByPath implements IElementComparer {
        @Override
        public boolean equals(@Nullable Object one, @Nullable Object other) {
            if (one instanceof Node a && other instanceof Node b) {
                return a.label().equals(b.label()) && equals(a.parent(), b.parent());
            }
            return Objects.equals(one, other);
        }

        @Override
        public int hashCode(@Nullable Object row) {
            return row instanceof Node node
                    ? 31 * hashCode(node.parent()) + node.label().hashCode()
                    : Objects.hashCode(row);
        }
    }
}
