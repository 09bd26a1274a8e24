package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.cli.Main;
import org.modwright.cli.Terminal;
import org.modwright.testing.TestData;

/** A small, seeded share of what releng/fuzz does. */
class DamagedInputsTest {
    private static final int INPUTS = 12;
    private static final byte[] AWKWARD = {0, -1, 127, -128, '-', '9', '"', '<', '{', '\n'};

    @TempDir
    static Path made;

    @BeforeAll
    static void furnish() throws IOException {
        Fuzzed.furnish(made);
    }

    @ParameterizedTest
    @EnumSource
    void aDamagedFileIsNoFaultOfOurs(Fuzzed parser, @TempDir Path home) throws IOException {
        Workshop.copy(made, home);
        List<Path> seeds = seedsOf(parser);
        Random random = new Random(parser.name().hashCode());
        for (int i = 0; i < INPUTS; i++) {
            Path seed = seeds.get(random.nextInt(seeds.size()));
            byte[] input = Files.readAllBytes(seed);
            for (int changes = 1 + i % 3; changes > 0; changes--) {
                input[random.nextInt(input.length)] = AWKWARD[random.nextInt(AWKWARD.length)];
            }
            int length = i % 4 == 0 ? random.nextInt(input.length) : input.length;
            assertThat(parser.fault(Arrays.copyOf(input, length), home))
                    .as("input %d, from %s", i, seed)
                    .isEmpty();
        }
    }

    /** Calls that refuse everything would find no fault either. */
    @ParameterizedTest
    @EnumSource
    void aWholeFileIsTakenIn(Fuzzed parser, @TempDir Path home) throws IOException {
        Workshop.copy(made, home);
        if (parser == Fuzzed.MASTER) {
            Workshop.copy(TestData.shared("oni/cases/level-small/input"), home);
        }
        boolean isTakenIn = false;
        for (Iterator<Path> seeds = seedsOf(parser).iterator(); !isTakenIn && seeds.hasNext(); ) {
            isTakenIn =
                    parser.runs(Files.readAllBytes(seeds.next()), home).stream().anyMatch(run -> run.status() == 0);
        }
        assertThat(isTakenIn).isTrue();
    }

    static List<Throwable> faults() {
        return List.of(new IllegalStateException(), new StackOverflowError(), new OutOfMemoryError());
    }

    /** A fault is told by its wording, so with other words no input would ever show one. */
    @ParameterizedTest
    @MethodSource("faults")
    void aFaultWouldBeNoticed(Throwable fault) {
        StringWriter failing = new StringWriter() {
            @Override
            public void write(String text, int start, int length) {
                if (fault instanceof Error error) {
                    throw error;
                }
                throw (RuntimeException) fault;
            }
        };
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(failing), new PrintWriter(err), false);
        assertThat(Main.run(terminal, "explain", "syntax")).isEqualTo(2);
        assertThat(err.toString().lines()).singleElement().matches(Fuzzed::tellsOfAFault);
    }

    private static List<Path> seedsOf(Fuzzed parser) throws IOException {
        List<Path> seeds = parser.seedsIn(made);
        return seeds.isEmpty() ? parser.seedsIn(TestData.shared("oni/cases")) : seeds;
    }
}
