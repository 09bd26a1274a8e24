package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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
    private static final String CORPUS = "gmod/corpus/";

    @TempDir
    Path folder;

    @Test
    void theManualsStepsGiveAModelWithTheNewImage() throws IOException {
        copy("deco_palmtree1.gmod", "golg/objects");
        for (String part : List.of("left", "right", "top", "bark")) {
            copy("g_compressed/" + Gtx.fileName("palmtree_" + part), "golg/g_compressed");
        }
        List<String> steps = Files.readAllLines(TestData.home().resolve("docs/retexture-a-gmod.md")).stream()
                .filter(line -> line.startsWith("   modwright "))
                .toList();
        steps.subList(0, 2).forEach(this::follow);
        Image burnt = Image.of(8, 16, (x, y) -> Image.OPAQUE | x << 8 | y);
        Files.write(folder.resolve("palm/burnt_bark.png"), ImageFormat.PNG.write(burnt));
        Path source = folder.resolve("palm/deco_palmtree1.modw");
        Files.writeString(source, Files.readString(source).replaceFirst("\".*bark.tga\"", "\"burnt_bark.tga\""));
        steps.subList(2, steps.size()).forEach(this::follow);

        follow("modwright convert golg/objects/deco_palmtree1.gmod --to tga -o palm/again");
        assertThat(Gtx.read(folder.resolve("palm/again/burnt_bark.tga"))).isEqualTo(burnt);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solid_yellow", "palmtree_left", "palmtree_top", "shadow"})
    void theGamesUncompressedFilesComeBackByteForByte(String stem) throws IOException {
        Path original = TestData.shared(CORPUS + "g_compressed/" + Gtx.fileName(stem));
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
        assertThat(run.err()).contains("'odd' is 6 by 4 pixels");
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

    private void follow(String step) {
        Run run = Run.of(Stream.of(step.strip().split(" "))
                .skip(1)
                .map(word -> word.matches("(golg|palm).*") ? folder.resolve(word) : word)
                .toArray());
        assertThat(run.status()).as(step + run).isZero();
        assertThat(run.out()).doesNotContain("missing-texture", "Not found");
    }

    private void copy(String name, String into) throws IOException {
        Path file = TestData.shared(CORPUS + name);
        Files.write(
                Files.createDirectories(folder.resolve(into)).resolve(file.getFileName()), Files.readAllBytes(file));
    }
}
