package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.io.SafeFiles;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.gmod.Gtx;
import org.modwright.testing.TestData;

/** Golgotha's textures, out of the game and into it. */
class RetextureTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"solid_yellow", "palmtree_left", "palmtree_top", "shadow"})
    void theGamesUncompressedFilesComeBackByteForByte(String stem) throws IOException {
        Path original = TestData.shared("gmod/corpus/g_compressed/" + Gtx.fileName(stem));
        assertThat(original).hasBinaryContent(Gtx.write(Gtx.read(original), stem));
    }

    @Test
    void aPixelOfTheHolesColourStaysSolid() throws IOException {
        Image image = new Image(2, 1, new int[] {0, 0xFFFE02A6});
        assertThat(Gtx.read(Gtx.write(image, "pink"))).isEqualTo(image);
    }

    @Test
    void anImageNamedAfterItsFileGivesThatFileAndAWrongSizeIsRefused() throws IOException {
        Files.write(folder.resolve("3121e316.png"), ImageFormat.PNG.write(Image.of(4, 4, (x, y) -> -1)));
        Path odd = Files.write(folder.resolve("odd.png"), ImageFormat.PNG.write(Image.of(6, 4, (x, y) -> -1)));
        Run run = Run.of("convert", folder.resolve("3121e316.png"), odd, "--to", "gtx", "-o", folder.resolve("out"));
        assertThat(run.err()).contains(Gtx.fileName("odd") + ": 'odd' is 6 by 4 pixels");
        assertThat(folder.resolve("out").toFile().list()).containsExactly("3121e316.gtx");
    }

    @Test
    void modelsMayShareATextureAndAMissingOneIsNamed() throws IOException {
        String model = "gmod %s { texture a = \"a.tga\" texture b = \"b.tga\" animation s { frame { (0, 0, 0) (1, 0, 0)"
                + " (0, 1, 0) } } triangle 0 1 2 texture a triangle 2 1 0 texture b }\n";
        Path source = Files.writeString(folder.resolve("two.modw"), model.formatted("p") + model.formatted("q"));
        Path out = folder.resolve("out");
        assertThat(Run.of("convert", source, "--to", "png", "-o", out).err()).contains("g_compressed");
        Files.write(folder.resolve(Gtx.fileName("a")), Gtx.write(Image.of(1, 1, (x, y) -> -1), "a"));
        Run run = Run.of("convert", source, "--to", "png", "-o", out);
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("'b' is left out");
        assertThat(out.toFile().list()).containsExactly("a.png");
    }

    @Test
    void aModelAwayFromTheGameFindsItsTexturesInTheFolderThatIsNamed() throws IOException {
        Path game = gameWith("bark");
        Path source = modelWith("bark");
        for (String form : List.of("png", "obj")) {
            Path out = folder.resolve(form);
            succeeds("convert", source, "--to", form, "-o", out, "--textures", game);
            assertThat(out.resolve("bark.png")).exists();
        }
        assertThat(Run.of("convert", source, "--to", "png", "-o", folder, "--textures", source)
                        .err())
                .contains("--textures needs a folder");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            burnt_bark | Letter case counts: change it to 'Burnt_Bark'
            Burnt_Brak | Change it to 'Burnt_Bark'
            Burnt_Bark | Convert the image of that name with --to gtx
            MOSS | Letter case counts: change it to 'moss'
            stone | Correct the name, or convert an image
            """)
    void aMissingTextureIsTracedToTheImagesBesideTheModel(String written, String fix) throws IOException {
        Path source = modelWith(written);
        Files.write(source.resolveSibling("Burnt_Bark.png"), ImageFormat.PNG.write(Image.of(1, 1, (x, y) -> -1)));
        assertThat(succeeds("check", source, "--textures", gameWith("moss")).out())
                .contains("fix: " + fix);
    }

    @Test
    void aGtxBesideTheGamesFolderOfThemDoesNotCount() throws IOException {
        Path game = gameWith("moss");
        Path source = modelWith("bark");
        Files.write(game.resolve(Gtx.fileName("bark")), Gtx.write(Image.of(1, 1, (x, y) -> -1), "bark"));
        assertThat(succeeds("check", source, "--textures", game).out())
                .contains(".gtx in " + game.resolve("g_compressed"), "fix: Move " + game.resolve(Gtx.fileName("bark")));
        assertThat(Run.of("convert", source, "--to", "png", "-o", folder, "--textures", game)
                        .err())
                .contains("for 'bark' in " + game)
                .doesNotContain("--textures");
    }

    @Test
    void infoKnowsWhoseTextureAGtxIs() throws IOException {
        Path gtx = Files.write(folder.resolve("a1.gtx"), Gtx.write(Image.of(4, 2, (x, y) -> -1), "a"));
        assertThat(succeeds("info", gtx).out().replaceAll("\\s+", " "))
                .isEqualTo("a1 game Golgotha width 4 height 2 opaque true needs nothing ");
    }

    @Test
    void aFolderWithoutTexturesIsDoubtedBeforeTheirNames() throws IOException {
        Path source = modelWith("moss");
        assertThat(succeeds("check", source, "--textures", source.getParent()).out())
                .contains(".gtx in " + source.getParent(), "fix: That folder has no .gtx at all");
    }

    @Test
    void anImageThatIsNotInTheGameYetIsNotPassedOverInSilence() throws IOException {
        Path game = gameWith("moss");
        Path source = modelWith("bark");
        Path image =
                Files.write(source.resolveSibling("bark.png"), ImageFormat.PNG.write(Image.of(1, 1, (x, y) -> -1)));
        Object[] render = {"render", source, "--textures", game, "--size", "8x8", "-o", folder.resolve("a.png")};
        assertThat(succeeds(render).out()).contains("the game has no .gtx yet: bark.");
        Run ofFolder = Run.of("convert", source.getParent(), "--to", "gtx", "-o", game.resolve("g_compressed"));
        assertThat(ofFolder.status()).isEqualTo(2);
        assertThat(ofFolder.err()).contains("an image or a model counts only if you name the file itself");
        succeeds("convert", image, "--to", "gtx", "-o", source.getParent());
        assertThat(succeeds(render).out()).contains("the game has no .gtx yet: bark.");
        assertThat(succeeds("check", source, "--textures", game).out())
                .contains("fix: Move " + source.resolveSibling(Gtx.fileName("bark")));
        succeeds("convert", image, "--to", "gtx", "-o", game.resolve("g_compressed"));
        assertThat(succeeds(render).out()).startsWith("Wrote");
    }

    @Test
    void aPictureNeverReplacesAnImageThatItShows() throws IOException {
        byte[] painting = ImageFormat.PNG.write(Image.of(8, 8, (x, y) -> -1));
        Path model = modelWith("bark");
        succeeds("new", "level", folder.resolve("dock"));
        assertIsKept(model, Files.write(model.resolveSibling("bark.png"), painting));
        assertIsKept(folder.resolve("dock"), Files.write(folder.resolve("dock/images/dock_metal.png"), painting));
    }

    private static void assertIsKept(Path source, Path image) throws IOException {
        byte[] before = Files.readAllBytes(image);
        assertThat(Run.of("render", source, "--size", "8x4", "-o", image).err())
                .contains("-o names an image that the picture is made from");
        assertThat(image).hasBinaryContent(before);
    }

    private Path gameWith(String texture) throws IOException {
        SafeFiles.write(
                folder.resolve("golg/g_compressed/" + Gtx.fileName(texture)),
                Gtx.write(Image.of(1, 1, (x, y) -> -1), texture));
        return folder.resolve("golg");
    }

    private Path modelWith(String texture) throws IOException {
        return new Workshop(folder).write("mine/tree.modw", """
                gmod tree {
                  texture a = "%s.tga"
                  animation s { frame { (0, 0, 0) (1, 0, 0) (0, 1, 0) } }
                  triangle 0 1 2 texture a
                }
                """.formatted(texture));
    }
}
