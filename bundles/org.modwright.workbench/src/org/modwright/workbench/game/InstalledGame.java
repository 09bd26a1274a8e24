package org.modwright.workbench.game;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.modwright.project.game.Game;
import org.modwright.project.game.GameSetting;
import org.modwright.project.game.UserFolders;
import org.modwright.workbench.Background;
import org.modwright.workbench.Failures;

/** The game that the user's setting names, as the whole workbench sees it. */
public final class InstalledGame {
    /** @param trouble why there is no game though one is set, or what of it is left out; may be empty */
    record State(Game game, String trouble) {}

    private static final GameSetting SETTING = new GameSetting(UserFolders.current());
    private static final ListenerList<Consumer<Game>> LISTENERS = new ListenerList<>();
    private static @Nullable State state;

    private InstalledGame() {}

    /** Not on the UI thread, since the first call indexes the game. */
    public static Game get() {
        return state().game();
    }

    /** They are told, on any thread, when the game has changed. */
    public static ListenerList<Consumer<Game>> listeners() {
        return LISTENERS;
    }

    /** Looks at the setting and the game's files again. Not on the UI thread. */
    public static synchronized void refresh() {
        State known = state();
        State fresh = read();
        if (!fresh.game().isSameAs(known.game()) || !fresh.trouble().equals(known.trouble())) {
            state = fresh;
            LISTENERS.forEach(listener -> listener.accept(fresh.game()));
        }
    }

    public static void choose(Shell shell) {
        DirectoryDialog dialog = new DirectoryDialog(shell);
        dialog.setText("The Game's Folder, or Its GameDataFolder");
        dialog.openDialog().ifPresent(folder -> use(shell, Optional.of(Path.of(folder))));
    }

    /** A folder that holds no game is refused, and the setting stays. */
    public static void use(Shell shell, Optional<Path> folder) {
        CompletableFuture<Boolean> indexing = Background.start("Indexing the game", monitor -> {
            if (folder.isPresent()) {
                SETTING.open(List.of(folder.get()));
            }
            SETTING.write(folder);
            refresh();
            ResourcesPlugin.getWorkspace().build(IncrementalProjectBuilder.FULL_BUILD, monitor);
            return true;
        });
        Background.deliver(indexing, shell, "Cannot use that folder", done -> {});
    }

    static synchronized State state() {
        if (state == null) {
            state = read();
        }
        return state;
    }

    private static State read() {
        try {
            Game game = SETTING.open(List.of());
            return new State(game, String.join("\n", game.complaints()));
        } catch (IOException failure) {
            return new State(Game.NONE, Failures.reason(failure));
        }
    }
}
