package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.image.PackedPixels;
import org.modwright.geometry.image.StoredImage;
import org.modwright.testing.TestData;

class ImageCommandsTest {
    private static final Image WIDE = Image.of(300, 10, (x, y) -> (x + y) << 24 | x * y);

    @TempDir
    Path folder;

    private Image imageAt(String name) throws IOException {
        return ImageFormat.read(Files.readAllBytes(folder.resolve(name)));
    }

    private Path wide() throws IOException {
        return Files.write(folder.resolve("wide.png"), ImageFormat.PNG.write(WIDE));
    }

    @Test
    void betweenImageFilesNothingIsLost() throws IOException {
        assertThat(Run.of("convert", wide(), "--to", "tga", "-o", folder).out()).doesNotContain("warning:");
        assertThat(imageAt("wide.tga")).isEqualTo(WIDE);
    }

    @Test
    void anImageBecomesATextureAndComesBack() throws IOException {
        assertThat(Run.of("convert", wide(), "--to", "oni", "-o", folder).out())
                .contains("shrunk to 150 by 5", "[txmp-not-power-of-two]");
        assertThat(Run.of("convert", folder.resolve("wide.oni"), "--to", "dds", "-o", folder)
                        .status())
                .isZero();
        StoredImage back = ImageFormat.readStored(Files.readAllBytes(folder.resolve("wide.dds")));
        assertThat(back.codec()).isEqualTo(PackedPixels.ARGB4444);
        assertThat(back.levels()).hasSize(8);
    }

    @Test
    void eachFrameGetsAFileAndOtherAssetsArePassedOver() throws IOException {
        wide();
        Path source = Files.writeString(
                folder.resolve("a.modw"),
                "asset ONLD menu {} texture lamp from \"wide.png\", \"wide.png\" { format rgba }");
        assertThat(Run.of("convert", source, "--to", "png", "-o", folder.resolve("out"))
                        .status())
                .isZero();
        assertThat(folder.resolve("out").toFile().list())
                .containsExactlyInAnyOrder("TXMPlamp_000.png", "TXMPlamp_001.png");
        assertThat(imageAt("out/TXMPlamp_001.png")).isEqualTo(WIDE);
    }

    @Test
    void renderDrawsTheLevelOfASource() throws IOException {
        Path source = TestData.home().resolve("examples/pump-house/pump_house.modw");
        Run run = Run.of(
                "render", source, "-o", folder.resolve("a.png"), "--size", "200x100", "--show", "path-grids,rooms");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("Not found", "ONCChero");
        Image all = imageAt("a.png");
        assertThat(List.of(all.width(), all.height())).containsExactly(200, 100);
        Run.of("render", source, "-o", folder.resolve("b.png"), "--size", "200x100", "--hide", "objects");
        assertThat(imageAt("b.png")).isNotEqualTo(all);
    }

    @Test
    void renderDrawsTheLevelOfAFolder() throws IOException {
        Path project = TestData.home().resolve("examples/pump-house");
        succeeds("render", project, "-o", folder.resolve("a.png"), "--size", "80x40");
        succeeds("render", project.resolve("pump_house.modw"), "-o", folder.resolve("b.png"), "--size", "80x40");
        assertThat(imageAt("a.png")).isEqualTo(imageAt("b.png"));
    }

    @Test
    void aFolderWithoutJustOneLevelIsAnsweredWithItsFiles() throws IOException {
        Path picture = folder.resolve("a.png");
        Files.writeString(
                folder.resolve("a.modw"),
                "mesh sign { vertex (0, 0, 0) vertex (9, 0, 0) vertex (0, 9, 0) triangle 0 1 2 }");
        Run none = Run.of("render", folder, "-o", picture);
        assertThat(none.status()).isEqualTo(2);
        assertThat(none.err()).contains("has no level", "a.modw");
        Files.writeString(folder.resolve("b.modw"), "level b {}");
        Files.writeString(folder.resolve("c.modw"), "level c {}");
        assertThat(Run.of("render", folder, "-o", picture).err())
                .contains("more than one level", "b.modw", "c.modw")
                .doesNotContain("a.modw");
        assertThat(picture).doesNotExist();
        succeeds("render", folder, "-o", picture, "--asset", "sign", "--size", "8x8");
        assertThat(picture).exists();
    }

    @Test
    void aModelFileTakesItsTextureAlongAndLooksTheSame() throws IOException {
        wide();
        Path source = Files.writeString(folder.resolve("a.modw"), """
                mesh sign { texture wide vertex (0, 0, 0) uv (0, 1) vertex (9, 0, 0) uv (1, 1) vertex (0, 9, 0) uv (0, 0) triangle 0 1 2 }
                texture wide from "wide.png" { format bgr }
                """);
        Run.of("convert", source, "--to", "glb", "-o", folder);
        Run.of("render", source, "-o", folder.resolve("a.png"), "--size", "40x40");
        Run.of("render", folder.resolve("M3GMsign.glb"), "-o", folder.resolve("b.png"), "--size", "40x40");
        assertThat(imageAt("b.png").pixel(18, 22))
                .isEqualTo(imageAt("a.png").pixel(18, 22))
                .isNotEqualTo(imageAt("a.png").pixel(16, 26));
    }

    @Test
    void anImageThatWasPaintedOverOutlastsTheNextExport() throws IOException {
        wide();
        Path source = Files.writeString(folder.resolve("a.modw"), """
                mesh sign { texture wide vertex (0, 0, 0) vertex (9, 0, 0) vertex (0, 9, 0) triangle 0 1 2 }
                texture wide from "wide.png"
                """);
        Path art = folder.resolve("art");
        Run.of("convert", source, "--to", "obj", "-o", art);
        assertThat(Run.of("convert", source, "--to", "obj", "-o", art).status()).isZero();
        Image painted = Image.of(4, 4, (x, y) -> Image.OPAQUE | x);
        Files.write(art.resolve("wide.png"), ImageFormat.PNG.write(painted));
        assertThat(Run.of("convert", source, "--to", "obj", "-o", art).err()).contains("wide.png", "--force");
        assertThat(imageAt("art/wide.png")).isEqualTo(painted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render a.modw -o a.jpg | needs the name of a .png
            render a.modw -o a.png --size 0x5 | --size needs
            render a.modw -o a.png --from 1,2 | --from needs three
            render a.modw -o a.png --show walls | path-grids
            render a.modw -o a.png --asset ONLDmenus | use ONLDmenu
            render a.modw -o a.png | has no model, level or readable texture
            convert a.modw --to png -o a.out | has no texture
            """)
    void aWrongCallIsExplainedAndWritesNothing(String call, String message) throws IOException {
        Files.writeString(folder.resolve("a.modw"), "asset ONLD menu {}");
        Run run = Run.of(Stream.of(call.split(" "))
                .map(word -> word.startsWith("a.") ? folder.resolve(word) : word)
                .toArray());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(folder.toFile().list()).containsExactly("a.modw");
    }
}
