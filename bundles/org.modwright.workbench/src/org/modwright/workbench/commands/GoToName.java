package org.modwright.workbench.commands;

import java.util.List;
import java.util.Locale;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.dialogs.FilteredList;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Background;
import org.modwright.workbench.Icon;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Opener;
import org.modwright.workbench.language.Server;

/** Opens the definition of any name in the open projects. */
public final class GoToName extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        Shell shell = HandlerUtil.getActiveWorkbenchWindow(event).getShell();
        Background.deliver(
                Server.get().ask(server -> server.getWorkspaceService().symbol(new WorkspaceSymbolParams(""))),
                shell,
                "Cannot list the names",
                symbols -> choose(shell, symbols.getRight()));
        return null;
    }

    private static void choose(Shell shell, List<? extends WorkspaceSymbol> symbols) {
        ElementListSelectionDialog dialog =
                new ElementListSelectionDialog(
                        shell,
                        LabelProvider.createTextImageProvider(
                                row -> labelOf((WorkspaceSymbol) row), row -> Icon.STRUCT.image())) {
                    @Override
                    protected FilteredList createFilteredList(Composite parent) {
                        FilteredList list = super.createFilteredList(parent);
                        list.setFilterMatcher(new AnyPart());
                        return list;
                    }
                };
        dialog.setTitle("Go to Name");
        dialog.setMessage("Type any part of a name:");
        dialog.setElements(symbols.toArray());
        if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof WorkspaceSymbol chosen) {
            Opener.open(chosen.getLocation().getLeft());
        }
    }

    private static String labelOf(WorkspaceSymbol symbol) {
        return symbol.getName() + "  –  "
                + Resources.labelOf(
                        Resources.pathOf(symbol.getLocation().getLeft().getUri()));
    }

    /** Names start with a tag, which few would think to type. */
    private static final class AnyPart implements FilteredList.FilterMatcher {
        private String part = "";

        @Override
        public void setFilter(String pattern, boolean ignoreCase, boolean ignoreWildCards) {
            part = pattern.toLowerCase(Locale.ROOT);
        }

        @Override
        public boolean match(Object row) {
            return ((WorkspaceSymbol) row).getName().toLowerCase(Locale.ROOT).contains(part);
        }
    }
}
