package org.modwright.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.modwright.project.game.GameSetting;
import org.modwright.project.game.UserFolders;
import org.modwright.workbench.Ids;
import org.modwright.workbench.Resources;
import org.modwright.workbench.game.InstalledGame;

class ShippingTest extends WorkbenchCase {
    private static final String ENTRY = "asset ONLD dock { LevelNumber 33 DisplayName \"%s\" }\n";

    @Test
    void theExportWizardKeepsItsAnswersAndItsPackageCanBeImported() throws Exception {
        openMod("a.modw", ENTRY.formatted("Dock"));
        Ui.command(Ids.BUNDLE + ".export");
        Shell wizard = Ui.dialog("Export Mod");
        Ui.fill(wizard, "Name", "Dock Raid");
        Ui.fill(wizard, "Number", "81500");
        Ui.fill(wizard, "Description", "One.\nTwo.");
        Ui.finish(wizard, "Finish");

        assertThat(mod.resolve("build/release/81500DockRaid/oni/common/level0_Final/ONLDdock.oni"))
                .exists();
        assertThat(Files.readString(mod.resolve("Mod_Info.cfg")))
                .contains("NameOfMod -> Dock Raid", "Readme -> One. \\n Two.");
        assertThat(Files.readString(mod.resolve("modwright.toml"))).contains("number = 81500");

        Ui.command(Ids.BUNDLE + ".importFiles");
        wizard = Ui.dialog("Import Files");
        Ui.fill(wizard, "Files", mod.resolve("build/release/81500DockRaid.zip").toString());
        Ui.fill(wizard, "Project name", "copy");
        Ui.fill(wizard, "In folder", temporary.toString());
        Ui.finish(wizard, "Finish");
        Ui.awaitText("NameOfMod -> Dock Raid");
        assertThat(temporary.resolve("copy/oni/common/level0_Final/ONLDdock.modw"))
                .exists();
    }

    @Test
    void oneKeyPlaysOnAStandInForTheGameWhichIsThenRestored() throws Exception {
        Assumptions.assumeTrue(Files.exists(Path.of("/bin/sh")), "the stand-in for the game is a shell script");
        Path game = temporary.resolve("Oni");
        Path script =
                Files.createDirectories(game.resolve("GameDataFolder/IGMD/lab")).resolve("lab.bsl");
        Files.writeString(script, "# the game's\n");
        Files.writeString(game.resolve("start"), "cp GameDataFolder/IGMD/lab/lab.bsl ../seen\n");
        openMod("a.modw", ENTRY.formatted("Dock"));
        Files.move(mod.resolve("build/ONLDdock.oni"), game.resolve("GameDataFolder/ONLDdock.oni"));
        Files.delete(mod.resolve("a.modw"));
        openMod("lab/lab.bsl", "# mine\n");
        GameSetting setting = new GameSetting(UserFolders.current());
        setting.write(Optional.of(game));
        try {
            assertThat(Ui.get(() -> Ui.page()
                            .getWorkbenchWindow()
                            .getService(IBindingService.class)
                            .getBestActiveBindingFormattedFor(Ids.BUNDLE + ".play")))
                    .isEqualTo("F9");
            Ui.command(Ids.BUNDLE + ".play");
            Shell question = Ui.dialog("The Game's Command");
            Ui.fill(question, "What starts", "/bin/sh start");
            Ui.finish(question, "OK");
            Ui.awaitText("The game's command ended.");
            assertThat(temporary.resolve("seen")).hasContent("# mine");

            Ui.command(Ids.BUNDLE + ".restore");
            Ui.awaitText("Restored 1 file");
            assertThat(script).hasContent("# the game's");
        } finally {
            Files.delete(setting.file());
            InstalledGame.refresh();
        }
    }

    @Test
    void twoFormsOfAnAssetAreComparedByTheirFields() throws Exception {
        openMod("a.modw", ENTRY.formatted("Dock"), "noimport/b.modw", ENTRY.formatted("Pier"));
        Ui.await(
                "the binary",
                () -> Resources.fileAt(mod.resolve("build/ONLDdock.oni"))
                        .orElseThrow()
                        .exists());
        Ui.run(() -> ((ISetSelectionTarget) Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER))
                .selectReveal(new StructuredSelection(Stream.of("build/ONLDdock.oni", "noimport/b.modw")
                        .map(name -> Resources.fileAt(mod.resolve(name)).orElseThrow())
                        .toList())));
        Ui.command(Ids.BUNDLE + ".compare");
        Ui.row("ONLDdock: 1 difference");
        Ui.row("ONLD.DisplayName: ");
        Ui.awaitText("  DisplayName \"Dock\"\n");
        Ui.awaitText("  DisplayName \"Pier\"\n");
    }
}
