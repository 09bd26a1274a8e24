package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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
}
