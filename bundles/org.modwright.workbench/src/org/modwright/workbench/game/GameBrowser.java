package org.modwright.workbench.game;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.modwright.core.text.Wording;
import org.modwright.project.game.Game;
import org.modwright.workbench.Background;

/** Searches the game's names, and shows what refers to the selected one. Until a game is set, it asks for one. */
public final class GameBrowser {
    private static final int PAUSE_MILLIS = 150;

    private final Link status;
    private final Text search;
    private final GameList names;
    private final Label usersTitle;
    private final GameList users;
    private final Runnable update = this::update;
    private Game game = Game.NONE;

    public GameBrowser(Composite parent, IWorkbenchPage page) {
        GridLayoutFactory.fillDefaults().margins(8, 8).numColumns(2).applyTo(parent);
        status = new Link(parent, SWT.WRAP);
        status.setText("Indexing the game…");
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(status);
        search = new Text(parent, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        search.setMessage("Search the game: parts of a name, a tag or a level, such as oncc striker level3_");
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(search);
        Button copy = WidgetFactory.button(SWT.PUSH)
                .text("Copy into My &Mod as Text")
                .enabled(false)
                .create(parent);

        SashForm halves = new SashForm(parent, SWT.HORIZONTAL);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(halves);
        names = new GameList(halves, page);
        Composite right = new Composite(halves, SWT.NONE);
        GridLayoutFactory.fillDefaults().extendedMargins(8, 0, 0, 0).applyTo(right);
        usersTitle = new Label(right, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(usersTitle);
        users = new GameList(right, page);

        status.addListener(SWT.Selection, event -> {
            if (event.text.equals("forget")) {
                InstalledGame.use(parent.getShell(), Optional.empty());
            } else {
                InstalledGame.choose(parent.getShell());
            }
        });
        search.addModifyListener(event -> search.getDisplay().timerExec(PAUSE_MILLIS, update));
        copy.addListener(SWT.Selection, event -> names.copyToMod());
        names.viewer().addPostSelectionChangedListener(event -> showUsers());
        names.viewer()
                .addSelectionChangedListener(
                        event -> copy.setEnabled(!event.getSelection().isEmpty()));
        Consumer<Game> listener = changed -> Background.onUi(update);
        InstalledGame.listeners().add(listener);
        parent.addDisposeListener(event -> InstalledGame.listeners().remove(listener));
        update();
    }

    public Control focus() {
        return search;
    }

    private void update() {
        if (search.isDisposed()) {
            return;
        }
        String query = search.getText();
        Background.deliverQuietly(
                Background.<Runnable>start("Searching the game", monitor -> {
                    InstalledGame.State state = InstalledGame.state();
                    List<Game.Entry> found = state.game().search(query);
                    return () -> show(state, query, found);
                }),
                search,
                Runnable::run);
    }

    private void show(InstalledGame.State state, String query, List<Game.Entry> found) {
        if (query.equals(search.getText())) {
            boolean isOtherGame = !game.folders().equals(state.game().folders());
            game = state.game();
            String trouble = state.trouble().isEmpty() ? "" : "\n" + LegacyActionTools.escapeMnemonics(state.trouble());
            status.setText((game.isPresent()
                            ? Wording.count(found.size(), "asset") + " in "
                                    + LegacyActionTools.escapeMnemonics(
                                            game.folders().get(0).toString())
                                    + ".  <a>Choose another folder</a>, or <a href=\"forget\">use none</a>."
                            : "Where is Oni? <a>Choose the game's folder</a>, and its names are checked and completed as you type. The folder is only read.")
                    + trouble);
            status.requestLayout();
            Arrays.stream(status.getParent().getChildren())
                    .forEach(part -> part.setVisible(part.equals(status) || game.isPresent()));
            // Else what is typed next would go to the link that chose the folder, and a space would work it again.
            if (isOtherGame && status.isFocusControl()) {
                search.setFocus();
            }
            names.show(game, found);
            showUsers();
        }
    }

    private void showUsers() {
        Game source = game;
        List<Game.Entry> selected = names.selected();
        users.show(source, List.of());
        usersTitle.setText(
                selected.size() == 1 ? "Reading the game's links…" : "Select an asset to see what refers to it");
        if (selected.size() == 1) {
            String name = selected.get(0).name();
            Background.deliver(
                    Background.start("Reading the game's links", monitor -> source.usersOf(name)),
                    search,
                    "Cannot read the game's links",
                    found -> {
                        if (selected.equals(names.selected())) {
                            usersTitle.setText("Referenced by " + Wording.count(found.size(), "asset"));
                            users.show(source, found);
                        }
                    });
        }
    }
}
