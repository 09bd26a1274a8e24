package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Input;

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
        try (Stream<Path> files = Files.walk(bench.folder())) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    @Property(seed = SEED)
    void anyOniFileSurvivesBothTextForms(@ForAll long seed) throws Exception {
        Asset original = new RandomAssets(seed).oni();
        Asset read = bench.byWayOf(Form.ONI, original);
        assertThat(original.differencesFrom(read)).isEmpty();
        bench.assertLossless(read);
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
        byte[] bytes = asset.encode(asset.binaryForm());
        Random random = new Random(seed);
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            int at = random.nextInt(random.nextBoolean() ? Math.min(bytes.length, 200) : bytes.length);
            Arrays.fill(bytes, at, Math.min(bytes.length, at + 1 + random.nextInt(4)), (byte)
                    (random.nextBoolean() ? 0x7f : random.nextInt()));
        }
        Path file = bench.write("bad." + asset.binaryForm(), bytes);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        Input input = Bench.input(file);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(MOST_ALLOCATION);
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
