package org.modwright.workbench.ship;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.modwright.project.game.GameSetting;
import org.modwright.project.game.UserFolders;
import org.modwright.project.play.Play;
import org.modwright.workbench.Background;
import org.modwright.workbench.Consoles;
import org.modwright.workbench.Failures;
import org.modwright.workbench.game.InstalledGame;
import org.modwright.workbench.pages.Page;

/** Does what {@code modwright play} does, and asks for the settings that are missing. */
public final class PlayMod extends AbstractHandler {
    private static final String FAILURE = "Cannot play";
    private static final GameSetting SETTING = new GameSetting(UserFolders.current());

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        Shell shell = window.getShell();
        try {
            Optional<Path> mod = ChosenMod.savedIn(window, FAILURE);
            if (mod.isPresent() && SETTING.read().isEmpty()) {
                Page.GAME.openIn(window.getActivePage());
                Failures.show(FAILURE, "Say first where Oni is, on the Game page.");
            } else if (mod.isPresent() && (SETTING.command().isPresent() || askForCommand(shell))) {
                Background.deliver(
                        Background.start("Installing " + mod.get().getFileName(), monitor -> play(mod.get(), monitor)),
                        shell,
                        FAILURE,
                        game -> watch(game, shell));
            }
        } catch (IOException failure) {
            Failures.show(FAILURE, failure);
        }
        return null;
    }

    private static Process play(Path mod, IProgressMonitor monitor) throws IOException {
        ShipReport report = new ShipReport(mod, monitor);
        Play play = new Play(SETTING.folders(), List.of(), report);
        // A file, and no pipe, lets the game outlive the workbench.
        Files.createDirectories(SETTING.folders().cache());
        ProcessBuilder launcher =
                play.launcher(Optional.empty()).redirectErrorStream(true).redirectOutput(log().toFile());
        try {
            Process game = play.run(mod, false, launcher).orElseThrow(report::refusal);
            report.said("Started the game with " + mod.getFileName() + ". What it prints goes to " + log());
            return game;
        } finally {
            InstalledGame.refresh();
        }
    }

    private static void watch(Process game, Shell shell) {
        Background.deliverQuietly(
                game.onExit(),
                shell,
                ended -> Consoles.print(Play.endOf(ended) + " Project > Restore the Game takes the mod out.", false));
    }

    private static Path log() {
        return SETTING.folders().cache().resolve("game.log");
    }

    private static boolean askForCommand(Shell shell) throws IOException {
        InputDialog dialog = new InputDialog(
                shell,
                "The Game's Command",
                "What starts the game, from its folder? Such as Oni.exe -debugfiles, or wine Oni.exe.",
                SETTING.command().orElse("Oni.exe"),
                text -> text.isBlank() ? "" : null);
        boolean isGiven = dialog.open() == Window.OK;
        if (isGiven) {
            SETTING.writeCommand(dialog.getValue());
        }
        return isGiven;
    }

    /** Project > Set the Game's Command. */
    public static final class SetCommand extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            try {
                askForCommand(HandlerUtil.getActiveShell(event));
            } catch (IOException failure) {
                Failures.show("Cannot change the setting", failure);
            }
            return null;
        }
    }

    /** Project > Restore the Game. */
    public static final class Restore extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            Background.deliver(
                    Background.start("Restoring the game", Restore::restore),
                    HandlerUtil.getActiveWorkbenchWindow(event).getShell(),
                    "Cannot restore the game",
                    outcome -> Consoles.print(outcome, true));
            return null;
        }

        private static String restore(IProgressMonitor monitor) throws IOException {
            try {
                return new Play(SETTING.folders(), List.of(), new ShipReport(Path.of(""), monitor)).restore();
            } finally {
                InstalledGame.refresh();
            }
        }
    }
}
