package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.testing.TestData;

/** Packing a mod over a level file. */
class LayeringTest {
    private static final String LOOP = "asset TRAM %s { FrameCount 1 Heights \"0000803f\" }\n";

    @TempDir
    Path folder;

    private Workshop shop;
    private Path level;
    private Path output;

    @BeforeEach
    void packLevel() throws IOException {
        shop = new Workshop(folder);
        level = shop.path("old/level1_Final.dat");
        output = shop.path("new/level1_Final.dat");
        succeeds("pack", shop.write("retail/a.modw", LOOP.formatted("one") + LOOP.formatted("two")), "-o", level);
    }

    @Test
    void whatALaterLevelFileReplacesIsNamed() throws IOException {
        Path mod = shop.write("mod/a.modw", LOOP.formatted("one"));
        assertThat(succeeds("pack", mod, level, "-o", output).out())
                .contains("'TRAMone' is not packed", "Name the original first");
        Path unpacked = folder.resolve("unpacked");
        succeeds("unpack", level, "-o", unpacked);
        assertThat(succeeds("pack", mod, unpacked, "-o", output).out()).contains("'TRAMone' is not packed");
        assertThat(succeeds("pack", unpacked, mod, "-o", output).out()).doesNotContain("is not packed");
        assertThat(succeeds("pack", level, mod, "-o", output).out()).doesNotContain("is not packed");
    }

    @Test
    void theFindingsOnAReplacedAssetGoWithIt() throws IOException {
        assertThat(findingsInLevel(succeeds("pack", level, "-o", output).out())).isEqualTo(2);
        assertThat(findingsInLevel(
                        succeeds("pack", level, shop.write("mod/a.modw", LOOP.formatted("one")), "-o", output)
                                .out()))
                .isEqualTo(1);
    }

    @Test
    void aLevelWithoutItsWorldIsToldSoUnlessItIsAPlugIn() throws IOException {
        Path mod = shop.write("mod/a.modw", "level yard { environment AKEVyard }");
        String warning = "the level's world, 'AKEVyard', is not among what is packed";
        assertThat(succeeds("pack", mod, "-o", output).out()).contains(warning);
        assertThat(succeeds("pack", mod, "-o", shop.path("new/level1_Mine.dat")).out())
                .doesNotContain(warning);
    }

    @Test
    void theWorldOfTheLevelFileThatIsReplacedDoesNotCount() throws IOException {
        Path game = shop.path("game");
        succeeds("pack", TestData.home().resolve("examples/pump-house"), "-o", game.resolve("level1_Final.dat"));
        Path mod = shop.write("mod/a.modw", "level pump_house { environment AKEVpump_house }");
        assertThat(succeeds("pack", mod, "-o", output, "--game", game).out())
                .contains("'AKEVpump_house', is not among what is packed", "1 warning.");
    }

    @Test
    void aPlugInThatRepeatsANameOfItsLevelIsToldSo() throws IOException {
        Path mod = shop.write("mod/a.modw", LOOP.formatted("one") + LOOP.formatted("three"));
        Path plugIn = shop.path("new/level1_Mine.dat");
        for (Run run : List.of(
                succeeds("pack", level, mod, "-o", plugIn),
                succeeds("pack", mod, "-o", plugIn, "--game", level.getParent()),
                succeeds("check", plugIn, "--game", level.getParent()))) {
            assertThat(run.out())
                    .containsOnlyOnce("[plugin-override]")
                    .contains("the game has 'TRAMone' in level 1 too");
        }
        assertThat(succeeds("pack", level, mod, "-o", output, "--game", level.getParent())
                        .out())
                .doesNotContain("override");
    }

    private long findingsInLevel(String printed) {
        return printed.lines().filter(line -> line.startsWith(level + "@")).count();
    }
}
