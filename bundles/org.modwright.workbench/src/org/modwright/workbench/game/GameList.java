package org.modwright.workbench.game;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ILazyContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.IWorkbenchPage;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.ByteText;
import org.modwright.project.game.Game;
import org.modwright.workbench.Background;
import org.modwright.workbench.Icon;
import org.modwright.workbench.StyledLabels;
import org.modwright.workbench.language.Opener;

/** A list of the game's assets, however long, to open or to copy. */
final class GameList {
    private final TableViewer viewer;
    private final IWorkbenchPage page;
    private Game game = Game.NONE;
    private List<Game.Entry> entries = List.of();

    GameList(Composite parent, IWorkbenchPage page) {
        this.page = page;
        viewer = new TableViewer(parent, SWT.VIRTUAL | SWT.MULTI | SWT.FULL_SELECTION | SWT.H_SCROLL | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(viewer.getControl());
        viewer.setUseHashlookup(true);
        viewer.setContentProvider((ILazyContentProvider) index -> viewer.replace(entries.get(index), index));
        viewer.setLabelProvider(StyledLabels.of(
                Game.Entry.class,
                entry -> ByteText.printable(entry.name()),
                entry -> FileNames.baseName(entry.shelf().path()),
                entry -> Icon.STRUCT));
        viewer.addOpenListener(event -> open());

        Menu menu = new Menu(viewer.getControl());
        item(menu, "&Open", this::open);
        item(menu, "Copy into My &Mod as Text", this::copyToMod);
        viewer.getControl().setMenu(menu);
    }

    TableViewer viewer() {
        return viewer;
    }

    void show(Game source, List<Game.Entry> found) {
        game = source;
        entries = found;
        viewer.setItemCount(0);
        viewer.setInput(found);
        viewer.setItemCount(found.size());
    }

    List<Game.Entry> selected() {
        return Arrays.stream(viewer.getTable().getSelectionIndices())
                .sorted()
                .mapToObj(entries::get)
                .toList();
    }

    void copyToMod() {
        if (!selected().isEmpty()) {
            CopyToMod.run(page, game, selected());
        }
    }

    private void open() {
        Game source = game;
        selected().stream()
                .findFirst()
                .ifPresent(entry -> Background.deliver(
                        Background.start("Opening " + entry.name(), monitor -> source.copyToShow(entry)),
                        viewer.getControl(),
                        "Cannot open " + entry.name(),
                        copy -> Opener.open(copy)));
    }

    private static void item(Menu menu, String text, Runnable action) {
        MenuItem item = new MenuItem(menu, SWT.PUSH);
        item.setText(text);
        item.addListener(SWT.Selection, event -> action.run());
    }
}
