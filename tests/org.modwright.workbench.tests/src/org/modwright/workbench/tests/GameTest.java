package org.modwright.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.modwright.workbench.Ids;
import org.modwright.workbench.game.InstalledGame;

class GameTest extends WorkbenchCase {
    @AfterEach
    void forgetTheGame() {
        use(Optional.empty());
    }

    @Test
    void anAssetIsFoundWithItsUsersAndCopiedIntoTheModAsText() throws Exception {
        openDock();
        Path game = Files.move(
                mod.resolve("build"),
                Files.createDirectory(temporary.resolve("Oni")).resolve("level0_Final"));
        Files.delete(mod.resolve("props.modw"));
        openMod();
        awaitProblems("unresolved-link");
        Ui.command(Ids.BUNDLE + ".show.game");
        Ui.awaitText("Where is Oni?");

        use(Optional.of(game.getParent()));
        Ui.awaitText("3 assets in ");
        Ui.row("Neither the mod nor the game has 'AKEVdock'");
        Ui.run(() -> Ui.visible(Text.class)
                .filter(text -> text.getMessage().startsWith("Search the game"))
                .forEach(text -> text.setText("CRATE")));
        Ui.awaitText("1 asset in ");
        Ui.run(() -> {
            Table names = Ui.visible(Table.class).findFirst().orElseThrow();
            Event event = new Event();
            event.item = names.getItem(0);
            names.setSelection(0);
            names.notifyListeners(SWT.Selection, event);
        });
        Ui.awaitText("Referenced by 1 asset");

        Ui.press(Ui.get(() -> Ui.page().getWorkbenchWindow().getShell()), "Copy into My Mod");
        assertThat(Editor.active("M3GMcrate.modw").text()).contains("mesh crate {");
        Ui.await("the copy to be built", () -> Files.exists(mod.resolve("build/M3GMcrate.oni")));
        assertThat(mod.resolve("build/M3GMcrate.oni")).hasSameBinaryContentAs(game.resolve("M3GMcrate.oni"));
    }

    private static void use(Optional<Path> folder) {
        Ui.run(() -> InstalledGame.use(Ui.page().getWorkbenchWindow().getShell(), folder));
        Ui.await("the setting", () -> InstalledGame.get().isPresent() == folder.isPresent());
    }
}
