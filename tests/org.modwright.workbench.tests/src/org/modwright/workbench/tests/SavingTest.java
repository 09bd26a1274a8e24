package org.modwright.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.console.ConsolePlugin;
import org.eclipse.ui.console.TextConsole;
import org.junit.jupiter.api.Test;
import org.modwright.project.Form;
import org.modwright.workbench.Resources;

class SavingTest extends WorkbenchCase {
    @Test
    void savingBuildsWhatChangedAndNothingElse() throws Exception {
        openDock();
        Path level = mod.resolve("build/ONLVdock.oni");
        Path mesh = Files.setLastModifiedTime(mod.resolve("build/M3GMcrate.oni"), FileTime.fromMillis(1000));
        Editor editor = Editor.open(mod.resolve("dock.modw"));
        editor.replace("script 5", "script 77");
        assertThat(contentOf(level, Form.XML)).doesNotContain("<ScriptId>77");

        editor.save();
        Ui.await("the level to be built again", () -> contentOf(level, Form.XML).contains("<ScriptId>77"));
        assertThat(Files.getLastModifiedTime(mesh).toMillis()).isEqualTo(1000);
        awaitInConsole("my mod: 1 file written");
    }

    @Test
    void aSourceWithAnErrorLeavesItsLastOutput() throws Exception {
        openDock();
        byte[] before = Files.readAllBytes(mod.resolve("build/ONLVdock.oni"));
        Editor editor = Editor.open(mod.resolve("dock.modw"));
        editor.replace("crate", "crane");
        editor.save();
        awaitInConsole("did not build dock.modw, which has 1 error");
        assertThat(mod.resolve("build/ONLVdock.oni")).hasBinaryContent(before);
    }

    /** A second name for the old file would see a write in place. */
    @Test
    void aSaveNeverWritesIntoTheOldFileAndKeepsItsByteOrderMarkAndLineEnds() throws Exception {
        String windows = "\uFEFF" + PROPS.replace("\n", "\r\n");
        openMod("props.modw", windows);
        Path old = Files.createLink(temporary.resolve("old"), mod.resolve("props.modw"));
        Editor editor = Editor.open(mod.resolve("props.modw"));
        editor.replace("TXMPwood", "TXMPsteel");
        editor.save();

        assertThat(Files.readString(old)).isEqualTo(windows);
        assertThat(Files.readString(mod.resolve("props.modw"))).isEqualTo(windows.replace("wood", "steel"));
        awaitProblems();

        Ui.command(IWorkbenchCommandConstants.EDIT_UNDO);
        editor.awaitText("TXMPwood");
        assertThat(Ui.get(editor.part()::isDirty)).isTrue();
    }

    @Test
    void aChangeByAnotherProgramIsNotOverwrittenUnasked() throws Exception {
        openDock();
        Editor editor = Editor.open(mod.resolve("props.modw"));
        editor.replace("TXMPwood", "TXMPsteel");
        Files.setLastModifiedTime(
                Files.writeString(mod.resolve("props.modw"), "// theirs\n"), FileTime.fromMillis(5000));
        Ui.start(() -> editor.part().doSave(new NullProgressMonitor()));
        Ui.finish(Ui.dialog("Update conflict"), "No");
        assertThat(mod.resolve("props.modw")).hasContent("// theirs");
    }

    @Test
    void aCancelledBuildIsMadeUpForByTheNext() throws Exception {
        openDock();
        Files.delete(mod.resolve("build/ONLVdock.oni"));
        IProject project =
                Resources.fileAt(mod.resolve("dock.modw")).orElseThrow().getProject();
        IProgressMonitor cancelling = new NullProgressMonitor() {
            @Override
            public void subTask(String name) {
                setCanceled(isCanceled() || name.endsWith(".modw"));
            }
        };
        assertThatThrownBy(() -> project.build(IncrementalProjectBuilder.FULL_BUILD, cancelling))
                .isInstanceOf(OperationCanceledException.class);

        project.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
        assertThat(mod.resolve("build/ONLVdock.oni")).exists();
    }

    private static void awaitInConsole(String text) {
        Ui.await(
                "the console to say " + text,
                () -> Arrays.stream(
                                ConsolePlugin.getDefault().getConsoleManager().getConsoles())
                        .anyMatch(console ->
                                ((TextConsole) console).getDocument().get().contains(text)));
    }
}
