package org.modwright.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.modwright.project.Form;
import org.modwright.workbench.Ids;
import org.modwright.workbench.build.Projects;

class WizardsTest extends WorkbenchCase {
    @BeforeEach
    void showTheWelcomePage() {
        Ui.command(Ids.BUNDLE + ".show.welcome");
    }

    @Test
    void aNewLevelIsOpenedAndBuilt() throws IOException {
        Ui.follow("New Oni level");
        Shell wizard = Ui.dialog("New Oni Level");
        Ui.fill(wizard, "Project name", "Harbour Gate");
        Ui.fill(wizard, "In folder", mod.toString());
        Ui.finish(wizard, "Finish");

        assertThat(Editor.active("harbour_gate.modw").text()).contains("level harbour_gate {");
        Path level = mod.resolve("Harbour Gate/build/ONLVharbour_gate.oni");
        Ui.await("the level to be built", () -> Files.exists(level));
        assertThat(contentOf(level, Form.XML)).contains("<Name>harbour_gate</Name>");
        Ui.row("level harbour_gate");
    }

    @Test
    void aNewProjectNeverTakesAFolderThatIsThere() throws IOException {
        Files.createDirectories(mod.resolve("taken"));
        Ui.follow("New Golgotha model");
        Shell wizard = Ui.dialog("New Golgotha Model");
        Ui.fill(wizard, "In folder", mod.toString());
        Ui.fill(wizard, "Project name", "taken");
        Ui.awaitText("is there already");
        assertThat(Ui.get(() -> wizard.getDefaultButton().isEnabled())).isFalse();

        Ui.fill(wizard, "Project name", "beacon");
        Ui.finish(wizard, "Finish");
        Ui.await("the model to be built", () -> Files.exists(mod.resolve("beacon/build/beacon.gmod")));
    }

    @Test
    void eachExampleIsCopiedAndBuilds() {
        Map.of("Pump house", "pump-house/build/ONLVpump_house.oni", "Windmill", "windmill/build/windmill.gmod")
                .forEach((example, output) -> {
                    showTheWelcomePage();
                    Ui.follow("Open an example");
                    Shell wizard = Ui.dialog("Open an Example");
                    Ui.press(wizard, example);
                    Ui.finish(wizard, "Finish");
                    Ui.await(output, () -> Files.exists(Projects.home().resolve(output)));
                });
        awaitProblems();
    }

    @Test
    void importingTurnsBinariesIntoSourcesAndNamesWhatItLeavesOut() throws Exception {
        openDock();
        Path level = mod.resolve("build/ONLVdock.oni");
        Path damaged = Files.writeString(temporary.resolve("damaged.gmod"), "no model");
        Path copy = Files.createDirectories(temporary.resolve("copy"));
        Files.writeString(copy.resolve("M3GMcrate.modw"), "// mine\n");

        Ui.follow("Import files");
        Shell wizard = Ui.dialog("Import Files");
        Ui.fill(wizard, "Files", level + "\n" + damaged + "\n" + mod.resolve("build/M3GMcrate.oni"));
        Ui.fill(wizard, "Project name", "copy");
        Ui.fill(wizard, "In folder", temporary.toString());
        Ui.press(wizard, "Finish");
        Ui.awaitText("damaged.gmod: ");
        Ui.awaitText("M3GMcrate.modw: the project has this file already");
        Ui.finish(Ui.dialog("Some Files Were Not Imported"), "OK");

        assertThat(Editor.active("ONLVdock.modw").text()).contains("level dock {");
        assertThat(copy.resolve("M3GMcrate.modw")).hasContent("// mine");
        Ui.await("the import to be built", () -> Files.exists(copy.resolve("build/ONLVdock.oni")));
        assertThat(copy.resolve("build/ONLVdock.oni")).hasSameBinaryContentAs(level);
    }
}
