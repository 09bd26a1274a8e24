package org.modwright.workbench.app;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.modwright.workbench.Icon;

/** The picture shown while the workbench starts. The platform's own splash needs a native launcher. */
final class Splash {
    private Splash() {}

    static Shell open(Display display) {
        Shell shell = new Shell(display, SWT.NO_TRIM | SWT.TOOL);
        shell.setText("Starting");
        shell.setLayout(new FillLayout());
        Image picture = Icon.SPLASH.descriptor().createImage(display);
        new Label(shell, SWT.NONE).setImage(picture);
        shell.addDisposeListener(event -> picture.dispose());
        shell.pack();
        Rectangle screen = display.getPrimaryMonitor().getBounds();
        shell.setLocation(
                screen.x + (screen.width - shell.getSize().x) / 2, screen.y + (screen.height - shell.getSize().y) / 2);
        shell.open();
        boolean isBusy = true;
        while (isBusy) {
            isBusy = display.readAndDispatch();
        }
        return shell;
    }
}
