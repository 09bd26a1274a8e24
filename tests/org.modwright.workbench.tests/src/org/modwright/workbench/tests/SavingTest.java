package org.modwright.workbench.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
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
    private static final String XML = "<?xml version=\"1.0\" encoding=\"%s\"?>\n<!-- caf\u00e9 -->\n<Oni/>\n";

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
        // The console may have this line from an earlier test.
        awaitBuild();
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
    void soItIsWithAFileOfAnyName() throws Exception {
        openMod("notes.md", "old\n");
        Path old = Files.createLink(temporary.resolve("old"), mod.resolve("notes.md"));
        Editor editor = Editor.open(mod.resolve("notes.md"));
        editor.replace("old", "new");
        editor.save();
        assertThat(old).hasContent("old");
        assertThat(mod.resolve("notes.md")).hasContent("new");
    }

    @Test
    void aTextIsShownAndSavedInTheEncodingThatItHas() throws Exception {
        String source = "// caf\u00e9\n";
        assertKeeps("little.modw", source, UTF_16LE);
        assertKeeps("big.modw", source, UTF_16BE);
        assertKeeps("notepad.modw", "\uFEFF" + source, UTF_16LE);
        assertKeeps("marked.modw", "\uFEFF" + source, UTF_16BE);
        assertKeeps("wide.xml", XML.formatted("utf-8"), UTF_16LE);
        assertKeeps("belied.xml", XML.formatted("utf-16"), UTF_8);
        assertKeeps("declared.xml", XML.formatted("ISO-8859-1"), ISO_8859_1);
        assertKeeps("wide.bsl", "# caf\u00e9\n", UTF_16LE);
        assertKeeps("Mod_Info.cfg", "Creator -> caf\u00e9\n", ISO_8859_1);
    }

    @Test
    void xmlIsSavedAsItsEditedDeclarationSays() throws Exception {
        Path file = Files.writeString(
                Files.createDirectories(mod).resolve("a.xml"), XML.formatted("ISO-8859-1"), ISO_8859_1);
        openMod();
        Editor editor = Editor.open(file);
        editor.replace("ISO-8859-1", "utf-8");
        editor.save();
        assertThat(file).hasBinaryContent(XML.formatted("utf-8").getBytes(UTF_8));
        assertThat(editor.text()).isEqualTo(XML.formatted("utf-8"));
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

    private void assertKeeps(String name, String text, Charset charset) throws Exception {
        Path file = Files.writeString(Files.createDirectories(mod).resolve(name), text, charset);
        openMod();
        Editor editor = Editor.open(file);
        assertThat(editor.text()).as(name).isEqualTo(text.replace("\uFEFF", ""));
        editor.replace("caf", "th");
        editor.save();
        assertThat(file).hasBinaryContent(text.replace("caf", "th").getBytes(charset));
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
