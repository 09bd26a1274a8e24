package org.modwright.ide.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.modwright.ide.tests.Editor.answer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.LiveMod;

/** Scripts in an editor, and the names that they share with their level. */
class ScriptEditingTest {
    private static final String LEVEL = """
            level yard {
              environment AKEVyard
              object fan { script 12 geometry M3GMfan particle dust : dust }
              object lid { script 13 geometry M3GMfan }
              corpses {}
            }
            animation swing { key 0 at (0, 0, 0) }
            placed {
              character guard : ONCCguard { patrol round on death died flags is_player }
              flag post { id 7 }
              flag tower {}
              patrol_path round { move_to_flag post move_to_flag 7 }
            }
            """;

    private static final String SCRIPT = """
            var int deaths;
            func void main(void)
            {
            \tobj_create 12 13
            \tai2_spawn guard
            \tai2_dopath(guard, "round");
            \tchr_teleport 0 7
            \tchr_facetoflag 0 1
            \tcm_interpolate swing 0
            \tparticle fan_dust start
            }
            # Counts the fallen.
            func void died(string ai_name)
            {
            \tdeaths = deaths + 1;
            \tchr_delete(ai_name);
            }
            """;

    private static final String MAIN = "scripts/main.bsl";
    private static final String CAST = "BINACJBOCharacter.xml";
    private static final String YARD = "yard.modw";

    @TempDir
    static Path folder;

    private static Editor editor;

    @BeforeAll
    static void start() throws IOException {
        editor = new Editor(folder, Served.byTheCommand());
    }

    @AfterAll
    static void stop() throws IOException {
        editor.close();
    }

    @BeforeEach
    void open() {
        editor.open(CAST, "<Other/>");
        editor.open(YARD, LEVEL);
        editor.open(MAIN, SCRIPT);
        assertSound();
    }

    @Test
    void anArgumentIsOfferedWhatTheLevelHasOfItsKind() {
        assertThat(inMain("obj_create |")).containsExactly("12", "13");
        assertThat(inMain("obj_kill(12, |"))
                .startsWith("12", "13")
                .contains("deaths")
                .doesNotContain("dmsg");
        assertThat(inMain("chr_teleport guard |")).containsExactly("1", "7");
        assertThat(inMain("ai2_spawn(\"g|")).containsExactly("guard");
        assertThat(inMain("ai2_dopath guard |")).containsExactly("round");
        assertThat(inMain("particle |")).containsExactly("fan_dust");
        assertThat(inMain("particle fan_dust |")).contains("start", "kill");
        assertThat(inMain("cm_interpolate |")).containsExactly("swing");
        assertThat(inMain("fork |")).contains("died").doesNotContain("deaths");
        assertThat(inMain("ai2_|")).contains("ai2_spawn", "deaths", "sleep");
        assertThat(inMain("# obj_create |")).isEmpty();
    }

    @Test
    void aHookIsOfferedTheFunctions() {
        assertThat(editor.labels(YARD, "placed {\n  character a {\n    on death |"))
                .containsExactly("main", "died");
        assertThat(editor.labels(YARD, "placed {\n  console a {\n    run_script |"))
                .containsExactly("main", "died");
        assertThat(editor.labels(CAST, "<Oni><Objects><CHAR><OSD><Scripts><Die>|</Die>"))
                .containsExactly("main", "died");
    }

    @Test
    void theParametersOfACallAreShownInBothStyles() {
        for (String call : List.of("chr_teleport guard |", "chr_teleport((1 + 2), |")) {
            Position caret = editor.open(MAIN, "func main\n{\n" + call);
            SignatureHelp help = answer(editor.service.signatureHelp(new SignatureHelpParams(editor.id(MAIN), caret)));
            assertThat(help.getSignatures().get(0).getLabel())
                    .isEqualTo("chr_teleport(string|int character, int flag_id)");
            assertThat(help.getActiveParameter()).isEqualTo(1);
        }
    }

    @Test
    void aNameLeadsAcrossTheBorderBothWays() {
        assertThat(definition(MAIN, "guard")).isEqualTo(editor.positionOf(YARD, "guard :"));
        assertThat(definition(MAIN, "7")).isEqualTo(editor.positionOf(YARD, "7 }"));
        assertThat(definition(MAIN, "swing")).isEqualTo(editor.positionOf(YARD, "swing"));
        assertThat(definition(MAIN, "12 13")).isEqualTo(editor.positionOf(YARD, "12"));
        assertThat(definition(MAIN, "13")).isEqualTo(editor.positionOf(YARD, "13"));
        assertThat(definition(YARD, "died")).isEqualTo(editor.positionOf(MAIN, "died"));
        assertThat(usesOf("guard :")).containsExactly("main.bsl:5", "main.bsl:6");
        assertThat(usesOf("post {")).containsExactlyInAnyOrder("yard.modw:12", "yard.modw:12", "main.bsl:7");
        assertThat(usesOf("tower")).containsExactly("main.bsl:8");
    }

    @Test
    void aHoverExplainsCommandsFunctionsAndIds() {
        assertThat(editor.hover(MAIN, "obj_create")).contains("obj_create(int");
        assertThat(editor.hover(MAIN, "died")).contains("Counts the fallen.");
        assertThat(editor.hover(MAIN, "12")).contains("object 'fan'", YARD);
    }

    @ParameterizedTest
    @CsvSource({
        "yard.modw, guard :, guard, warden", "scripts/main.bsl, round, round, beat", "yard.modw, round {, round, beat",
                "yard.modw, died, died, fell",
        "scripts/main.bsl, died, died, fell", "scripts/main.bsl, 7, 7, 70", "yard.modw, swing, swing, sway",
                "yard.modw, post, post, mast",
        "scripts/main.bsl, deaths, deaths, toll", "scripts/main.bsl, ai_name, ai_name, fallen"
    })
    void aRenameIsFollowedOnBothSides(String file, String at, String old, String name) {
        rename(file, at, name);
        assertThat(editor.text(YARD)).isEqualTo(LEVEL.replaceAll("\\b" + old + "\\b", name));
        assertThat(editor.text(MAIN)).isEqualTo(SCRIPT.replaceAll("\\b" + old + "\\b", name));
        assertSound();
    }

    @Test
    void everyQuestionHasAnAnswerWhileAScriptIsTyped() {
        for (int end = 0; end < SCRIPT.length(); end += 5) {
            Position caret = editor.open(MAIN, SCRIPT.substring(0, end) + "|");
            assertThat(editor.complete(MAIN, caret))
                    .allMatch(item ->
                            item.getTextEdit().getLeft().getRange().getStart().getLine() == caret.getLine());
            answer(editor.service.signatureHelp(new SignatureHelpParams(editor.id(MAIN), caret)));
            answer(editor.service.hover(new HoverParams(editor.id(MAIN), caret)));
            answer(editor.service.semanticTokensFull(new SemanticTokensParams(editor.id(MAIN))));
            editor.fixes(MAIN, new Range(caret, caret));
        }
    }

    @Test
    void aNewNameIsWrittenAsEachLanguageNeedsIt() {
        rename(MAIN, "guard", "f1 guard");
        assertThat(editor.text(MAIN)).contains("ai2_spawn \"f1 guard\"");
        rename(YARD, "dust :", "smoke");
        assertThat(editor.text(MAIN)).contains("particle fan_smoke start");
        assertSound();
    }

    @Test
    void aRenameReachesXml(@TempDir Path other) throws IOException {
        Files.writeString(
                other.resolve("a.modw"), "placed { character guard : ONCChero { on death died flags is_player } }");
        Asset characters =
                new LiveMod(other, true).members().iterator().next().assets().get(0);
        String xml = new String(characters.encode(Form.XML), UTF_8);
        editor.open(YARD, LEVEL.replaceFirst("  character guard.*\n", ""));
        editor.open(CAST, xml);
        rename(MAIN, "guard", "a&b");
        rename(CAST, "died", "fell");
        assertThat(editor.text(CAST))
                .isEqualTo(xml.replace("<Name>guard", "<Name>a&amp;b").replace("died", "fell"));
        assertThat(editor.text(MAIN)).contains("ai2_spawn \"a&b\"", "void fell(");
        assertSound();
    }

    @ParameterizedTest
    @CsvSource({
        "main(, start, must keep",
        "died, dmsg, by the engine",
        "died, deaths, is taken",
        "died, f1, one name",
        "deaths, ai_name, is taken",
        "deaths, guard, as a text",
        "died, a_name_of_more_than_31_characters, room for 31",
        "guard, 1st, script id",
        "7, 1, is taken",
        "7, seven, must be a number",
        "12, 14, range of ids"
    })
    void aRenameThatWouldBreakSomethingIsRefused(String at, String name, String reason) {
        assertThatThrownBy(() -> rename(MAIN, at, name)).hasMessageContaining(reason);
    }

    @Test
    void nothingIsRenamedWhileAMistakeHidesOneSide() {
        editor.type(MAIN, "chr_teleport 0 7", "(");
        assertThatThrownBy(() -> rename(YARD, "round {", "beat")).hasMessageContaining("main.bsl has a syntax error");
        editor.open(MAIN, SCRIPT);
        editor.type(YARD, "patrol round", "patrol round team nobody");
        assertThatThrownBy(() -> rename(MAIN, "died", "fell")).hasMessageContaining("yard.modw has an error");
    }

    @Test
    void whatAMasterFileMakesIsFollowedButTheMasterIsNeverRenamedForIt(@TempDir Path project) throws Exception {
        Editor other = new Editor(project);
        other.save("walls.obj", "v 0 0 0\nv 0 0 99\nv 99 0 99\nv 99 0 0\nf 1 2 3 4\n");
        other.save(
                "FILMstroll.xml",
                "<Oni><FILM><Position>0 0 0</Position><Facing>0</Facing><DesiredFacing>0</DesiredFacing><HeadFacing>0</HeadFacing><HeadPitch>0</HeadPitch><FrameCount>1</FrameCount><Animations><Link/><Link/></Animations><Frames/></FILM></Oni>");
        other.save("dock.xml", """
                <Oni><Level Name="dock" SharedPath=".">
                <Environment><Model><Import Path="walls.obj"/></Model><Rooms><Import Path="walls.obj"/></Rooms></Environment>
                <Films><Import><Path>FILMstroll.xml</Path></Import></Films>
                </Level></Oni>
                """);
        Position film = other.open(MAIN, "func main\n{\nplayback 0 str|oll\n}");
        assertThat(answer(other.service.definition(new DefinitionParams(other.id(MAIN), film)))
                        .getLeft())
                .isNotEmpty();
        assertThatThrownBy(() -> answer(other.service.rename(new RenameParams(other.id(MAIN), film, "walk"))))
                .hasMessageContaining("dock.xml makes it");
        other.close();
    }

    @Test
    void fixesEditTheScriptEvenFromTheLevel() {
        editor.type(MAIN, "ai2_spawn guard", "ai2_spawn gaurd");
        editor.fix(MAIN, "Change to guard");
        editor.type(MAIN, "0 7\n\tchr_facetoflag 0 1", "0 7;\n\tchr_facetoflag 0 1;");
        editor.fix(MAIN, "Fix all 2");
        assertThat(editor.text(MAIN)).isEqualTo(SCRIPT);
        editor.type(YARD, "death died", "death mourn_him");
        CodeAction create =
                editor.fixes(YARD, editor.diagnostics(YARD).get(0).getRange()).get(0);
        editor.apply(MAIN, create.getEdit().getChanges().get(editor.id(MAIN).getUri()));
        editor.type(MAIN, "chr_teleport 0 7", "chr_teleport 0 8");
        editor.fix(MAIN, "Silence unknown-flag here");
        assertSound();
    }

    @Test
    void aScriptHasAnOutlineFoldsColoursAndALayout() {
        assertThat(answer(editor.service.documentSymbol(new DocumentSymbolParams(editor.id(MAIN)))))
                .extracting(symbol -> symbol.getRight().getName())
                .containsExactly("deaths", "main", "died");
        assertThat(answer(editor.server.getWorkspaceService().symbol(new WorkspaceSymbolParams("DIE")))
                        .toString())
                .contains("died")
                .doesNotContain("deaths");
        assertThat(answer(editor.service.foldingRange(new FoldingRangeRequestParams(editor.id(MAIN)))))
                .hasSize(2);
        assertThat(answer(editor.service.semanticTokensFull(new SemanticTokensParams(editor.id(MAIN))))
                        .getData())
                .startsWith(0, 0, 3, 0, 0);
        editor.open(MAIN, SCRIPT.replace("\t", "   "));
        assertThat(editor.format(MAIN)).isEqualTo(SCRIPT);
    }

    private static void assertSound() {
        assertThat(editor.diagnostics(YARD)).isEmpty();
        assertThat(editor.diagnostics(MAIN)).isEmpty();
    }

    private static List<String> inMain(String line) {
        return editor.labels(MAIN, SCRIPT.replace("obj_create 12 13", line));
    }

    private static Position definition(String file, String at) {
        return answer(editor.service.definition(new DefinitionParams(editor.id(file), editor.positionOf(file, at))))
                .getLeft()
                .get(0)
                .getRange()
                .getStart();
    }

    private static List<String> usesOf(String at) {
        return answer(editor.service.references(
                        new ReferenceParams(editor.id(YARD), editor.positionOf(YARD, at), new ReferenceContext(false))))
                .stream()
                .map(use -> use.getUri().replaceFirst(".*/", "") + ":"
                        + (use.getRange().getStart().getLine() + 1))
                .toList();
    }

    private static void rename(String file, String at, String name) {
        editor.rename(file, editor.positionOf(file, at), name);
    }
}
