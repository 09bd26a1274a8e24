package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.io.SafeFiles;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.Mod;
import org.modwright.project.Pack;
import org.modwright.project.game.Game;
import org.modwright.project.game.GameSetting;
import org.modwright.project.game.UserFolders;
import org.modwright.testing.TestData;

class GameTest {
    static final List<String> RULES = List.of("overridden-by-level0", "link-to-other-level");

    @TempDir
    Path folder;

    private Path data;

    @BeforeEach
    void installAGame() throws Exception {
        data = folder.resolve("Oni/GameDataFolder");
        pack("level0_Final.dat", mesh("crate", 1) + mesh("barrel", 1));
        pack(
                "level1_Final.dat",
                mesh("crate", 2) + mesh("statue", 1)
                        + "level park { environment AKEVpark object a { script 1 geometry crate, statue } }");
        pack("level2_Final.dat", mesh("statue", 3) + mesh("rocket", 1));
    }

    @Test
    void levelZeroWinsAndThenTheLevelsOwn() throws IOException {
        Game game = open();
        assertThat(shelfOf(game, "M3GMcrate", 1)).contains("level0_Final.dat");
        assertThat(shelfOf(game, "M3GMstatue", 2)).contains("level2_Final.dat");
        assertThat(shelfOf(game, "M3GMrocket", 1)).isEmpty();
        assertThat(new String(
                        game.read(game.resolve("M3GMstatue", OptionalInt.of(2)).orElseThrow())
                                .encode(Form.MODW),
                        UTF_8))
                .contains("(3, 0, 0)");
    }

    @Test
    void looseFilesCountAndBelongToTheLevelOfTheirFolder() throws IOException {
        Game packed = open();
        SafeFiles.write(
                data.resolve("level7_Final/deep/M3GMcomet.oni"),
                packed.read(packed.placesOf("M3GMrocket").get(0)).encode(Form.ONI));
        Game game = open();
        assertThat(shelfOf(game, "M3GMcomet", 7)).contains("deep");
        assertThat(shelfOf(game, "M3GMcomet", 1)).isEmpty();
        assertThat(game.usersOf("TXMPwood")).extracting(Game.Entry::name).contains("M3GMcomet");
        assertThat(game.isSameAs(packed)).isFalse();
    }

    @Test
    void itIsSearchedAndKnowsWhatRefersToAName() throws IOException {
        assertThat(open().search(" STAT level2_ "))
                .singleElement()
                .extracting(Game.Entry::name)
                .isEqualTo("M3GMstatue");
        for (int cached = 0; cached < 2; cached++) {
            assertThat(open().usersOf("M3GMstatue"))
                    .extracting(Game.Entry::name)
                    .containsExactly("ONLVpark");
        }
    }

    @Test
    void theCacheIsUsedUntilAFileChangesOrItIsDamaged() throws Exception {
        Set<String> names = open().names();
        Path level = data.resolve("level2_Final.dat");
        byte[] sound = Files.readAllBytes(level);
        FileTime written = Files.getLastModifiedTime(level);
        Files.setLastModifiedTime(Files.write(level, new byte[sound.length]), written);
        assertThat(open().names()).isEqualTo(names);

        Files.setLastModifiedTime(level, FileTime.fromMillis(1000));
        assertThat(open().names()).contains("M3GMcrate").doesNotContain("M3GMrocket");
        assertThat(open().complaints()).singleElement().asString().contains("level2_Final.dat is left out");

        Files.write(level, sound);
        for (Path kept : TestData.find(folder.resolve("cache"), ".*names")) {
            Files.write(kept, Arrays.copyOf(Files.readAllBytes(kept), (int) Files.size(kept) - 6));
        }
        assertThat(open().names()).isEqualTo(names);
    }

    @Test
    void theGamesFolderIsOnlyRead() throws IOException {
        List<Path> before = TestData.find(data, ".*");
        Game game = open();
        game.usersOf("M3GMcrate");
        assertThat(game.copyToShow(game.placesOf("M3GMbarrel").get(0)))
                .startsWith(folder.resolve("cache"))
                .content()
                .contains("mesh barrel");
        assertThat(TestData.find(data, ".*")).isEqualTo(before);
    }

    @Test
    void aLinkIsCheckedAgainstWhatItsLevelLoads() throws IOException {
        String objects = "objects set { object a { script 1 geometry M3GMbarrel, statue, M3GMrocket, M3GMbarel } }";
        String crash = ", so the game crashes when the object appears or the door opens";
        assertThat(check("level1_Final/a.modw", objects))
                .containsExactly(
                        "link-to-other-level: 'M3GMrocket' is in level2_Final.dat, but not in level 0 or level 1"
                                + crash,
                        "unresolved-link: neither the mod nor the game has 'M3GMbarel'" + crash
                                + "; Change it to M3GMbarrel");
        assertThat(check("anywhere/a.modw", objects)).singleElement().asString().startsWith("unresolved-link");
    }

    @Test
    void aModThatReplacesALevelIsForThatLevel() throws IOException {
        assertThat(check(
                        "mine/a.modw",
                        "level park { environment AKEVpark object a { script 1 geometry M3GMrocket } }"
                                + mesh("barrel", 5)))
                .filteredOn(finding -> !finding.startsWith("unresolved-link"))
                .map(finding -> finding.substring(0, finding.indexOf(':')))
                .containsExactlyInAnyOrderElementsOf(RULES);
    }

    @Test
    void aMisspeltNameIsReportedOnce() throws IOException {
        String source = "objects set { object a { script 1 geometry lanten } }"
                + mesh("lantern", 1).replace("texture TXMPwood", "texture TXMPsteel");
        assertThat(check("a/a.modw", source))
                .filteredOn(finding -> finding.contains("lanten"))
                .hasSize(1);
        assertThat(read(folder.resolve("a/a.modw"), Game.NONE).findings().all()).hasSize(1);
    }

    @Test
    void theSettingKeepsAnyPathAndWhatElseTheFileSays() throws IOException {
        GameSetting setting = new GameSetting(new UserFolders(folder.resolve("settings"), folder.resolve("cache")));
        assertThat(setting.open(List.of()).isPresent()).isFalse();
        SafeFiles.write(setting.file(), "# mine\ngame = 'old'\n".getBytes(UTF_8));
        Path odd = folder.resolve("it's $1 #2");
        setting.write(Optional.of(odd));
        assertThat(setting.read()).contains(odd);
        assertThatThrownBy(() -> setting.open(List.of())).hasMessageContaining("there is no folder " + odd);
        assertThatThrownBy(() -> setting.open(List.of(folder.resolve("settings"))))
                .hasMessageContaining("holds no levelN_Final.dat");

        setting.write(Optional.empty());
        assertThat(setting.file()).hasContent("# mine");
    }

    private Game open() throws IOException {
        return Game.open(List.of(folder.resolve("Oni")), folder.resolve("cache"));
    }

    private static Optional<String> shelfOf(Game game, String name, int level) {
        return game.resolve(name, OptionalInt.of(level))
                .map(entry -> entry.shelf().label());
    }

    private List<String> check(String name, String source) throws IOException {
        SafeFiles.write(folder.resolve(name), source.getBytes(UTF_8));
        return read(folder.resolve(name), open()).findings().all().stream()
                .map(finding -> finding.rule().id() + ": " + finding.message()
                        + (finding.fix() == null ? "" : "; " + finding.fix()))
                .toList();
    }

    private void pack(String name, String source) throws Exception {
        Path file = folder.resolve("sources/" + name + "/all.modw");
        SafeFiles.write(file, source.getBytes(UTF_8));
        Pack pack = new Pack(List.of(file), data.resolve(name), false);
        pack.add(read(file, Game.NONE));
        pack.write();
    }

    private static Input read(Path file, Game game) {
        return Bench.read(Mod.Purpose.CHECK, Optional.empty(), game, file).get(0);
    }

    private static String mesh(String name, int width) {
        return "\nmesh %s { texture TXMPwood vertex (0, 0, 0) vertex (%d, 0, 0) vertex (0, 1, 0) triangle 0 1 2 }\n"
                .formatted(name, width);
    }
}
