package org.modwright.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;
import org.modwright.project.game.GameSetting;
import org.modwright.project.game.UserFolders;
import org.modwright.workbench.game.InstalledGame;

/** What version 0.1.0 saves. It is spelled out, so that a changed id in the product cannot change it too. */
class ReleasedWorkspaceTest extends WorkbenchCase {
    private static final String PREFIX = "org.modwright.workbench.";
    private static final String PROJECT = """
            <?xml version="1.0" encoding="UTF-8"?>
            <projectDescription>
            \t<name>harbour</name>
            \t<comment></comment>
            \t<projects>
            \t</projects>
            \t<buildSpec>
            \t\t<buildCommand>
            \t\t\t<name>org.modwright.workbench.builder</name>
            \t\t\t<arguments>
            \t\t\t</arguments>
            \t\t</buildCommand>
            \t</buildSpec>
            \t<natures>
            \t\t<nature>org.modwright.workbench.mod</nature>
            \t</natures>
            </projectDescription>
            """;

    /** It is opened as the platform does at a start, which adds no nature. */
    @Test
    void aProjectIsBuiltAndKeepsItsDescriptionAndItsLedger() throws Exception {
        Path build = Files.createDirectories(mod.resolve("build"));
        Files.writeString(build.resolve(".modwright-outputs"), "M3GMgone.oni\n");
        Files.writeString(build.resolve("M3GMgone.oni"), "");
        Files.writeString(mod.resolve("modwright.toml"), "format = 1\n");
        Files.writeString(mod.resolve("props.modw"), PROPS);
        Path saved = Files.writeString(mod.resolve(".project"), PROJECT);

        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        IProjectDescription description = workspace.loadProjectDescription(IPath.fromPath(saved));
        IProject project = workspace.getRoot().getProject(description.getName());
        project.create(description, null);
        project.open(null);

        Ui.await("the build", () -> Files.exists(build.resolve("M3GMcrate.oni")));
        assertThat(build.resolve("M3GMgone.oni")).doesNotExist();
        assertThat(saved).hasContent(PROJECT);
    }

    @Test
    void allThatALayoutOrAPreferenceNamesIsThere() {
        IWorkbench workbench = PlatformUI.getWorkbench();
        Ui.run(() -> {
            assertThat(workbench.getPerspectiveRegistry().findPerspectiveWithId(PREFIX + "modding"))
                    .isNotNull();
            assertThat(List.of("problems", "explanation", "preview", "links", "budget", "references"))
                    .allMatch(view -> workbench.getViewRegistry().find(PREFIX + view) != null);
            assertThat(List.of("inspector", "media"))
                    .allMatch(editor -> workbench.getEditorRegistry().findEditor(PREFIX + editor) != null);
            assertThat(List.of("newLevel", "newMod", "newModel", "newExample"))
                    .allMatch(wizard -> workbench.getNewWizardRegistry().findWizard(PREFIX + wizard) != null);
            assertThat("keyword comment string number type property variable muted ink paper note selected marked"
                            .split(" "))
                    .allMatch(colour -> JFaceResources.getColorRegistry().hasValueFor(PREFIX + colour));
        });
    }

    @Test
    void soAreTheClassesOfItsViews() throws Exception {
        for (String view : "preview.Preview views.Budget views.Explanation views.Links views.Problems views.References"
                .split(" ", -1)) {
            assertThat(Class.forName(PREFIX + view + "View")).isAssignableTo(IViewPart.class);
        }
    }

    @Test
    void theSettingsNameTheGameAndItsCommand() throws Exception {
        openDock();
        Path game = Files.createDirectory(temporary.resolve("Oni"));
        Files.move(mod.resolve("build"), game.resolve("level0_Final"));
        Path settings =
                Files.createDirectories(UserFolders.current().settings()).resolve("settings.toml");
        Files.writeString(
                settings, "play = \"wine Oni.exe\"\ngame = \"" + game.toString().replace("\\", "\\\\") + "\"\n");
        try {
            InstalledGame.refresh();
            assertThat(InstalledGame.get().search("crate")).hasSize(1);
            assertThat(new GameSetting(UserFolders.current()).command()).contains("wine Oni.exe");
        } finally {
            Files.delete(settings);
            InstalledGame.refresh();
        }
    }
}
