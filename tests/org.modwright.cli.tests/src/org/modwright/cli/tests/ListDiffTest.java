package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.modwright.testing.TestData;

/** What diff makes of items that are put into a list or taken out. */
class ListDiffTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2 3 | 9 1 2 3 | CRSA.Corpses; - 20 items; + 20 items, with [0] only here
            1 | 9 1 | CRSA.Corpses; - 20 items; + 20 items, with [0] only here
            1 2 3 | 1 2 3 9 | CRSA.Corpses; - 20 items; + 20 items, with [3] only here
            1 2 3 | 1 3 | CRSA.Corpses; - 20 items, with [1] only here; + 20 items
            1 2 3 | 8 1 2 9 7 3 | CRSA.Corpses; - 20 items; + 20 items, with [0], [3] to [4] only here
            1 2 3 4 | 2 3 4 9 | CRSA.Corpses; - 20 items, with [0] only here; + 20 items, with [3] only here
            1 2 3 4 | 1 3 9 4 | CRSA.Corpses; - 20 items, with [1] only here; + 20 items, with [2] only here
            1 2 3 | 1 2x 3 | CRSA.Corpses[1].Name; - "c2"; + "c2x"
            1 2 3 | 1 9 2x 3 | CRSA.Corpses; - 20 items; + 20 items, with [1] only here; CRSA.Corpses[1 -> 2].Name; - "c2"; + "c2x"
            """)
    void corpsesThatOnlyChangeTheirSlotDoNotDiffer(String before, String after, String expected) throws IOException {
        String report = Run.of("diff", corpses("a", "", before), corpses("b", "", after))
                .out()
                .replaceAll("CRSA.\\w+Count\n.*\n.*\n", "")
                .replaceFirst("\\d+ differences?\\.\n$", "");
        assertThat(report.lines().map(String::strip).collect(Collectors.joining("; ")))
                .isEqualTo(expected);
    }

    @Test
    void moreFreeSlotsAreADifference() throws IOException {
        assertThat(Run.of("diff", corpses("a", "", "1"), corpses("b", "capacity 25", "1"))
                        .out())
                .isEqualTo("CRSA.Corpses\n  - 20 items\n  + 25 items, with [20] to [24] only here\n1 difference.\n");
    }

    @Test
    void aNameInAFreeSlotIsNoCorpse() throws IOException {
        Path named = corpses("a", "capacity 20 used 1", "1");
        Files.writeString(named, Files.readString(named).replace("}", " slot { set Name \"x\" } }"));
        assertThat(Run.of("diff", named, corpses("b", "", "1")).out())
                .isEqualTo("CRSA.Corpses[1].Name\n  - \"x\"\n  + \"\"\n1 difference.\n");
    }

    @Test
    void aListWithoutAFreeSlotIsAlignedToo() throws IOException {
        assertThat(Run.of("diff", corpses("a", "capacity 4", "1 2 3 4"), corpses("b", "capacity 4", "9 1 2 3"))
                        .out())
                .isEqualTo(
                        "CRSA.Corpses\n  - 4 items, with [3] only here\n  + 4 items, with [0] only here\n1 difference.\n");
    }

    @Test
    void aRunTooLongToSearchForIsStillFound() throws IOException {
        String many = IntStream.range(10, 310).mapToObj(String::valueOf).collect(Collectors.joining(" "));
        assertThat(Run.of("diff", corpses("a", "", "1 2"), corpses("b", "", "1 " + many + " 2"))
                        .out())
                .contains("with [1] to [300] only here")
                .endsWith("\n3 differences.\n");
    }

    /** Each corpse lies where the number in its name says. */
    private Path corpses(String name, String counts, String numbers) throws IOException {
        Path pose = folder.resolve("pose.dat");
        if (!Files.exists(pose)) {
            Files.copy(TestData.home().resolve("examples/pump-house/poses/watchman_corpse.dat"), pose);
        }
        return Files.writeString(
                folder.resolve(name + ".modw"),
                Stream.of(numbers.split(" "))
                        .map(number -> "fixed corpse c" + number + " pose \"pose.dat\" at (" + number.replace("x", "")
                                + ", 0, 0)")
                        .collect(Collectors.joining("\n", "corpses " + name + " " + counts + " {\n", "}")));
    }
}
