package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.modwright.core.io.FileNames;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.image.StoredImage;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Scene;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.texture.Textures;
import org.modwright.testing.TestData;

/** Compares our files with OniSplit's: by their bytes where those follow from the format, and else by what they mean. */
final class Likeness {
    /** OniSplit widens a channel of 4 bits with zeros, so its white is 240. */
    private static final int WIDENING = 15;

    /** For the root mean square difference of two DXT1 encodings, or of two ways of shrinking. */
    private static final double LOSSY = 24;

    private final Path scratch;
    private final boolean isExact;
    private int folders;

    /** Unless it is exact, meshes and animations may have been made from models, in which several answers are right. */
    Likeness(Path scratch, boolean isExact) {
        this.scratch = scratch;
        this.isExact = isExact;
    }

    void assertSameFolders(Path ours, Path theirs) throws IOException {
        assertThat(namesIn(ours)).containsExactlyElementsOf(namesIn(theirs));
        for (String name : namesIn(theirs)) {
            try {
                assertSame(ours.resolve(name), theirs.resolve(name));
            } catch (AssertionError e) {
                throw new AssertionError(name + ": " + e.getMessage(), e);
            }
        }
    }

    private static List<String> namesIn(Path folder) {
        return TestData.find(folder, ".*\\.\\w+").stream()
                .map(file -> folder.relativize(file).toString())
                .toList();
    }

    void assertSame(Path ours, Path theirs) throws IOException {
        if (Files.mismatch(ours, theirs) < 0) {
            return;
        }
        switch (FileNames.extension(theirs)) {
            case "oni" -> assertSameInstances(ours, theirs);
            case "xml" -> assertSameXml(ours, theirs);
            case "dat" -> assertSameFolders(made("-export", ours), made("-export", theirs));
            // Their parts are compared with the .dat, and their materials with the model.
            case "raw", "sep", "mtl" -> assertThat(ours).exists();
            case "tga", "png", "dds", "bmp", "tif" -> assertSameImages(ours, theirs);
            case "dae", "obj" -> assertSameShape(shapeOf(ours), shapeOf(theirs));
            case "wav" -> assertSameWave(Models.bytes(ours), Models.bytes(theirs));
            case "txt" ->
                assertThat(Files.readAllLines(ours)).containsExactlyInAnyOrderElementsOf(Files.readAllLines(theirs));
            default -> assertThat(ours).hasSameBinaryContentAs(theirs);
        }
    }

    private Path made(String command, Path file) {
        Path out = scratch.resolve(Integer.toString(folders++));
        succeeds("onisplit", command, out, file);
        return out;
    }

    private void assertSameInstances(Path ours, Path theirs) throws IOException {
        String tag = theirs.getFileName().toString().substring(0, 4);
        if (tag.equals("TXMP")) {
            assertSameTextures(Models.root(ours, Texture.class), Models.root(theirs, Texture.class));
        } else if (isExact && theirs.getParent().endsWith("oni")) {
            assertThat(ours).hasSameBinaryContentAs(theirs);
        } else if (!isExact && List.of("M3GM", "TRBS").contains(tag)) {
            assertSameShape(Models.scene(ours), Models.scene(theirs));
        } else if (!isExact && tag.equals("OBAN")) {
            Models.assertSameKeys(ours, theirs);
        } else {
            // When it packs, OniSplit fills the padding of every room anew, and drops the names of source files. Its
            // XML lacks the padding of a sound.
            assertThat(Run.of("diff", ours, theirs).out().lines().filter(line -> !line.startsWith(" ")))
                    .isNotEmpty()
                    .allMatch(
                            line -> line.matches(
                                    "AKEV\\.Rooms.*UnusedBytes|BINA.*\\.Tight|ONLV\\..*(SourceFile|Corpses\\[\\d+]\\.Name)|\\w+ differences?\\."));
        }
    }

    /** XML of the same instances has the same elements and ids; of others, it compiles to the same meaning. */
    private void assertSameXml(Path ours, Path theirs) throws IOException {
        String name = FileNames.baseName(theirs);
        if (name.startsWith("TXMP") || (isExact && Files.readString(theirs).contains(" id=\""))) {
            List<String> wanted = wordsOf(theirs);
            List<String> words = new ArrayList<>(wordsOf(ours));
            // OniSplit drops an environment map whose file it does not find.
            int envMap = words.indexOf("<EnvMap>");
            if (envMap >= 0 && !wanted.contains("<EnvMap>")) {
                words.subList(envMap, envMap + 3).clear();
            }
            assertSameWords(words, wanted);
        } else {
            assertSame(
                    made("-create", ours).resolve(name + ".oni"),
                    made("-create", theirs).resolve(name + ".oni"));
        }
    }

    /** Without the attributes that OniSplit lacks, and the path grids, of which it has only the offsets. */
    private static List<String> wordsOf(Path xml) throws IOException {
        String text = Files.readString(xml)
                .replaceFirst("(?s).*?\\?>", "")
                .replaceAll("(?s)<(Grid|DataOffset)>.*?</\\1>", "")
                .replaceAll(" (?!id=)\\w+=\"[^\"]*\"", "")
                .replaceAll("<(\\w+)( id=\"\\d+\")? ?/>", "<$1$2></$1>");
        return List.of(text.replace("<", " <").replace(">", "> ").strip().split("\\s+"));
    }

    /** The two spell a float with different digits. */
    private static void assertSameWords(List<String> ours, List<String> theirs) {
        for (int i = 0; i < Math.min(ours.size(), theirs.size()); i++) {
            String both = ours.get(i) + " " + theirs.get(i);
            if (ours.get(i).equals(theirs.get(i))) {
                continue;
            }
            assertThat(both)
                    .as("after %s", theirs.subList(Math.max(0, i - 6), i))
                    .matches("-?\\d[-+.eE\\d]* -?\\d[-+.eE\\d]*");
            assertThat(theirs.get(i - 1)).as(both).doesNotContain("Int");
            assertThat(Float.valueOf(ours.get(i))).as(both).isEqualTo(Float.valueOf(theirs.get(i)));
        }
        assertThat(ours.size()).isEqualTo(theirs.size());
    }

    /** OniSplit turns halves of some quads inside out. */
    private static void assertSameShape(Scene ours, Scene theirs) {
        Models.assertSameTriangles(Models.facingItsNormals(ours), Models.facingItsNormals(theirs));
    }

    /** OniSplit drops the name of a texture whose file it does not find, and leaves a body folded up where ours stands. */
    private Scene shapeOf(Path model) {
        String name = FileNames.baseName(model);
        return Models.scene(
                        name.startsWith("TRBS") ? made("-create:trbs", model).resolve(name + ".oni") : model)
                .mapMaterials(material -> Material.PLAIN);
    }

    private static void assertSameTextures(Texture ours, Texture theirs) throws IOException {
        assertThat(ours.getFlags() | TextureFlag.SWAP_BYTES_VALUE)
                .isEqualTo(theirs.getFlags() | TextureFlag.SWAP_BYTES_VALUE);
        assertThat(ours.getFormat()).isEqualTo(theirs.getFormat());
        assertThat(ours.getEnvMap()).isEqualTo(theirs.getEnvMap());
        assertThat(ours.getPixels()).hasSameSizeAs(theirs.getPixels());
        assertThat(Textures.frames(ours)).hasSameSizeAs(Textures.frames(theirs));
        for (int i = 0; i < Textures.frames(ours).size(); i++) {
            assertThat(distance(
                            Textures.image(Textures.frames(ours).get(i)),
                            Textures.image(Textures.frames(theirs).get(i))))
                    .isLessThan(ours.getFormat() == PixelFormat.DXT1_VALUE ? LOSSY : 1);
        }
    }

    /** OniSplit writes a TGA upside down whenever run-length coding would not make it smaller. */
    private static void assertSameImages(Path ours, Path theirs) throws IOException {
        StoredImage stored = ImageFormat.readStored(Models.bytes(theirs));
        StoredImage own = ImageFormat.readStored(Models.bytes(ours));
        // Its DDS lacks the smallest mipmaps, and for RGBA has the right bytes under the wrong masks.
        assertThat(own.levels().size()).isGreaterThanOrEqualTo(stored.levels().size());
        if (Arrays.equals(own.levels().get(0), stored.levels().get(0))) {
            return;
        }
        Image image = own.image();
        Image wanted = stored.image();
        Image flipped = Image.of(wanted.width(), wanted.height(), (x, y) -> wanted.pixel(x, wanted.height() - 1 - y));
        double distance = Math.min(
                distance(image, wanted),
                FileNames.extension(theirs).equals("tga") ? distance(image, flipped) : Double.MAX_VALUE);
        assertThat(distance).isLessThan(theirs.toString().contains("dxt1") ? LOSSY : WIDENING);
    }

    /** The root mean square difference of the channel that differs most. */
    private static double distance(Image first, Image second) {
        assertThat(List.of(first.width(), first.height())).isEqualTo(List.of(second.width(), second.height()));
        int[] a = first.pixels();
        int[] b = second.pixels();
        return IntStream.of(0, 8, 16, 24)
                .mapToDouble(shift -> IntStream.range(0, a.length)
                        .mapToDouble(i -> Math.pow((a[i] >>> shift & 0xFF) - (b[i] >>> shift & 0xFF), 2))
                        .average()
                        .orElseThrow())
                .map(Math::sqrt)
                .max()
                .orElseThrow();
    }

    /** OniSplit's RIFF length is 4 too small. */
    private static void assertSameWave(byte[] ours, byte[] theirs) {
        assertThat(Arrays.copyOfRange(ours, 8, ours.length)).isEqualTo(Arrays.copyOfRange(theirs, 8, theirs.length));
    }
}
