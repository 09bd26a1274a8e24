package org.modwright.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.junit.jupiter.api.Test;
import org.modwright.project.Form;
import org.modwright.workbench.Ids;
import org.modwright.workbench.Palette;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Opener;

class EditingTest extends WorkbenchCase {

    @Test
    void aFixedCountAboveTheUsedCountIsMarkedAsItIsTypedAndGoesWithItsFix() throws Exception {
        Editor editor = openLevelAsXml();
        editor.replace("<FixedCount>0", "<FixedCount>3");

        Ui.await("the underline", () -> editor.underlined().toString().contains("FixedCount"));
        Ui.row("FixedCount");
        Ui.awaitText("In the game: ");
        assertThat(mod.resolve("ONLVdock.xml")).content().contains("<FixedCount>0");

        editor.askForFixes();
        Ui.accept("");
        awaitProblems();
        assertThat(editor.text()).contains("<FixedCount>0");
        Ui.await("the underline to go", () -> editor.underlined().isEmpty());
    }

    @Test
    void theSameCountsInASourceAreFixedFromAnywhereOnTheLine() throws Exception {
        openDock();
        Editor editor = Editor.open(mod.resolve("dock.modw"));
        editor.replace("  corpses {}", "|  corpses fixed 3 used 1 {}");

        editor.askForFixes();
        Ui.accept("");
        awaitProblems();
        assertThat(editor.text()).doesNotContain("fixed 3");
    }

    @Test
    void aFixIsOfferedOnceWithTheCaretAtTheEndOfTheMistake() throws Exception {
        openDock();
        Editor editor = Editor.open(mod.resolve("dock.modw"));
        editor.replace("geometry crate", "geometry crat");

        editor.askForFixes();
        assertThat(Ui.proposals("Change to crate")).doesNotHaveDuplicates();
        Ui.accept("Change to crate");
        awaitProblems();
    }

    @Test
    void aFileThatTheServerFindsBeforeTheWorkspaceDoesGetsItsProblems() throws Exception {
        openDock();
        Files.writeString(mod.resolve("new.modw"), "mesh broken {");
        Path settings = Files.writeString(mod.resolve("modwright.toml"), "format = 1");
        Resources.fileAt(settings).orElseThrow().refreshLocal(IResource.DEPTH_ZERO, null);
        awaitProblems("syntax");
    }

    @Test
    void aSoundIsNotOpenedAsText() throws Exception {
        openMod("noimport/horn.WAV", "RIFF");
        assertThat(Ui.get(() -> Opener.open(mod.resolve("noimport/horn.WAV"))
                        .orElseThrow()
                        .getSite()
                        .getId()))
                .isEqualTo(Ids.MEDIA);
    }

    @Test
    void aLinkInASourceIsCompletedWithTargetsOfItsTemplateOnly() throws Exception {
        openDock();
        Editor editor = Editor.open(mod.resolve("dock.modw"));
        editor.replace("geometry crate", "geometry crate\n    animation ");
        Ui.await("the mod to be read", () -> !editor.underlined().isEmpty());

        Ui.command(ITextEditorActionDefinitionIds.CONTENT_ASSIST_PROPOSALS);
        assertThat(Ui.proposals("swing")).noneMatch(row -> row.contains("crate"));
        Ui.accept("swing");
        editor.awaitText("animation swing\n");
        awaitProblems();
    }

    @Test
    void aLinkInHalfTypedXmlIsCompletedWithTheInstancesOfItsFile() throws Exception {
        Editor editor = openLevelAsXml();
        String link = editor.text().replaceAll("(?s).*<Corpses>(#\\d+)<.*", "$1");
        editor.replace("<Corpses>" + link + "</Corpses>", "<Corpses>");

        Ui.command(ITextEditorActionDefinitionIds.CONTENT_ASSIST_PROPOSALS);
        assertThat(Ui.proposals(link)).singleElement().asString().contains("CRSA");
        Ui.accept(link);
        editor.awaitText("<Corpses>" + link);
    }

    @Test
    void aRenameReachesClosedFilesOfBothLanguagesAndIsUndoneAsAWhole() throws Exception {
        String list = "<Oni><M3GA id=\"0\"><Geometries><Link>M3GMcrate</Link></Geometries></M3GA></Oni>\n";
        openMod("dock.modw", LEVEL, "props.modw", PROPS, "M3GAstack.xml", list);
        Editor editor = Editor.open(mod.resolve("dock.modw"));
        editor.rename("geometry crate", "barrel");

        Ui.await("the renamed mesh to be built", () -> Files.exists(mod.resolve("build/M3GMbarrel.oni")));
        assertThat(mod.resolve("dock.modw")).hasContent(LEVEL.replace("crate", "barrel"));
        assertThat(mod.resolve("props.modw")).hasContent(PROPS.replace("crate", "barrel"));
        assertThat(mod.resolve("M3GAstack.xml")).hasContent(list.replace("crate", "barrel"));
        assertThat(mod.resolve("build/M3GMcrate.oni")).doesNotExist();

        editor.putCaretIn("level");
        Ui.command(IWorkbenchCommandConstants.EDIT_UNDO);
        Ui.finish(Ui.dialog("Undo"), "OK");
        Ui.await(
                "the undo",
                () -> Files.readString(mod.resolve("M3GAstack.xml")).equals(list)
                        && Files.readString(mod.resolve("props.modw")).equals(PROPS)
                        && editor.text().equals(LEVEL));
    }

    @Test
    void aRenameToANameThatIsTakenIsRefusedWithTheReason() throws Exception {
        openMod(
                "dock.modw",
                LEVEL,
                "props.modw",
                PROPS,
                "more.modw",
                PROPS.replace("crate", "barrel").replace("swing", "sway"));
        Editor editor = Editor.open(mod.resolve("dock.modw"));
        editor.rename("geometry crate", "barrel");
        Ui.awaitText("'barrel' is taken, in more.modw");
        Ui.finish(Ui.dialog("Cannot rename"), "OK");
        assertThat(editor.text()).isEqualTo(LEVEL);
    }

    @Test
    void aLinkLeadsToItsDefinitionAndThatToItsUses() throws Exception {
        openDock();
        Editor.open(mod.resolve("dock.modw")).putCaretIn("geometry crate");
        Ui.command("org.eclipse.ui.edit.text.open.hyperlink");
        Editor props = Editor.active("props.modw");
        assertThat(Ui.get(() -> props.widget().getSelectionText())).isEqualTo("crate");

        Ui.run(() -> Ui.page().showView(Ids.LINKS_VIEW, null, IWorkbenchPage.VIEW_VISIBLE));
        Ui.row("TXMPwood  not in this mod");
        Ui.row("ONLVdock  dock.modw");
        Ui.run(() -> Ui.page().showView(IPageLayout.ID_OUTLINE, null, IWorkbenchPage.VIEW_VISIBLE));

        props.putCaretIn("mesh crate");
        Ui.command("org.eclipse.ui.genericeditor.findReferences");
        Ui.open(Ui.row("geometry crate  line 5"));
        Editor.active("dock.modw");
    }

    @Test
    void aTextIsColouredAndFormatted() throws Exception {
        openDock();
        Editor editor = Editor.open(mod.resolve("dock.modw"));
        editor.replace("  environment AKEVdock", "      sky    ONSKday // clear\n  environment AKEVdock");
        Ui.command(Ids.BUNDLE + ".format");
        editor.awaitText("\n  sky ONSKday // clear\n");
        editor.awaitColour("sky", Palette.KEYWORD);
        editor.awaitColour("clear", Palette.COMMENT);
    }

    @Test
    void anOpenTextTakesTheColoursOfAnotherTheme() throws Exception {
        openDock();
        Editor editor = Editor.open(mod.resolve("dock.modw"));
        editor.awaitColour("level", Palette.KEYWORD);
        Color before = Ui.get(Palette.KEYWORD::colour);
        switchTheme();
        try {
            Ui.await("the other palette", () -> !Palette.KEYWORD.colour().equals(before));
            editor.awaitColour("level", Palette.KEYWORD);
        } finally {
            switchTheme();
        }
    }

    @Test
    void thePreferencesHaveNoStrayPage() {
        Ui.command(IWorkbenchCommandConstants.WINDOW_PREFERENCES);
        Shell dialog = Ui.dialog("Preferences");
        assertThat(Ui.get(() -> Arrays.stream(Ui.within(dialog, Tree.class)
                                .findFirst()
                                .orElseThrow()
                                .getItems())
                        .map(Ui::textOf)
                        .toList()))
                .containsExactly("General");
        Ui.finish(dialog, "Cancel");
    }

    @Test
    void theSchemaIsSearchedByFieldAndTemplate() {
        Ui.command(Ids.BUNDLE + ".show.schema");
        Ui.row("ONLV Level");
        Ui.run(() -> Ui.visible(Text.class)
                .filter(text -> text.getMessage().startsWith("Search templates"))
                .forEach(text -> text.setText("crsa fixedcount")));
        Ui.row("FixedCount | 0x14 | ");
        assertThat(Ui.get(() -> Ui.rows().map(Ui::textOf).toList())).noneMatch(row -> row.startsWith("ONLV Level"));
    }

    private static void switchTheme() {
        Ui.command(Ids.BUNDLE + ".switchTheme");
        Ui.finish(Ui.dialog("Theme"), "Later");
    }

    private Editor openLevelAsXml() throws Exception {
        openDock();
        String xml = contentOf(mod.resolve("build/ONLVdock.oni"), Form.XML);
        Files.delete(mod.resolve("dock.modw"));
        openMod("ONLVdock.xml", xml);
        return Editor.open(mod.resolve("ONLVdock.xml"));
    }
}
