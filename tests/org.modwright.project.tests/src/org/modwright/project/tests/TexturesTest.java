package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.core.finding.Finding;
import org.modwright.core.io.FileNames;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.gmod.Gtx;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.texture.Textures;
import org.modwright.project.Asset;
import org.modwright.project.LiveMod;
import org.modwright.project.Mod;
import org.modwright.project.picture.TexturePreview;
import org.modwright.testing.TestData;
import org.xml.sax.SAXException;

class TexturesTest {
    private static final Image RAMP =
            Image.of(16, 8, (x, y) -> (255 - 8 * y) << 24 | (16 * x) << 16 | (32 * y) << 8 | 0x55);

    @TempDir
    Path folder;

    private Bench bench() {
        return new Bench(folder);
    }

    private static Texture textureOf(Asset asset) {
        return (Texture) Bench.rootOf(asset);
    }

    static Stream<Path> xmlOfTheCases() {
        return TestData.find(TestData.shared("oni/cases"), "txmp-([^/]*/input|xml-formats/expected/xml)/.*\\.xml")
                .stream();
    }

    @ParameterizedTest
    @MethodSource("xmlOfTheCases")
    void xmlMakesWhatOniSplitMakes(Path xml) throws IOException {
        boolean isExtracted = xml.getParent().endsWith("xml");
        Path theirs = xml.getParent()
                .resolveSibling(isExtracted ? "oni" : "expected/oni")
                .resolve(FileNames.baseName(xml) + ".oni");
        assertAlike(Bench.asset(xml), Bench.asset(theirs), imagesNamedIn(xml), !isExtracted);
    }

    @Test
    void theRealModsTexturesAreOniSplits() throws IOException {
        Path mod = TestData.shared("oni-public/michelePerilli+oni-mods");
        for (Path theirs : TestData.find(mod.resolve("compiled"), "TXMP.*")) {
            Path xml = mod.resolve("TCTFagent/images").resolve(FileNames.baseName(theirs) + ".xml");
            assertAlike(Bench.asset(xml), Bench.asset(theirs), imagesNamedIn(xml), true);
        }
        for (Path renamed : TestData.find(mod.resolve("history"), ".*/TXMP.*\\.xml")) {
            assertThat(textureOf(Bench.asset(renamed)).getFormat()).isEqualTo(PixelFormat.RGBA_VALUE);
        }
    }

    @Test
    void imagesByThemselvesGetTheFormatAndSizeThatOniSplitGives() throws IOException {
        Path kinds = TestData.shared("oni/cases/txmp-image-kinds");
        for (Path image : TestData.find(kinds.resolve("input"), ".+")) {
            Asset ours = Bench.asset(image);
            assertAlike(ours, Bench.asset(kinds.resolve("expected/oni/" + ours.name() + ".oni")), List.of(image), true);
        }
    }

    @Test
    void aSourceMakesEveryFormatAsOniSplitsCommandDoes() throws IOException {
        Path formats = TestData.shared("oni/cases/txmp-image-formats");
        for (Path image : TestData.find(formats.resolve("input"), ".+")) {
            String format = FileNames.baseName(image);
            bench().write("a.tga", Files.readAllBytes(image));
            Asset ours = Bench.asset(bench().write("a.modw", "texture a from \"a.tga\" { format " + format + " }"));
            assertAlike(
                    ours, Bench.asset(formats.resolve("expected/oni/TXMP" + format + ".oni")), List.of(image), false);
        }
    }

    private static List<Path> imagesNamedIn(Path xml) throws IOException {
        return Pattern.compile("<Image>(.*?)<")
                .matcher(Files.readString(xml))
                .results()
                .map(name -> xml.resolveSibling(name.group(1)))
                .toList();
    }

    /** A shrunk image may be rounded the other way; DXT1 must be as near to the image as OniSplit's, or nearer. */
    private static void assertAlike(Asset ours, Asset theirs, List<Path> images, boolean withFlags) throws IOException {
        assertThat(ours.differencesFrom(theirs))
                .as(ours.name())
                .allMatch(difference -> difference.path().contains("Pixels")
                        || (!withFlags && difference.path().endsWith("Flags")));
        List<Texture> frames = Textures.frames(textureOf(ours));
        assertThat(frames).hasSameSizeAs(images);
        for (int i = 0; i < frames.size(); i++) {
            Texture their = Textures.frames(textureOf(theirs)).get(i);
            Image mine = Textures.image(frames.get(i));
            Image source = ImageFormat.read(Files.readAllBytes(images.get(i)));
            assertThat(frames.get(i).getPixels()).hasSameSizeAs(their.getPixels());
            if (their.getFormat() == PixelFormat.DXT1_VALUE) {
                assertThat(error(mine, source))
                        .as(ours.name())
                        .isLessThanOrEqualTo(error(Textures.image(their), source));
            } else if (mine.width() == source.width()) {
                assertThat(mine.pixels())
                        .as(ours.name())
                        .isEqualTo(Textures.image(their).pixels());
            } else {
                assertThat(error(mine, Textures.image(their))).as(ours.name()).isLessThan(1);
            }
        }
    }

    /** The mean of the squares, over red, green and blue. */
    private static double error(Image one, Image other) {
        return IntStream.range(0, 3 * one.pixels().length)
                .map(i -> (one.pixels()[i / 3] >> 8 * (i % 3) & 0xFF) - (other.pixels()[i / 3] >> 8 * (i % 3) & 0xFF))
                .map(difference -> difference * difference)
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "ARGB8888, 7",
        "bgra8888, 7",
        "RGBA, 7",
        "bgra32, 7",
        "RGB888, 8",
        "bgr32, 8",
        "ARGB4444, 0",
        "RGB555, 1",
        "ARGB1555, 2",
        "dxt1, 9"
    })
    void everyVersionsNamesAreKnown(String name, int format) {
        bench().write("a.png", ImageFormat.PNG.write(RAMP));
        Path xml = bench().write(
                        "a.xml", "<Oni><Texture><Format>" + name + "</Format><Image>a.png</Image></Texture></Oni>");
        assertThat(textureOf(Bench.asset(xml)).getFormat()).isEqualTo(format);
    }

    @Test
    void theLanguageSaysWhatTheXmlSays() throws IOException, SAXException {
        bench().write("art/a.png", ImageFormat.PNG.write(RAMP));
        bench().write("art/b.tga", ImageFormat.TGA.write(RAMP.withoutAlpha()));
        Asset source = Bench.asset(bench().write("a.modw", """
                texture lamp from "art/a.png", "art/b.tga" { size (8, 4) speed 5 flags additive_blend env_map TXMPchrome }
                """));
        Asset xml = Bench.asset(bench().write("lamp.xml", """
                <Oni><Texture>
                  <Flags>HasMipMaps  AdditiveBlend</Flags><Format>BGRA4444</Format><Width>8</Width><Height>4</Height>
                  <EnvMap>chrome</EnvMap><Speed>5</Speed><Image>art\\a.png</Image><Image>art/b.tga</Image>
                </Texture></Oni>"""));
        assertThat(source.differencesFrom(xml)).isEmpty();
        assertThat(TexturePreview.of(source).orElseThrow().description())
                .isEqualTo("8 × 4, BGRA4444, mipmaps, 2 frames, reflects TXMPchrome");
        bench().assertLossless(source);
    }

    @ParameterizedTest
    @EnumSource(ImageFormat.class)
    void aLinkToAnImageCompilesThatToo(ImageFormat format) {
        String image = "wall." + format.extension();
        bench().write(image, format.write(RAMP));
        Path xml = bench().write(
                        "a.xml", "<Oni><TXMA id='0'><Textures><Link>" + image + "</Link></Textures></TXMA></Oni>");
        assertThat(Bench.assets(Mod.Purpose.BUILD, xml))
                .extracting(Asset::name, Asset::needs)
                .containsExactly(tuple("TXMAa", List.of("TXMPwall")), tuple("TXMPwall", List.of()));
    }

    @Test
    void anImageInAModIsNoSource() {
        bench().write("broken.png", "no image");
        bench().write("a.modw", "asset ONLD a {}");
        assertThat(Bench.read(Mod.Purpose.CHECK, Optional.empty(), folder)).hasSize(1);
        assertThat(new LiveMod(folder, true).members()).hasSize(1);
    }

    @Test
    void aChangedImageIsReadAgainByEverySourceThatNamesIt() {
        Path image = bench().write("a.png", ImageFormat.PNG.write(RAMP));
        bench().write("a.modw", "texture a from \"a.png\" { no_mipmaps }");
        bench().write("b.xml", "<Oni><Texture><Image>a.png</Image></Texture></Oni>");
        LiveMod mod = new LiveMod(folder, true);
        Supplier<List<Integer>> sizes = () -> mod.members().stream()
                .map(member -> textureOf(member.assets().get(0)).getPixels().length)
                .toList();
        assertThat(sizes.get()).containsExactly(256, 256);
        bench().write("a.png", ImageFormat.PNG.write(RAMP.withoutAlpha()));
        mod.touch(image);
        assertThat(sizes.get()).containsExactly(512, 512);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "none.png" | cannot read the image 'none.png': there is no such file
            "a.modw" | it is not a PNG, TGA, DDS or JPEG image
            "a.png", "small.png" | 'small.png' is 4 by 4, but the first frame is 16 by 8
            "a.png" { size (32, 8) } | the size is 32 by 8, but the image is only 16 by 8
            "a.png" { size (8) } | 'size' needs 2 numbers
            "a.png" { format dxt5 } | 'format' has no value 'dxt5'
            """)
    void mistakesAreNamed(String rest, String message) {
        bench().write("a.png", ImageFormat.PNG.write(RAMP));
        bench().write("small.png", ImageFormat.PNG.write(RAMP.resized(4, 4)));
        assertThat(Bench.check(bench().write("a.modw", "texture a from " + rest)))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains(message);
    }

    @Test
    void everyGtxIsReadAndHasTheMeanColourThatItsHeaderStates() throws IOException {
        for (Path file : TestData.find(TestData.shared("gmod/corpus/g_compressed"), ".*\\.gtx")) {
            ByteBuffer header = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
            Image image = Gtx.read(file);
            assertThat(List.of(image.width(), image.height()))
                    .containsExactly((int) header.getShort(68), (int) header.getShort(70));
            if (image.isOpaque()) {
                assertThat(error(image.resized(1, 1), new Image(1, 1, new int[] {header.getInt(32)})))
                        .as(file.toString())
                        .isLessThan(25);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0, fe02a6, fffe02a6", "1, fe02a6, 00000000", "1, 010203, ff010203", "2, 80010203, 80010203"})
    void plainGtxPixelsAreReadByTheirKind(byte kind, String stored, String expected) throws IOException {
        byte[] pixel = HexFormat.of().parseHex(stored);
        ByteBuffer file = ByteBuffer.allocate(82 + pixel.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0, 74)
                .put(72, kind)
                .putInt(74, 1)
                .putInt(78, 1)
                .put(82, pixel);
        assertThat(Gtx.read(file.array()).pixels()).containsExactly(HexFormat.fromHexDigits(expected));
    }
}
