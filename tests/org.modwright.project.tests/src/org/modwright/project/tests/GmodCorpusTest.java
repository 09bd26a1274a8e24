package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.Mod;
import org.modwright.testing.TestData;

/** The models of Golgotha's source release, against a census that another parser took. */
class GmodCorpusTest {
    @Test
    void allButTheDamagedOneComeBackByteForByte(@TempDir Path folder) throws Exception {
        List<Path> files = TestData.find(TestData.shared("gmod/corpus"), "(?!santa1\\.).*\\.gmod");
        assertThat(files).hasSize(501);
        for (Path file : files) {
            Asset model = Bench.asset(file);
            for (Form form : List.of(Form.XML, Form.MODW)) {
                Asset again = new Bench(folder).byWayOf(form, model);
                assertThat(file).hasBinaryContent(again.encode(Form.GMOD));
                assertThat(oddities(Bench.input(folder.resolve(Bench.nameFor(form, model)))))
                        .isEqualTo(oddities(Bench.input(file)));
            }
        }
    }

    @Test
    void countsAndFindingsAgreeWithTheCensus() throws IOException {
        List<Map<String, String>> census = TestData.table(TestData.shared("gmod/census.tsv"));
        assertThat(census).hasSize(502);
        for (Map<String, String> row : census) {
            Input input = Bench.input(TestData.shared("gmod/corpus").resolve(row.get("file")));
            assertThat(oddities(input)).as(row.get("file")).isEqualTo(row.get("oddities"));
            for (Asset model : input.assets()) {
                Map<String, Object> summary = model.summary();
                for (String column :
                        List.of("vertices", "faces", "quads", "triangles", "textures", "animations", "frames")) {
                    assertThat(summary.get(column))
                            .as(row.get("file") + " " + column)
                            .hasToString(row.get(column));
                }
                assertThat(summary.get("mounts")).hasToString(row.get("mount_points"));
                assertThat(summary.get("textureAnimations")).hasToString(row.get("texture_animations"));
                for (String corner : List.of("min", "max")) {
                    for (int axis = 0; axis < 3; axis++) {
                        assertThat(((float[]) summary.get(corner))[axis])
                                .isEqualTo(Float.parseFloat(row.get(corner + "_" + "xyz".charAt(axis))) + 0f);
                    }
                }
            }
        }
    }

    @Test
    void theDamagedOneIsReportedWhereItBreaks() {
        assertThat(Bench.check(TestData.shared("gmod/corpus/santa1.gmod")))
                .hasSize(2)
                .allMatch(finding -> finding.message().contains("24935"))
                .anyMatch(finding -> finding.place().start() == 5248)
                .anyMatch(finding ->
                        finding.place().start() > 4644 && finding.place().start() < 4700);
    }

    @Test
    void texturesAreFoundUnderTheGamesNames() {
        Optional<Path> textures = Optional.of(TestData.shared("gmod/corpus/g_compressed"));
        List<Input> inputs = Bench.read(
                Mod.Purpose.CHECK,
                textures,
                TestData.shared("gmod/corpus/heli_body.gmod"),
                TestData.shared("gmod/corpus/flash.gmod"));
        assertThat(oddities(inputs.get(0))).doesNotContain("missing-texture");
        assertThat(oddities(inputs.get(1))).contains("missing-texture:2");
    }

    private static String oddities(Input input) {
        Map<String, Long> counts = input.findings().all().stream()
                .collect(Collectors.groupingBy(finding -> finding.rule().id(), TreeMap::new, Collectors.counting()));
        return counts.isEmpty()
                ? "-"
                : counts.entrySet().stream()
                        .map(count -> count.getKey() + ":" + count.getValue())
                        .collect(Collectors.joining(","));
    }
}
