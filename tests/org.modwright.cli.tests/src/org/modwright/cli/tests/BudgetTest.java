package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.testing.TestData;

class BudgetTest {
    private static final Pattern LINE =
            Pattern.compile("\"id\": \"(.*)\",\\s+\"label\": .*\\s+\"used\": (\\d+),\\s+\"limit\": (\\d+)");

    @TempDir
    Path folder;

    @Test
    void whatCountsAgainstALimitIsCounted() throws IOException {
        Files.writeString(folder.resolve("a.modw"), "placed {" + " console : CONSa {}".repeat(33) + """
                  character : ONCCa { weapon ONWCgun }
                  character : ONCCa { weapon ONWCgun flags not_initially_present }
                  weapon : ONWCgun {}
                  door : DOORa { flags initial_open, double_door }
                  door : DOORa {}
                  patrol_path { pause 1 loop { pause 1 pause 2 } }
                }
                """);
        assertThat(budgetOf(folder))
                .isEqualTo(Map.of(
                        "consoles", "33 of 32",
                        "characters", "1 of 128",
                        "weapons", "2 of 64",
                        "open-door-leaves", "2 of 40",
                        "patrol-points", "4 of 64"));
        assertThat(Run.of("info", folder).out()).containsPattern("Consoles +33 of 32 +#{20} 103% over\\R");
    }

    @Test
    void theTargetSetsTheLimits() throws IOException {
        Files.writeString(folder.resolve("a.modw"), """
                level a { environment AKEVa object b { script 1 geometry c } }
                mesh c { texture TXMPd vertex (0, 0, 0) vertex (1, 0, 0) vertex (0, 1, 0) triangle 0 1 2 }
                asset TXMP d { Width 512 Height 1 Pixels "%s" }
                """.formatted("0000".repeat(512)));
        assertThat(budgetOf(folder))
                .containsEntry("texture-side", "512 of 256")
                .containsEntry("mesh-points", "3 of 2047");
        Files.writeString(folder.resolve("modwright.toml"), "target = 'anniversary'");
        assertThat(budgetOf(folder)).containsEntry("texture-side", "512 of 512");
        assertThat(Run.of("info", folder).out()).contains("Budget of ONLVa, for the Anniversary Edition");
    }

    @Test
    void theScriptsOfALevelAreCounted() throws IOException {
        Files.writeString(folder.resolve("a.modw"), "level a { environment AKEVa }");
        Path script = Files.createDirectory(folder.resolve("a")).resolve("a.bsl");
        Files.writeString(script, "func main {\n  dmsg hello\n  dmsg hello\n}\n");
        assertThat(budgetOf(folder))
                .containsEntry("script-text", "a.bsl main dmsg hello ".length() + " of 32768")
                .containsKey("script-tokens");
    }

    @Test
    void aLevelFileHasTheBudgetOfItsFiles() {
        Path level = TestData.shared("oni/cases/level-storeys/expected");
        Map<String, String> packed = budgetOf(level.resolve("pc/level31_Final.dat"));
        assertThat(packed)
                .containsKeys("room-quads", "grid-side", "reach", "leaf-quads", "octree-quads", "wall-textures")
                .containsAllEntriesOf(budgetOf(level.resolve("oni")));
    }

    private static Map<String, String> budgetOf(Path path) {
        Run run = Run.of("info", path, "--format", "json");
        assertThat(run.out()).contains("\"used\"");
        return LINE.matcher(run.out())
                .results()
                .collect(Collectors.toMap(line -> line.group(1), line -> line.group(2) + " of " + line.group(3)));
    }
}
