package org.modwright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.modwright.ide.tests.Editor.answer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameFile;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.testing.TestData;

class ProtocolTest {
    private static final String MESH =
            "{ texture TXMPt vertex (0, 0, 0) vertex (1, 0, 0) vertex (0, 1, 0) triangle 0 1 2 }";
    private static final String LIST = "<Oni>\n<M3GA id=\"0\"><Geometries><Link>%s</Link></Geometries></M3GA>\n</Oni>";
    private static final String CORPSES =
            "<Oni><CRSA id='0'>\n<FixedCount>%d</FixedCount>\n<UsedCount>0</UsedCount>\n<Corpses/></CRSA></Oni>";

    @TempDir
    Path folder;

    private Editor editor;

    @BeforeEach
    void start() throws IOException {
        folder = Files.createDirectory(folder.resolve("my mod"));
        Files.writeString(folder.resolve("props.modw"), "mesh crate " + MESH + "\nanimation spin { key 0 }\n");
        editor = new Editor(folder);
    }

    @AfterEach
    void stop() throws IOException {
        editor.close();
    }

    @Test
    void aMistakeIsMarkedAsItIsTypedAndItsFixRemovesIt() {
        editor.open("a.modw", "corpses a\r\n  fixed 0 used 0 {}\r\n");
        assertThat(editor.diagnostics("a.modw")).isEmpty();
        editor.type("a.modw", "fixed 0", "fixed 3");
        Diagnostic found = editor.diagnostics("a.modw").get(0);
        assertThat(found.getCode().getLeft()).isEqualTo("crsa-used-below-fixed");
        assertThat(found.getRange()).isEqualTo(new Range(new Position(1, 8), new Position(1, 9)));
        editor.fix("a.modw", "Set FixedCount and UsedCount to 0");
        assertThat(editor.diagnostics("a.modw")).isEmpty();
    }

    @Test
    void anEditOrAChangeOnDiskReachesOtherFiles() throws IOException {
        editor.open("a.modw", "asset M3GA a { Geometries [@crate, @lid] }");
        assertThat(editor.rules("a.modw")).containsExactly("unresolved-link");
        editor.save("parts/lid.modw", "mesh lid " + MESH);
        editor.changed("parts/lid.modw", FileChangeType.Created);
        assertThat(editor.rules("a.modw")).isEmpty();
        editor.open("props.modw", "");
        assertThat(editor.rules("a.modw")).containsExactly("unresolved-link");
        editor.service.didClose(new DidCloseTextDocumentParams(editor.id("props.modw")));
        assertThat(editor.rules("a.modw")).isEmpty();
        Files.delete(folder.resolve("parts/lid.modw"));
        editor.changed("parts/lid.modw", FileChangeType.Deleted);
        assertThat(editor.rules("a.modw")).containsExactly("unresolved-link");
        editor.save("modwright.toml", "silence = ['unresolved-link']");
        editor.changed("modwright.toml", FileChangeType.Created);
        assertThat(editor.rules("a.modw")).isEmpty();
    }

    @Test
    void theFixesOfASource() {
        assertFixed(
                "a.modw",
                "objects a {\n  object b {\n    geometry crate\n  }\n}",
                "Give it the script id 1",
                "b {\n    script 1\n    geometry");
        assertFixed(
                "a.modw", "objects a { object b { script 1 geometry crat } }", "Change to crate", "geometry crate }");
        assertFixed("a.modw", "corpses a capacity 0 {}", "Add free slots", "capacity 20 {}");
        assertFixed("a.modw", "corpses a used 20 {}", "Add free slots", "a capacity 25 used 20");
        assertFixed(
                "a.modw",
                "mesh a " + MESH.replace("triangle", "bounds (0, 0, 0) (0, 0, 0) sphere (0, 0, 0) 0 triangle"),
                "Recompute",
                "mesh a " + MESH);
        assertFixed(
                "a.modw",
                "objects a {\n" + "object b { script 1 geometry crate }\n".repeat(3) + "}",
                "Fix all 2",
                "script 2 geometry crate }\nobject b { script 3");
    }

    @Test
    void theFixesOfXml() {
        String points =
                "<Oni><PNTA id='0'><BoundingBox><Min>0 0 0</Min><Max>0 0 0</Max></BoundingBox><BoundingSphere><Center>0 0 0</Center>"
                        + "<Radius>0</Radius></BoundingSphere><Positions><Vector3>1 2 3</Vector3></Positions></PNTA></Oni>";
        assertFixed("a.xml", points, "Recompute", "<Max>1 2 3</Max>");
        assertFixed(
                "a.xml",
                points.replace(">1 2 3<", ">0 0 0<").replace("Radius", "Raduis"),
                "Change to Radius",
                "<Radius>0</Radius>");
        assertFixed("a.xml", CORPSES.formatted(0), "Add free slots", "<CRSACorpse>");
        editor.type("a.xml", "<FixedCount>0", "<FixedCount>3");
        editor.fix("a.xml", "Set FixedCount");
        assertThat(editor.diagnostics("a.xml")).isEmpty();
        assertFixed(
                "a.xml",
                "<Oni><ONOA id='0'><Elements><ONOAElement><ObjectId>50331649</ObjectId><QuadList>#44</QuadList></ONOAElement></Elements></ONOA><IDXA id='4'><Indices/></IDXA></Oni>",
                "Change to #4",
                ">#4<");
    }

    @Test
    void aLinkInASourceIsOfferedExactlyTheTargetsOfItsTemplate() {
        editor.open("M3GMlid.xml", "<Oni>");
        String level = "embedded mesh own {}\nlevel a {\n  object z { script 1 broken (\n }\n  object b {\n    %s";
        assertThat(editor.labels("a.modw", level.formatted("geometry crate, |")))
                .containsExactly("own", "lid", "crate");
        assertThat(editor.labels("a.modw", level.formatted("animation s|\n  }\n}")))
                .containsExactly("spin");
        assertThat(editor.complete("a.modw", editor.open("a.modw", level.formatted("set Animation |"))))
                .singleElement()
                .satisfies(item -> {
                    assertThat(item.getTextEdit().getLeft().getNewText()).isEqualTo("@spin");
                    assertThat(item.getDetail()).isEqualTo("OBAN, 1 key, in props.modw");
                });
        assertThat(editor.labels("a.modw", "asset OBOA a { Objects [\n{ ScriptId 1 },\n{\nAnimation @|"))
                .containsExactly("spin");
    }

    @Test
    void aSourceIsOfferedKeywordsWordsFieldsAndFreeIds() {
        assertThat(editor.labels("a.modw", "level a {\n  ob|"))
                .contains("object", "object ...", "environment")
                .doesNotContain("mesh", "script");
        assertThat(editor.labels("a.modw", "level a { object b { script 1 } object c { script |"))
                .containsExactly("2", "3", "4");
        assertThat(editor.labels("a.modw", "level a { object b { flags no_gravity, |"))
                .containsExactly("in_use", "no_collision", "no_gravity", "face_collision");
        assertThat(editor.labels("a.modw", "level a { set |")).contains("SkyHeight", "Markers");
        assertThat(editor.labels(
                        "a.modw",
                        "gmod z { texture no = \"n\" } gmod a { texture hull = \"h\"\n quad 0 1 2 3 texture |"))
                .containsExactly("hull");
        assertThat(editor.labels("a.modw", "level a { // ob|")).isEmpty();
    }

    @Test
    void aLinkInHalfTypedXmlIsOfferedExactlyTheTargetsOfItsTemplate() {
        String document =
                "<Oni>\n<OBOA id='0'><Objects><OBOAObject>\n%s\n<Flags></Flags></OBOAObject></Objects></OBOA>\n"
                        + "<M3GA id='17'><Geometries><Link>M3GMarm</Link></Geometries></M3GA><ENVP id='x'><Particles/></ENVP><M3GM id='5'>";
        assertThat(editor.complete("a.xml", editor.open("a.xml", document.formatted("<Geometry>|"))))
                .singleElement()
                .satisfies(item -> {
                    assertThat(item.getLabel()).isEqualTo("#17");
                    assertThat(item.getDetail()).isEqualTo("M3GA, Geometries: M3GMarm");
                });
        assertThat(editor.labels("a.xml", document.formatted("<Particle>#|</Particle>")))
                .containsExactly("#x");
        assertThat(editor.labels("a.xml", document.formatted("<Geometry><Animation>OB|")))
                .containsExactly("OBANspin");
        assertThat(editor.labels("a.xml", document.formatted("").replace("M3GMarm", "|")))
                .containsExactly("#5", "M3GMcrate");
        assertThat(editor.labels("a.xml", "<Oni><ONLV id='0' markers='|'></ONLV><ONMA id='m'/></Oni>"))
                .containsExactly("#m");
    }

    @Test
    void xmlIsOfferedElementsValuesAndSkeletonsThatAreSound() {
        String object =
                "<Oni><OBOA id='0'><Objects><OBOAObject><ScriptId>1</ScriptId></OBOAObject><OBOAObject><Name/>%s";
        assertThat(editor.labels("a.xml", object.formatted("<Sc|")))
                .contains("ScriptId", "Geometry")
                .doesNotContain("Name");
        assertThat(editor.labels("a.xml", object.formatted("<ScriptId>|"))).containsExactly("2", "3", "4");
        assertThat(editor.labels("a.xml", object.formatted("<Flags>InUse No|")))
                .containsExactly("NoCollision", "NoGravity", "FaceCollision");
        assertThat(editor.labels("a.xml", object.formatted("<PhysicsType>|"))).contains("Newton");
        assertThat(editor.labels("a.xml", object.formatted("</|"))).containsExactly("/OBOAObject>");
        accept("<Oni>\n    <|\n</Oni>", "OBOA");
        accept(editor.text("a.xml").replace("<Objects/>", "<Objects>|</Objects>"), "OBOAObject");
        assertThat(editor.text("a.xml")).contains("<OBOA id=\"0\">", "<Rotation>0 0 0 0</Rotation>");
        assertThat(editor.diagnostics("a.xml")).isEmpty();
    }

    @Test
    void aStatementIsCompletedOverItsLineBreaks() {
        assertThat(editor.labels("a.modw", "level a {\nobject b {\ngeometry\n|"))
                .containsExactly("crate", "from");
        assertThat(editor.labels("a.modw", "level a {\nobject b {\ngeometry\nanimation |"))
                .containsExactly("spin");
        assertThat(editor.labels("a.modw", "corpses a {\nfixed corpse b\n  po|"))
                .contains("pose");
        assertThat(editor.labels(
                        "a.modw", "gmod a { texture hull = \"h\"\n// texture old = \"o\"\nquad 0 1 2 3\n texture |"))
                .containsExactly("hull");
        assertThat(editor.labels("a.modw", "asset ONMA a {\nMarkers\n[\n{ | }"))
                .contains("Name")
                .doesNotContain("Markers");
        assertThat(editor.labels("a.modw", "level a { /* a\n| */")).isEmpty();
        assertThat(editor.labels("a.modw", "level a { object b { script 0x1 } object c { script /* x */ |"))
                .startsWith("2");
    }

    @Test
    void completionReplacesItsOwnWordAndNothingElse() {
        String object = "<Oni><OBOA id='0'><Objects><OBOAObject>%s</OBOAObject></Objects></OBOA></Oni>";
        accept(object.formatted("<Flags>InUse,|</Flags>"), "NoGravity");
        assertThat(editor.text("a.xml")).contains(">InUse,NoGravity<");
        accept(object.formatted("<Flags>InUse\n\t|</Flags>"), "NoGravity");
        assertThat(editor.text("a.xml")).contains(">InUse\n\tNoGravity<");
        accept(object.formatted("<ScriptId>|5 <!-- kept --></ScriptId>"), "1");
        assertThat(editor.text("a.xml")).contains(">1 <!-- kept --><");
        accept(object.formatted("<Ani|>"), "Animation");
        assertThat(editor.text("a.xml")).isEqualTo(object.formatted("<Animation></Animation>"));
        accept("<Oni><OBOA id='0'></|>", "/OBOA>");
        assertThat(editor.text("a.xml")).endsWith("'0'></OBOA>");
        CompletionItem crate = editor.complete(
                        "a.modw", editor.open("a.modw", "objects a { object b { geometry cr|ate }"))
                .get(0);
        editor.apply("a.modw", List.of(crate.getTextEdit().getLeft()));
        assertThat(editor.text("a.modw")).endsWith("geometry crate }");
    }

    @Test
    void fixesKeepCommentsAndWhatFollowsThem() {
        assertFixed(
                "a.modw",
                "mesh a " + MESH.replace("triangle", "// front\nbounds (0, 0, 0) (0, 0, 0) triangle"),
                "Recompute",
                "// front\n triangle");
        assertFixed(
                "a.xml",
                "<Oni><PNTA id='0'><BoundingBox><!-- kept --><Min>0 0 0</Min><Max>0 0 0</Max></BoundingBox><BoundingSphere><Center>0 0 0</Center>"
                        + "<Radius>0</Radius></BoundingSphere><Positions><Vector3>1 2 3</Vector3></Positions></PNTA></Oni>",
                "Recompute",
                "<!-- kept -->");
        assertFixed("a.xml", CORPSES.formatted(0), "Add free slots", "<CRSACorpse>");
        editor.type("a.xml", "<FixedCount>0", "<FixedCount><!-- a -->3 <!-- b -->");
        editor.fix("a.xml", "Set FixedCount");
        assertThat(editor.text("a.xml")).contains("<FixedCount><!-- a -->0 <!-- b --><");
    }

    @Test
    void aRenameThatWouldMissAUseOrBreakALinkIsRefused() {
        editor.open("a.modw", "mesh Box " + MESH + " asset M3GA a { Geometries [@crate] }");
        Position crate = editor.positionOf("a.modw", "crate");
        assertThatThrownBy(() -> rename("a.modw", crate, "box")).hasMessageContaining("is taken");
        assertThatThrownBy(() -> rename("a.modw", crate, "TXMPx")).hasMessageContaining("starts with a tag");
        assertThatThrownBy(() -> rename("a.modw", crate, "x".repeat(60))).hasMessageContaining("so long a name");
        editor.open("b.xml", LIST.formatted("M3GMcrate<!-- kept -->"));
        assertThat(rename("a.modw", crate, "Crate").getDocumentChanges()).hasSize(3);
        editor.open("c.modw", "objects c { object q { scrpt 4 } object p { geometry crate } }");
        assertThatThrownBy(() -> rename("a.modw", crate, "lid")).hasMessageContaining("c.modw has a syntax error");
    }

    @Test
    void movedFoldersAndPoseFilesAreNoticed() throws IOException {
        editor.save("parts/lid.modw", "mesh lid " + MESH);
        editor.changed("parts", FileChangeType.Created);
        editor.open("a.modw", "asset M3GA a { Geometries [@lid] }");
        assertThat(editor.rules("a.modw")).isEmpty();
        Files.move(folder.resolve("parts"), folder.resolve(".parts"));
        editor.changed("parts", FileChangeType.Deleted);
        assertThat(editor.rules("a.modw")).containsExactly("unresolved-link");
        editor.open("b.modw", "corpses b { fixed corpse c pose \"c.dat\" }");
        assertThat(editor.rules("b.modw")).isNotEmpty();
        Files.copy(TestData.home().resolve("examples/pump-house/poses/watchman_corpse.dat"), folder.resolve("c.dat"));
        editor.changed("c.dat", FileChangeType.Created);
        assertThat(editor.rules("b.modw")).isEmpty();
    }

    @Test
    void hoverSaysWhatAFieldMeansAndWhereALinkLeads() {
        editor.open("a.modw", "level a { object b { script 1 geometry crate, M3GMgame } }");
        assertThat(editor.hover("a.modw", "script")).contains("obj_create", "65535 or -1");
        assertThat(editor.hover("a.modw", "object")).contains("A moving object");
        assertThat(editor.hover("a.modw", "crate")).contains("a link to M3GM", "M3GM, 3 vertices, in props.modw");
        assertThat(editor.hover("a.modw", "M3GMgame")).contains("the game may supply it");
        editor.open("b.xml", CORPSES.formatted(0));
        assertThat(editor.hover("b.xml", "UsedCount")).contains("next dead character");
    }

    @Test
    void aMeshOfAnotherFileIsFoundAlthoughItsNameStartsLikeATag() throws IOException {
        editor.open("frames.modw", "mesh DOORframe {}");
        Position use = editor.open("a.modw", "objects a { object b { script 1 geometry DOOR|frame } }");
        assertThat(answer(editor.service.definition(new DefinitionParams(editor.id("a.modw"), use)))
                        .getLeft())
                .map(Location.class::cast)
                .containsExactly(new Location(
                        editor.id("frames.modw").getUri(), new Range(new Position(0, 5), new Position(0, 14))));
        assertThat(answer(editor.service.references(new ReferenceParams(
                        editor.id("frames.modw"), new Position(0, 7), new ReferenceContext(false)))))
                .hasSize(1);
        editor.type("frames.modw", "DOORframe", "other");
        assertThat(editor.hover("a.modw", "DOORframe")).contains("does not define DOORframe");
    }

    @Test
    void aNameIsFollowedAndRenamedAcrossFilesAndLanguages() throws IOException {
        editor.open("props.modw", Files.readString(folder.resolve("props.modw")));
        editor.open("a.modw", "objects a { object b { script 1 geometry crate, M3GMcrate } }");
        Position use = editor.open("b.xml", LIST.formatted("M3GM|crate"));
        assertThat(answer(editor.service.definition(new DefinitionParams(editor.id("b.xml"), use)))
                        .getLeft())
                .map(Location.class::cast)
                .containsExactly(new Location(
                        editor.id("props.modw").getUri(), new Range(new Position(0, 5), new Position(0, 10))));
        assertThat(answer(editor.service.references(
                        new ReferenceParams(editor.id("b.xml"), use, new ReferenceContext(false)))))
                .hasSize(3);
        editor.rename("b.xml", use, "big & box");
        assertThat(editor.text("a.modw")).contains("geometry \"big & box\", \"M3GMbig & box\"");
        assertThat(editor.text("b.xml")).contains("M3GMbig &amp; box");
        assertThat(editor.diagnostics("a.modw")).isEmpty();
    }

    @Test
    void renamingMovesAFileThatIsNamedAfterItsInstanceAndRefusesWhatWouldBreak() {
        editor.open("M3GMlid.xml", "<Oni>");
        editor.open("a.modw", "asset M3GA a { Geometries [@lid, @M3GMgame] }");
        Position lid = editor.positionOf("a.modw", "lid");
        assertThat(rename("a.modw", lid, "top").getDocumentChanges().get(1).getRight())
                .isEqualTo(new RenameFile(
                        editor.id("M3GMlid.xml").getUri(),
                        editor.id("M3GMtop.xml").getUri()));
        assertThatThrownBy(() -> rename("a.modw", lid, "crate")).hasMessageContaining("is taken, in props.modw");
        assertThatThrownBy(() -> rename("a.modw", editor.positionOf("a.modw", "M3GMgame"), "b"))
                .hasMessageContaining("does not define");
        Position id = editor.open("b.xml", "<Oni><M3GM id='0'><Points>#|1</Points></M3GM><PNTA id='1'/></Oni>");
        editor.rename("b.xml", id, "points");
        assertThat(editor.text("b.xml")).contains("#points<", "id='points'");
    }

    @Test
    void bothLanguagesHaveOutlinesFoldsColoursAndFormatting() {
        editor.open("a.modw", "level a { // c\ndoor 1 second {\ngeometry crate\n}\nparticle p : q at (1, 2, 3) }");
        assertThat(outline("a.modw").getChildren())
                .extracting(DocumentSymbol::getName)
                .containsExactly("door 1 second", "particle p : q");
        assertThat(answer(editor.service.foldingRange(new FoldingRangeRequestParams(editor.id("a.modw")))))
                .containsExactly(new FoldingRange(1, 2), new FoldingRange(0, 3));
        assertThat(colours("a.modw")).startsWith(0, 0, 5, 0, 0, 0, 6, 1, 6, 0, 0, 4, 4, 1, 0);
        assertThat(editor.format("a.modw")).startsWith("level a { // c\n  door 1 second {\n    geometry");
        editor.open(
                "b.xml",
                "<Oni><ONMA id='7'><!-- c --><Markers><ONMAElement><Name> a </Name></ONMAElement></Markers></ONMA></Oni>");
        assertThat(outline("b.xml").getName()).isEqualTo("ONMA #7");
        assertThat(colours("b.xml")).startsWith(0, 1, 3, 4, 0);
        assertThat(editor.format("b.xml"))
                .startsWith("<Oni>\n    <ONMA id='7'> <!-- c -->\n        <Markers>\n")
                .contains("<Name> a </Name>");
        assertThat(answer(editor.server.getWorkspaceService().symbol(new WorkspaceSymbolParams("CRA")))
                        .getRight())
                .extracting(WorkspaceSymbol::getName)
                .containsExactly("M3GMcrate");
    }

    @Test
    void everyRequestIsAnsweredWhateverHasBeenTyped() throws IOException {
        Random random = new Random(5);
        accept("<Oni>\n|\n</Oni>", "ONLV");
        List<String> originals = List.of(
                Files.readString(TestData.home().resolve("examples/pump-house/pump_house.modw")),
                Files.readString(TestData.home().resolve("examples/windmill/windmill.modw")),
                editor.text("a.xml").replace("</Oni>", CORPSES.formatted(1).substring("<Oni>".length())));
        for (int round = 0; round < 450; round++) {
            String original = originals.get(round % 3);
            String name = original.startsWith("<") ? "a.xml" : "a.modw";
            if (round % 2 == 0 || editor.text(name) == null) {
                editor.open(name, original);
            }
            int at = random.nextInt(editor.text(name).length());
            int from = random.nextInt(original.length() - 12);
            Position cursor = editor.position(name, at);
            Range range = new Range(
                    cursor, editor.position(name, Math.min(editor.text(name).length(), at + random.nextInt(20))));
            editor.apply(name, List.of(new TextEdit(range, original.substring(from, from + random.nextInt(12)))));
            assertThat(editor.complete(name, cursor)).isNotNull();
            assertThat(editor.fixes(name, new Range(new Position(0, 0), new Position(999, 0))))
                    .isNotNull();
            assertThat(colours(name)).allMatch(number -> number >= 0);
            answer(editor.service.hover(new HoverParams(editor.id(name), cursor)));
            answer(editor.service.definition(new DefinitionParams(editor.id(name), cursor)));
            answer(editor.service.documentSymbol(new DocumentSymbolParams(editor.id(name))));
            assertThat(editor.format(name)).isNotNull();
        }
    }

    private void assertFixed(String name, String text, String title, String part) {
        editor.open(name, text);
        editor.fix(name, title);
        assertThat(editor.text(name)).contains(part);
        assertThat(editor.diagnostics(name)).isEmpty();
    }

    private void accept(String marked, String label) {
        CompletionItem item = editor.complete("a.xml", editor.open("a.xml", marked)).stream()
                .filter(offered -> offered.getLabel().equals(label))
                .findFirst()
                .orElseThrow();
        editor.apply("a.xml", List.of(item.getTextEdit().getLeft()));
    }

    private WorkspaceEdit rename(String name, Position position, String newName) {
        return answer(editor.service.rename(new RenameParams(editor.id(name), position, newName)));
    }

    private DocumentSymbol outline(String name) {
        return answer(editor.service.documentSymbol(new DocumentSymbolParams(editor.id(name))))
                .get(0)
                .getRight();
    }

    private List<Integer> colours(String name) {
        return answer(editor.service.semanticTokensFull(new SemanticTokensParams(editor.id(name))))
                .getData();
    }
}
