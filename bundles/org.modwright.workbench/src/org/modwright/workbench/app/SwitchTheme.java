package org.modwright.workbench.app;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** Changes between the light and the dark theme. */
public final class SwitchTheme extends AbstractHandler {
    private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";
    private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        IThemeEngine engine = workbench.getService(IThemeEngine.class);
        engine.setTheme(engine.getActiveTheme().getId().equals(DARK) ? LIGHT : DARK, true);
        int choice = MessageDialog.open(
                MessageDialog.QUESTION,
                HandlerUtil.getActiveShell(event),
                "Theme",
                "Some parts of the window take the new theme only after a restart.",
                SWT.NONE,
                "&Restart",
                "&Later");
        if (choice == 0) {
            workbench.restart(false);
        }
        return null;
    }
}
