package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.modwright.core.finding.Finding;
import org.modwright.project.Form;
import org.modwright.testing.TestData;

/** A box that misses its contents is mended in the way that suits its source. */
class StaleBoundsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            corpses a { fixed corpse b pose "pose.dat" { bounds (1, 1, 1) (2, 2, 2) } } | CRSAa | Delete the bounds line, so that it is derived
            mesh a { vertex (9, 0, 0) bounds (1, 1, 1) (2, 2, 2) } | M3GMa | Delete the bounds line, so that it is derived
            mesh a { vertex (9, 0, 0) sphere (0, 0, 0) 1 } | M3GMa | Delete the sphere line, so that it is derived
            mesh a { vertex (9, 0, 0) bounds (1, 1, 1) (2, 2, 2) sphere (0, 0, 0) 1 } | M3GMa | Delete the bounds and sphere lines, so that they are derived
            """)
    void aSourceLeavesItOutAndOtherFormsGetTheNumbers(String text, String name, String fix, @TempDir Path folder)
            throws IOException {
        Bench bench = new Bench(folder);
        bench.write(
                "pose.dat",
                Files.readAllBytes(TestData.home().resolve("examples/pump-house/poses/watchman_corpse.dat")));
        Path source = bench.write("a.modw", text);
        assertThat(fixesOn(source)).containsExactly(fix);
        for (Form form : List.of(Form.XML, Form.ONI)) {
            Path other = bench.write(
                    name + (form == Form.XML ? ".xml" : ".oni"),
                    Bench.input(source).assets().get(0).encode(form));
            assertThat(fixesOn(other)).singleElement().asString().contains("reach from (");
        }
    }

    private static List<String> fixesOn(Path file) {
        return Bench.check(file).stream()
                .filter(finding -> finding.rule().id().contains("-bounds-miss-"))
                .map(Finding::fix)
                .toList();
    }
}
