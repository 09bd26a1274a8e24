package org.modwright.workbench.pages;

import java.util.Locale;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** Opens the page that the command's id ends in. */
public final class ShowPage extends AbstractHandler {
    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        String id = event.getCommand().getId();
        Page.valueOf(id.substring(id.lastIndexOf('.') + 1).toUpperCase(Locale.ROOT))
                .openIn(HandlerUtil.getActiveWorkbenchWindow(event).getActivePage());
        return null;
    }
}
