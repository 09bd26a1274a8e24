package org.modwright.workbench.app;

import java.util.List;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;

/** The window's size, title and bars. */
final class WindowAdvisor extends WorkbenchWindowAdvisor {
    private static final Point SIZE = new Point(1360, 860);

    WindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        super(configurer);
    }

    @Override
    public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer configurer) {
        return new Menus(configurer);
    }

    @Override
    public void preWindowOpen() {
        Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
        IWorkbenchWindowConfigurer window = getWindowConfigurer();
        window.setInitialSize(new Point(Math.min(SIZE.x, screen.width), Math.min(SIZE.y, screen.height)));
        window.setTitle("Modwright");
        window.setShowProgressIndicator(true);
    }

    /** Of these, the platform's conversion of line ends would write over a file in place. */
    @Override
    public void postWindowCreate() {
        IWorkbenchPage page = getWindowConfigurer().getWindow().getActivePage();
        List.of(
                        "org.eclipse.ui.actionSet.openFiles",
                        "org.eclipse.ui.edit.text.actionSet.convertLineDelimitersTo",
                        "org.eclipse.ui.edit.text.actionSet.navigation",
                        "org.eclipse.ui.edit.text.actionSet.annotationNavigation")
                .forEach(page::hideActionSet);
    }
}
