package org.modwright.workbench.pages;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.modwright.workbench.game.GameBrowser;

/** The game browser, where it has room. */
public final class GamePage extends PageEditor {
    private Optional<GameBrowser> browser = Optional.empty();

    @Override
    public void createPartControl(Composite parent) {
        browser = Optional.of(
                new GameBrowser(new Composite(parent, SWT.NONE), getSite().getPage()));
    }

    @Override
    public void setFocus() {
        browser.ifPresent(shown -> shown.focus().setFocus());
    }
}
