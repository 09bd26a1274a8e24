package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.Trees;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.binary.DatWriter;
import org.modwright.oni.binary.Platform;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.LevelFile;
import org.modwright.project.Mod;
import org.modwright.project.OniAsset;

/** A failure names the seed, from which {@link RandomAssets} makes the same file again. */
@PropertyDefaults(tries = 400, shrinking = ShrinkingMode.OFF)
class LosslessPropertiesTest {
    private static final String SEED = "20261225";

    /** Reading and checking make some objects for each few bytes of a file; a count that was believed would make gigabytes. */
    private static final long MOST_ALLOCATION = 64L << 20;

    private Bench bench;

    @BeforeProperty
    void makeFolder() throws IOException {
        bench = new Bench(Files.createTempDirectory("modwright"));
    }

    @AfterProperty
    void removeFolder() throws IOException {
        Trees.delete(bench.folder());
    }

    @Property(seed = SEED)
    void anyOniFileSurvivesBothTextForms(@ForAll long seed) throws Exception {
        assertSurvivesBothTextForms(new RandomAssets(seed).oni());
    }

    /** Chance alone would pass some templates over. */
    @Example
    void aFileOfEachTemplateSurvivesBothTextForms() throws Exception {
        for (String tag : Templates.supportedTags()) {
            assertSurvivesBothTextForms(new RandomAssets(tag.hashCode()).oni(tag));
        }
    }

    private void assertSurvivesBothTextForms(Asset original) throws Exception {
        Asset read = bench.byWayOf(Form.ONI, original);
        assertThat(original.differencesFrom(read)).isEmpty();
        bench.assertLossless(read);
    }

    @Property(seed = SEED)
    void anyOniFileSurvivesALevelFile(@ForAll long seed, @ForAll boolean forMac) {
        OniAsset original = (OniAsset) new RandomAssets(seed).oni();
        Platform platform = forMac ? Platform.MAC : Platform.WINDOWS;
        Findings refusals = new Findings();
        DatWriter.checkPlatform(original.file(), platform, refusals);
        Assume.that(refusals.all().isEmpty() && !original.name().startsWith("AKEV"));
        original.file()
                .model()
                .getInstances()
                .removeAll(OniFiles.unlinked(original.file().model()));
        Input read = Bench.read(Mod.Purpose.INSPECT, Optional.empty(), bench.pack(List.of(original), platform))
                .get(0);
        assertThat(read.findings().all()).isEmpty();
        assertThat(read.assets())
                .singleElement()
                .satisfies(asset -> assertThat(original.differencesFrom(asset)).isEmpty());
    }

    @Property(seed = SEED, tries = 1500)
    void aCorruptedLevelFileGivesAFindingOrIsReadAndAllocatesLittle(@ForAll long seed, @ForAll boolean forMac)
            throws IOException {
        Path file = bench.pack(List.of(new RandomAssets(seed).oni()), forMac ? Platform.MAC : Platform.WINDOWS);
        byte[] bytes = corrupted(Files.readAllBytes(file), seed);
        Files.write(file, seed % 8 == 0 ? Arrays.copyOf(bytes, new Random(seed).nextInt(bytes.length)) : bytes);
        Input input = readWithLittleMemory(Mod.Purpose.CHECK, file);
        if (input.findings().all().isEmpty()) {
            assertThat((List<?>)
                            LevelFile.summary(file, List.of()).orElseThrow().get("names"))
                    .hasSameSizeAs(input.assets());
        }
        input.assets().forEach(read -> assertThat(read.encode(Form.ONI)).isNotEmpty());
    }

    private static byte[] corrupted(byte[] bytes, long seed) {
        Random random = new Random(seed);
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            int at = random.nextInt(random.nextBoolean() ? Math.min(bytes.length, 200) : bytes.length);
            Arrays.fill(bytes, at, Math.min(bytes.length, at + 1 + random.nextInt(4)), (byte)
                    (random.nextBoolean() ? 0x7f : random.nextInt()));
        }
        return bytes;
    }

    private static Input readWithLittleMemory(Mod.Purpose purpose, Path file) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        Input input = Bench.read(purpose, Optional.empty(), file).get(0);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(MOST_ALLOCATION);
        return input;
    }

    @Property(seed = SEED)
    void anyModelSurvivesBothTextForms(@ForAll long seed) throws Exception {
        Asset original = new RandomAssets(seed).gmod();
        Asset read = bench.byWayOf(Form.GMOD, original);
        assertThat(read.encode(Form.GMOD)).isEqualTo(original.encode(Form.GMOD));
        bench.assertLossless(read);
    }

    @Property(seed = SEED)
    void textGoesToBinaryAndBackToTextThatMeansTheSame(@ForAll long seed) throws Exception {
        Asset written = Bench.asset(bench.write("a.modw", new RandomAssets(seed).source()));
        Asset binary = bench.byWayOf(Form.ONI, written);
        Asset decompiled = bench.byWayOf(Form.MODW, binary);
        assertThat(decompiled.encode(Form.ONI)).isEqualTo(written.encode(Form.ONI));
        assertThat(decompiled.encode(Form.MODW)).asString(UTF_8).isEqualTo(new String(binary.encode(Form.MODW), UTF_8));
    }

    @Property(seed = SEED)
    void aBinaryThatIsCutShortGivesAFinding(@ForAll long seed, @ForAll boolean oni) {
        Asset asset = Bench.asset(bench.write(
                "a.modw", oni ? new RandomAssets(seed).source().replace("embedded mesh", "mesh") : RulesTest.MODEL));
        byte[] bytes = asset.encode(asset.binaryForm());
        byte[] cut = Arrays.copyOf(bytes, new Random(seed).nextInt(bytes.length));
        Input input = Bench.input(bench.write("cut." + asset.binaryForm(), cut));
        assertThat(input.assets()).isEmpty();
        assertThat(input.findings().all())
                .isNotEmpty()
                .allMatch(finding -> finding.place().start() <= Math.max(cut.length, 8));
    }

    @Property(seed = SEED, tries = 3000)
    void aCorruptedBinaryGivesAFindingOrConvertsAndAllocatesLittle(@ForAll long seed, @ForAll boolean oni) {
        Asset asset = oni ? new RandomAssets(seed).oni() : new RandomAssets(seed).gmod();
        Path file = bench.write("bad." + asset.binaryForm(), corrupted(asset.encode(asset.binaryForm()), seed));
        Input input = readWithLittleMemory(Mod.Purpose.CONVERT, file);
        assertThat(
                        input.assets().isEmpty()
                                ? input.findings().hasErrors()
                                : input.assets().get(0).encode(Form.MODW).length > 0)
                .isTrue();
        input.assets().forEach(read -> assertThat(read.encode(Form.XML)).isNotEmpty());
    }

    @Property(seed = SEED, tries = 1500)
    void aMangledTextGivesAFindingOrBuilds(@ForAll long seed, @ForAll boolean oni, @ForAll boolean xml) {
        Form form = xml ? Form.XML : Form.MODW;
        StringBuilder text = new StringBuilder(
                new String((oni ? new RandomAssets(seed).oni() : new RandomAssets(seed).gmod()).encode(form), UTF_8));
        Random random = new Random(seed);
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
            int at = random.nextInt(text.length());
            int from = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(6),
                    text.substring(from, Math.min(text.length(), from + random.nextInt(12))));
        }
        Input input = Bench.input(bench.write("bad." + form, text.toString()));
        assertThat(
                        input.assets().isEmpty()
                                ? !input.findings().all().isEmpty()
                                : input.assets()
                                                .get(0)
                                                .encode(input.assets().get(0).binaryForm())
                                                .length
                                        > 0)
                .isTrue();
        assertThat(input.findings().all()).allMatch(finding -> finding.place().line() > 0);
    }
}
