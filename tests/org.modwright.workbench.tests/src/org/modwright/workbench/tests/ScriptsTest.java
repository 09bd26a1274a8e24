package org.modwright.workbench.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScriptsTest extends WorkbenchCase {
    private static final String CAST = "placed {\n  character guard : ONCCguard { flags is_player }\n}\n";
    private static final String SCRIPT = "func void main(void)\n{\n\tobj_create 5\n\tai2_spawn guard\n}\n";

    private Path script;

    @BeforeEach
    void openTheDockWithItsScript() throws Exception {
        openMod("dock.modw", LEVEL, "props.modw", PROPS, "cast.modw", CAST, "scripts/main.bsl", SCRIPT);
        script = mod.resolve("scripts/main.bsl");
    }

    @Test
    void aScriptFollowsTheRenamingOfACharacterAndKeepsItsOldEncoding() throws Exception {
        Files.writeString(script, "# caf\u00e9\n" + SCRIPT, ISO_8859_1);
        openMod();
        Editor editor = Editor.open(script);
        editor.awaitText("caf\u00e9");
        Editor.open(mod.resolve("cast.modw")).rename("character guard", "warden");
        editor.awaitText("ai2_spawn warden\n");
        Ui.await(
                "the script to be saved",
                () -> Files.readString(script, ISO_8859_1).equals("# caf\u00e9\n" + SCRIPT.replace("guard", "warden")));
        Ui.await(
                "the source to be saved",
                () -> Files.readString(mod.resolve("cast.modw"))
                        .equals(CAST.replace("character guard", "character warden")));
        awaitProblems();
    }

    @Test
    void aScriptIdIsCompletedInsideObjCreate() {
        Editor editor = Editor.open(script);
        editor.replace("obj_create 5", "obj_create ");
        Ui.await("the mod to be read", () -> !editor.underlined().isEmpty());
        Ui.command(ITextEditorActionDefinitionIds.CONTENT_ASSIST_PROPOSALS);
        assertThat(Ui.proposals("5")).singleElement().asString().contains("object 'lid'");
        Ui.accept("5");
        editor.awaitText(SCRIPT);
        awaitProblems();
    }

    @Test
    void theOutlineListsTheFunctions() {
        Editor.open(script);
        Ui.await(
                "main in the outline",
                () -> Ui.rows().map(Ui::textOf).anyMatch(row -> row.matches("(func .*)?main\\b[^.]*")));
    }

    @Test
    void theParametersOfACallAreShown() {
        Editor.open(script).replace("ai2_spawn guard", "chr_teleport(0, |);");
        Ui.command(ITextEditorActionDefinitionIds.CONTENT_ASSIST_CONTEXT_INFORMATION);
        StyledText hint = Ui.find(
                "the signature",
                () -> Ui.visible(StyledText.class)
                        .filter(text -> text.getText().startsWith("chr_teleport(string|int"))
                        .findFirst());
        Ui.await(
                "the parameter in bold",
                () -> Arrays.stream(hint.getStyleRanges())
                        .anyMatch(style -> style.fontStyle == SWT.BOLD
                                && hint.getTextRange(style.start, style.length).equals("int flag_id")));
    }

    @Test
    void aFixInTheLevelWritesTheFunctionIntoTheScript() {
        Editor cast = Editor.open(mod.resolve("cast.modw"));
        cast.replace("is_player", "is_player on death mourn_him");
        awaitProblems("unknown-script-function");
        cast.askForFixes();
        Ui.accept("Create mourn_him");
        Editor.active("main.bsl").awaitText("func void mourn_him(string ai_name)");
        awaitProblems();
    }
}
