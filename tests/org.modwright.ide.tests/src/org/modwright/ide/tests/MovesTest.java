package org.modwright.ide.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.ToIntFunction;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.services.LanguageClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.text.Source;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.ide.ModwrightServer;
import org.modwright.ide.Preview;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.LiveMod;
import org.modwright.project.picture.Item;
import org.modwright.testing.TestData;

/** Whatever way a text states a pose, the picture of the edited text must show the thing where it was dropped. */
class MovesTest {
    private static final Vector BY = new Vector(2.5, -1, 0.1);
    private static final double DEGREES = 35;

    @TempDir
    Path folder;

    private final ModwrightServer server = new ModwrightServer();

    @BeforeEach
    void connect() {
        server.connect((LanguageClient) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {LanguageClient.class},
                (client, method, arguments) -> null));
    }

    @AfterEach
    void stop() {
        server.exit();
    }

    @Test
    void modelAndImageFilesAreShownAsTheyAreOnDisk() throws IOException {
        Path image = Files.write(folder.resolve("wall.PNG"), ImageFormat.PNG.write(Image.of(512, 3, (x, y) -> x)));
        assertThat(server.previewOf(image, 0).join().texture().orElseThrow().description())
                .isEqualTo("512 × 3");
        Path model = Files.writeString(folder.resolve("a.obj"), "v 0 0 0\nv 7 0 0\nv 0 1 0\nf 1 2 3\n");
        assertThat(server.previewOf(model, 0)
                        .join()
                        .picture()
                        .orElseThrow()
                        .at(0)
                        .bounds()
                        .max()
                        .x())
                .isEqualTo(7);
        Files.writeString(model, "rubbish");
        assertThat(server.previewOf(model, 0).join().name()).startsWith("Cannot read a.obj: this is no OBJ model");
    }

    @Test
    void belowItsEnvironmentALevelIsStillShownWhole() throws IOException {
        Files.write(folder.resolve("stone.png"), ImageFormat.PNG.write(Image.of(4, 4, (x, y) -> -1)));
        Files.writeString(folder.resolve("a.mtl"), "newmtl stone\nmap_Kd stone.png\n");
        Files.writeString(
                folder.resolve("a.obj"),
                "mtllib a.mtl\nv 0 0 0\nv 0 0 90\nv 90 0 90\nv 90 0 0\nusemtl stone\nf 1 2 3 4\n");
        String text = "level yard {\n  environment \"a.obj\"\n  particle vent : steam at (9, 1, 9)\n}\n";
        Path source = Files.writeString(folder.resolve("yard.modw"), text);
        itemIn(source, text);
        assertThat(server.previewOf(source, text.indexOf("vent")).join().name()).isEqualTo("ONLVyard");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "object thing { script 1 }",
                "object thing { at (1, 2, 3) facing 350 }",
                "object thing { turned (0, 20, 30) }",
                "object thing { at (1, 2, 3) turned (10, 20, 30) scale 2 }",
                "object thing { quaternion (0.5, 0.5, 0.5, 0.5) }",
                "door 1 { at (8, 14, 60) facing 180 }",
                "door 1 { transform { at (1, 2, 3) } }",
                "particle thing : steam",
                "particle thing : steam at (1, 2, 3) axes (0, 1, 0) (0, 0, 1) (1, 0, 0)",
                "door 1 { at (8, 14, 60) facing 90 particle thing : light at (6, 0.6, 0) }",
                "door 1 { facing 90 particle thing : light facing 30 }",
                "corpses { fixed corpse thing pose \"pose.dat\" }",
                "corpses { fixed corpse thing pose \"pose.dat\" at (4, 5, 6) facing 10 }",
                "} placed { flag thing { at (1, 2, 3) facing 20 }",
                "} placed { flag thing { rotation (10, 20, 30) }",
                "} placed { flag thing { rotation (10, 55, 0) }"
            })
    void aThingEndsUpWhereItWasDroppedInEitherLanguage(String statement) throws IOException {
        Files.copy(
                TestData.home().resolve("examples/pump-house/poses/watchman_corpse.dat"), folder.resolve("pose.dat"));
        Path source = folder.resolve("a.modw");
        String text = "level a { environment AKEVa " + statement + " }";
        Asset asset = assetOf(source, text, statement.contains("placed") ? "BINA" : "ONLV");
        assertMoves(source, text);

        Path xml = Files.createDirectory(folder.resolve("xml")).resolve(asset.name() + ".xml");
        assertMoves(xml, new String(asset.encode(Form.XML), UTF_8));
    }

    @Test
    void onlyTheNumbersThatChangeAreWrittenAndCommentsStay() {
        Path source = folder.resolve("a.modw");
        String text = "level a {\n  object thing {\n    at (8.3, /* floor */ 2.50, -3) // by the wall\n  }\n}\n";
        assertThat(moved(text, itemIn(source, text), new Vector(2, 0, 0.1), 90))
                .isEqualTo(text.replace("8.3", "10.3").replace("-3)", "-2.9) facing 90"));
    }

    @Test
    void aPictureOfAnOlderTextMovesNothing() {
        Path source = folder.resolve("a.modw");
        Item item = itemIn(source, "level a { object thing { at (1, 2, 3) } }");
        itemIn(source, "level a { object other { at (1, 2, 3) } }");
        assertThat(server.move(item, BY, 0).join()).isEmpty();
    }

    private void assertMoves(Path file, String text) {
        Item before = itemIn(file, text);
        Matrix expected = before.frame()
                .then(Matrix.translation(before.position().times(-1)))
                .then(Matrix.of(
                        1, Rotation.about(Vector.Y, DEGREES), before.position().plus(BY)));
        String edited = moved(text, before, BY, DEGREES);
        assertThat(itemIn(file, edited).frame().toFloats())
                .as(edited)
                .containsExactly(expected.toFloats(), org.assertj.core.api.Assertions.offset(1e-3f));
    }

    private String moved(String text, Item item, Vector by, double degrees) {
        Source source = Source.ofText("", text);
        ToIntFunction<Position> offset =
                position -> source.offsetOfLine(position.getLine() + 1) + position.getCharacter();
        StringBuilder edited = new StringBuilder(text);
        server.move(item, by, degrees).join().stream()
                .sorted(Comparator.comparingInt(
                        (TextEdit edit) -> -offset.applyAsInt(edit.getRange().getStart())))
                .forEach(edit -> edited.replace(
                        offset.applyAsInt(edit.getRange().getStart()),
                        offset.applyAsInt(edit.getRange().getEnd()),
                        edit.getNewText()));
        return edited.toString();
    }

    /** The last that can be moved. */
    private Item itemIn(Path file, String text) {
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(
                        new TextDocumentItem(file.toUri().toString(), "", 1, text)));
        Preview preview = server.previewOf(file, 0).join();
        assertThat(preview.picture()).as(text).isPresent();
        return preview.picture().orElseThrow().items().stream()
                .filter(Item::isMovable)
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    private Asset assetOf(Path source, String text, String tag) {
        LiveMod mod = new LiveMod(folder, false);
        mod.edit(source, text);
        return mod.members().stream()
                .flatMap(member -> member.assets().stream())
                .filter(asset -> asset.name().startsWith(tag))
                .findFirst()
                .orElseThrow(() -> new AssertionError(mod.findings()));
    }
}
