package org.modwright.workbench.compare;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.compare.CompareUI;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.SafeFiles;
import org.modwright.project.Asset;
import org.modwright.project.Comparison;
import org.modwright.project.Input;
import org.modwright.project.Mod;
import org.modwright.project.game.Game;
import org.modwright.workbench.Background;
import org.modwright.workbench.Failures;
import org.modwright.workbench.Resources;
import org.modwright.workbench.game.InstalledGame;

/** Compares two selected files; or one with the game's assets of the same names. */
public final class CompareAssets extends AbstractHandler {
    private static final String FAILURE = "Cannot compare";

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        List<Path> files = Resources.chosenIn(window);
        if (files.isEmpty() || files.size() > 2) {
            Failures.show(FAILURE, "Select two files; or one, to compare it with the game's.");
        } else if (window.getWorkbench().saveAllEditors(true)) {
            String first = files.size() == 1 ? "The game" : Resources.labelOf(files.get(0));
            String second = Resources.labelOf(files.get(files.size() - 1));
            Background.deliver(
                    Background.start("Comparing", monitor -> new FieldsInput(compare(files), first, second)),
                    window.getShell(),
                    FAILURE,
                    input -> {
                        if (input.isEmpty()) {
                            MessageDialog.openInformation(
                                    window.getShell(),
                                    "No Differences",
                                    first + " and " + second + " are the same in every field.");
                        } else {
                            CompareUI.openCompareEditorOnPage(input, window.getActivePage());
                        }
                    });
        }
        return null;
    }

    private static Comparison compare(List<Path> files) throws IOException {
        Game game = InstalledGame.get();
        Input first = read(files.get(0), game);
        if (files.size() > 1) {
            return Comparison.of(first, read(files.get(1), game));
        }
        List<Asset> originals = new ArrayList<>();
        for (Asset asset : first.assets()) {
            Optional<Game.Entry> entry = game.resolve(asset.name(), game.levelOf(first.file(), List.of(asset.name())));
            if (entry.isPresent()) {
                originals.add(game.read(entry.get()));
            }
        }
        if (originals.isEmpty()) {
            throw new IOException(
                    "the game has nothing of that name, or it is not known where the game is. Select two files to compare those");
        }
        return Comparison.of(originals, first.assets(), false);
    }

    private static Input read(Path file, Game game) throws IOException {
        List<Input> inputs = new ArrayList<>();
        List<String> reasons = new ArrayList<>();
        Mod mod = new Mod(Mod.Purpose.INSPECT, Optional.empty(), game, new Mod.Listener() {
            @Override
            public void read(Input input) {
                input.findings().all().stream()
                        .filter(finding -> finding.severity() == Severity.ERROR)
                        .forEach(finding -> reasons.add(finding.message()));
                inputs.add(input);
            }

            @Override
            public void unreadable(Path unread, IOException failure) {
                reasons.add(SafeFiles.reason(failure));
            }

            @Override
            public void progress(Path reached, int done, int total) {}
        });
        SafeFiles.requireOrdinary(file);
        mod.add(file, Optional.empty());
        mod.readAll();
        return inputs.stream()
                .filter(input -> input.file().equals(file) && !input.assets().isEmpty())
                .findFirst()
                .orElseThrow(() -> new IOException("cannot read " + file.getFileName() + ": "
                        + reasons.stream().findFirst().orElse("it holds no asset")));
    }
}
