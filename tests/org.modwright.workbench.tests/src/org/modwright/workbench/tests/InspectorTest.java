package org.modwright.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.modwright.project.Form;
import org.modwright.project.Inspection;
import org.modwright.workbench.Icon;
import org.modwright.workbench.language.Opener;

class InspectorTest extends WorkbenchCase {
    private Path binary;
    private IEditorPart inspector;

    @BeforeEach
    void inspectALevelThatHasNoSource() throws Exception {
        openDock();
        binary = Files.copy(mod.resolve("build/ONLVdock.oni"), mod.resolve("ONLVdock.oni"));
        Files.delete(mod.resolve("dock.modw"));
        openMod();
        inspector = Ui.get(() -> Opener.open(binary).orElseThrow());
    }

    @Test
    void aFieldIsEditedUndoneRedoneAndSaved() throws IOException {
        byte[] before = Files.readAllBytes(binary);
        edit("SkyHeight | 0", "12.5");
        Ui.row("SkyHeight | 12.5");
        assertThat(binary).hasBinaryContent(before);

        Ui.command(IWorkbenchCommandConstants.EDIT_UNDO);
        Ui.row("SkyHeight | 0");
        assertThat(Ui.get(inspector::isDirty)).isFalse();
        Ui.command(IWorkbenchCommandConstants.EDIT_REDO);
        Ui.row("SkyHeight | 12.5");

        Ui.command(IWorkbenchCommandConstants.FILE_SAVE);
        Ui.await("the save", () -> !inspector.isDirty());
        assertThat(contentOf(binary, Form.XML)).contains("skyHeight=\"12.5\"");
        byte[] after = Files.readAllBytes(binary);
        assertThat(IntStream.range(0, before.length)
                        .filter(i -> before[i] != after[i])
                        .count())
                .isBetween(1L, 4L);
    }

    @Test
    void undoIsForTheActiveOfTwoInspectors() throws Exception {
        edit("SkyHeight | 0", "12.5");
        Ui.row("SkyHeight | 12.5");
        Path other = Files.copy(binary, mod.resolve("ONLVpier.oni"));
        openMod();
        IEditorPart second = Ui.get(() -> Opener.open(other).orElseThrow());
        edit("SkyHeight | 0", "7");
        Ui.row("SkyHeight | 7");

        Ui.run(() -> Ui.page().activate(inspector));
        Ui.command(IWorkbenchCommandConstants.EDIT_UNDO);
        Ui.await("an undo", () -> !inspector.isDirty() || !second.isDirty());
        assertThat(Ui.get(second::isDirty)).isTrue();
    }

    @Test
    void aValueThatDoesNotFitIsRefusedWithTheReason() {
        edit("SkyHeight | 0", "high");
        Ui.awaitText("'high'");
        assertThat(Ui.get(inspector::isDirty)).isFalse();
    }

    @Test
    void aLinkIsFollowedAndAMistakeThereIsMarked() {
        Ui.select(Ui.row("Corpses | #"));
        Ui.follow("Follow the link");
        edit("FixedCount | 0", "3");
        Ui.awaitText("FixedCount 3 is above UsedCount 0");
        assertThat(Ui.get(() -> Ui.row("FixedCount | 3").getImage())).isEqualTo(Ui.get(Icon.ERROR::image));
    }

    @Test
    void movingThroughTheBytesSelectsTheirField() {
        Ui.select(Ui.row("SkyBox | "));
        Tree tree = Ui.get(() -> Ui.row("SkyBox | ").getParent());
        Ui.key(
                Ui.get(() ->
                        Ui.within(tree.getParent(), Canvas.class).findFirst().orElseThrow()),
                SWT.ARROW_RIGHT);
        Ui.await("the next field", () -> tree.getSelection()[0].getText().equals("SkyHeight"));
    }

    @Test
    void aLinkIsFollowedToTheLastOfManyInstances() throws Exception {
        String links = IntStream.rangeClosed(1, 300)
                .mapToObj(id -> "<Link>#" + id + "</Link>")
                .collect(Collectors.joining());
        String texts = IntStream.rangeClosed(1, 300)
                .mapToObj(id -> "<TStr id='" + id + "'><Text>line " + id + "</Text></TStr>")
                .collect(Collectors.joining());
        openMod("StNAlines.xml", "<Oni><StNA id='0'><Names>" + links + "</Names></StNA>" + texts + "</Oni>");
        Ui.run(() -> Opener.open(mod.resolve("build/StNAlines.oni")));
        Ui.expand(Ui.row("Texts | "));
        Ui.expand(Ui.row("[200 to 299]"));
        Ui.select(Ui.row("[299] | #300"));
        Ui.follow("Follow the link");
        Ui.row("Text | line 300");
    }

    @Test
    void aDamagedFileShowsWhyItCannotBeRead() throws Exception {
        Path cut = Files.write(mod.resolve("ONLVcut.oni"), Arrays.copyOf(Files.readAllBytes(binary), 100));
        openMod();
        String reason =
                Inspection.of(cut, Files.readAllBytes(cut)).findings().get(0).message();
        Ui.run(() -> Opener.open(cut));
        Ui.await(
                "the reason",
                () -> Ui.visible(CLabel.class)
                        .anyMatch(label -> String.valueOf(label.getText()).contains(reason.substring(1))));
    }

    private static void edit(String row, String value) {
        TreeItem item = Ui.row(row);
        Ui.select(item);
        Tree tree = Ui.get(item::getParent);
        Ui.key(tree, SWT.CR);
        Text cell =
                Ui.find("the cell's editor", () -> Ui.within(tree, Text.class).findFirst());
        Ui.run(() -> {
            cell.setText(value);
            cell.notifyListeners(SWT.DefaultSelection, new Event());
        });
    }
}
