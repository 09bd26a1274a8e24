package org.modwright.workbench.pages;

import java.util.List;
import java.util.Locale;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Background;
import org.modwright.workbench.Columns;
import org.modwright.workbench.StyledLabels;
import org.modwright.workbench.TreeContent;

/** Every template's fields, offsets, types and help, to search through. */
public final class SchemaBrowser extends PageEditor {
    private static final int PAUSE_MILLIS = 200;

    /** Expanding more at once would be slow, and of no use. */
    private static final int MOST_EXPANDED = 25;

    private @Nullable Text search;

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(parent);
        Text field = new Text(parent, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        field.setMessage("Search templates, fields and help");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
        search = field;

        TreeViewer tree = new TreeViewer(parent, SWT.FULL_SELECTION | SWT.H_SCROLL | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(tree.getControl());
        tree.setContentProvider(new TreeContent<>(SchemaEntry.class, SchemaEntry::children));
        Columns.add(
                tree,
                "Name",
                260,
                StyledLabels.of(SchemaEntry.class, SchemaEntry::name, entry -> "", SchemaEntry::icon));
        Columns.add(tree, "Offset", 65, SchemaEntry.class, SchemaEntry::offset);
        Columns.add(tree, "Type", 120, SchemaEntry.class, SchemaEntry::type);
        Columns.add(tree, "In XML", 120, SchemaEntry.class, SchemaEntry::xmlName);
        Columns.add(tree, "Help", 900, SchemaEntry.class, SchemaEntry::help);

        Background.deliver(
                Background.start("Reading the schema", monitor -> SchemaEntry.all()),
                parent,
                "Cannot show the schema",
                games -> {
                    Runnable update = () -> show(tree, games, field);
                    field.addModifyListener(event -> field.getDisplay().timerExec(PAUSE_MILLIS, update));
                    update.run();
                });
    }

    private static void show(TreeViewer tree, List<SchemaEntry> games, Text field) {
        if (field.isDisposed()) {
            return;
        }
        List<String> words =
                List.of(field.getText().strip().toLowerCase(Locale.ROOT).split("\\s+"));
        List<SchemaEntry> found =
                games.stream().flatMap(game -> game.matching(words).stream()).toList();
        int structs = found.stream().mapToInt(game -> game.children().size()).sum();
        tree.setAutoExpandLevel(field.getText().isBlank() || structs > MOST_EXPANDED ? 2 : 3);
        tree.setInput(found);
    }

    @Override
    public void setFocus() {
        if (search != null) {
            search.setFocus();
        }
    }
}
