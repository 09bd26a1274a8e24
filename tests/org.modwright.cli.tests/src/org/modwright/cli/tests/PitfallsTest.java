package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.testing.TestData;

/** The mistakes that modders are known to have lost time to, each with the finding that would have saved it. */
class PitfallsTest {
    private static final String SMALL_LEVEL = "oni/cases/level-small/expected/oni";
    private static final String REAL_MOD = "oni-public/michelePerilli+oni-mods";

    @TempDir
    Path folder;

    @Test
    void aFormatUnderTheNameOfAnotherVersionIsNoMistake() throws IOException {
        ImageIO.write(
                new BufferedImage(4, 4, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("a.png").toFile());
        for (String format : List.of("ARGB8888", "RGBA", "BGRA8888")) {
            assertThat(findings("check", write("TXMPa.xml", texture(format)))).isEmpty();
        }
        assertThat(Run.of("check", write("TXMPa.xml", texture("RGBA888"))).out())
                .contains("[bad-value]", "RGBA");
    }

    @Test
    void aBadValueIsNamedOnItsOwnLine() throws IOException {
        Path flags = write("BINACJBOFlag.xml", """
                <Oni><ObjectCollection><Object Type="FLAG" Id="1"><OSD>
                  <FlagId>7.5</FlagId>
                  <Note/>
                </OSD></Object></ObjectCollection></Oni>""");
        assertThat(findings("check", flags))
                .anyMatch(line -> line.matches(".*Flag.xml:2:\\d+: error: <FlagId> .*7\\.5.*\\[bad-value]"));
    }

    @Test
    void aWallWhoseTextureIsMissingIsNeitherBuiltNorPacked() throws IOException {
        Path game = game();
        Path mod = folder.resolve("mod");
        Workshop.copy(TestData.shared(SMALL_LEVEL), mod);
        Files.delete(mod.resolve("TXMPfloor.oni"));
        String finding =
                "error: neither the mod nor the game has 'TXMPfloor', so the game crashes as it loads the level";
        assertThat(Run.of("check", mod, "--game", game).out()).contains(finding);
        Run pack = Run.of("pack", mod, "-o", folder.resolve("level30_Final.dat"), "--game", game);
        assertThat(pack.out()).contains(finding, "Nothing was packed");
        assertThat(pack.status()).isEqualTo(1);
    }

    @Test
    void aLevelThatIsCopiedWithoutItsDoorMeshesIsFoundOut() throws IOException {
        Path level = write("a.modw", "level a { environment AKEVa door 1 { geometry M3GMa_19_0 } }");
        assertThat(Run.of("check", level, "--game", game()).out())
                .contains("error: neither the mod nor the game has 'M3GMa_19_0', so the game crashes when the object"
                        + " appears or the door opens");
    }

    @Test
    void aLevelsCopyOfAClassThatLevelZeroHasIsIgnored() throws IOException {
        Path copy = write("level30_Final/a.modw", "asset ONCC guard {}");
        assertThat(findings("check", copy, "--game", game()))
                .singleElement()
                .asString()
                .endsWith(
                        "level 0 has 'ONCCguard' too, and the game will use that one in level 30 [overridden-by-level0]");
    }

    @Test
    void aLevelFileWithTooLongANameIsNotWritten() throws IOException {
        Path output = folder.resolve("level0_MyVeryFirstCharacterMod.dat");
        assertThat(Run.of("pack", write("a.modw", "asset ONCC a {}"), "-o", output)
                        .err())
                .contains("characters, but the game takes 31");
        assertThat(output).doesNotExist();
    }

    @Test
    void aCharacterBeyondTheEdgeOfTheWorldIsReported() throws IOException {
        assertThat(findings("check", write("a.modw", "placed { character far : ONCCa { at (4100, 0, 0) } }")))
                .singleElement()
                .asString()
                .contains("character 'far' is outside the world");
    }

    @Test
    void aTextureThatMayMisbehaveIsReported() throws IOException {
        ImageIO.write(
                new BufferedImage(6, 4, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("a.png").toFile());
        write("modwright.toml", "target = 'original'");
        assertThat(Run.of("check", write("TXMPa.xml", texture("RGBA"))).out())
                .contains("[txmp-not-power-of-two]", "[needs-patched-game]");
    }

    @Test
    void anImageIsNotShrunkWithoutAWord() throws IOException {
        Path image = folder.resolve("a.png");
        ImageIO.write(new BufferedImage(1024, 4, BufferedImage.TYPE_INT_RGB), "png", image.toFile());
        assertThat(Run.of("convert", image, "--to", "oni", "-o", folder).out()).contains("[image-shrunk]");
    }

    @Test
    void theRealModsLateEventsAndMissingTexturesAreReported() {
        List<String> found = findings("check", TestData.shared(REAL_MOD + "/TCTFagent"), "--all");
        assertThat(found.stream()
                        .filter(line -> line.endsWith("[tram-not-stored]"))
                        .map(line -> line.replaceAll(".*TRAMTCSCOMcomb_|\\.xml.*", ""))
                        .distinct())
                .containsExactlyInAnyOrder("k_k", "k_k_p", "p_p_k_k", "p_p_p");
        assertThat(found)
                .filteredOn(line -> line.endsWith("[unresolved-link]"))
                .map(line -> line.replaceAll(".*/STC|'.*?]$", ""))
                .containsExactly("calfR", "footR", "neck", "wristR");
        assertThat(found).noneMatch(line -> line.contains(": error: "));
    }

    @Test
    void corpseCountsThatLeaveNoSlotAreReported() throws IOException {
        assertThat(Run.of("check", write("a.modw", "corpses a fixed 3 used 2 {} corpses b capacity 4 used 4 {}"))
                        .out())
                .contains("[crsa-used-below-fixed]", "[crsa-used-not-below-capacity]");
    }

    @Test
    void aSoundForWindowsIsNotPackedForTheMac() throws IOException {
        Path sound = write("a.modw", "asset SNDD a {}");
        assertThat(Run.of("pack", sound, "--sep", "-o", folder.resolve("level0_a.dat"))
                        .out())
                .contains("[sound-of-other-platform]", "Nothing was packed");
    }

    @Test
    void aLevelNumberThatAnInstalledModHasTakenIsReported() throws IOException {
        assertThat(findings("check", write("a.modw", "asset ONLD mine { LevelNumber 20 }"), "--game", game()))
                .singleElement()
                .asString()
                .endsWith("the game's 'ONLDtheirs' is level 20 too [onld-number-unusable]");
    }

    private static String texture(String format) {
        return "<Oni><Texture><Format>" + format + "</Format><Image>a.png</Image></Texture></Oni>";
    }

    private Path game() throws IOException {
        Path source = write("retail/a.modw", "asset ONCC guard {} asset ONLD theirs { LevelNumber 20 }");
        assertThat(Run.of("pack", source, "-o", folder.resolve("game/level0_Final.dat"))
                        .status())
                .isZero();
        return folder.resolve("game");
    }

    private static List<String> findings(Object... arguments) {
        return Run.of(arguments)
                .out()
                .lines()
                .filter(line -> line.matches("\\S.*]"))
                .toList();
    }

    private Path write(String name, String text) throws IOException {
        return new Workshop(folder).write(name, text);
    }
}
