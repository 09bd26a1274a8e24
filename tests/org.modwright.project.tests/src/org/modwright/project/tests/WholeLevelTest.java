package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.project.tests.Bench.assertKinds;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.core.finding.Finding;
import org.modwright.oni.binary.Platform;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.LiveMod;
import org.modwright.project.Mod;
import org.modwright.project.game.Game;

/** Each case makes one change to a sound level of several files, and names every finding that must then appear. */
class WholeLevelTest {
    private static final String MORE = "combat_profile { id 2 }";
    private static final String MORE_ASSETS = "asset ONLD yard";

    @TempDir
    Path folder;

    static Stream<String> rules() {
        return Stream.concat(cases().map(Arguments::get), targetCases().map(Arguments::get))
                .flatMap(row -> Stream.of(((String) row[0]).split(",? ")));
    }

    static Stream<Arguments> cases() {
        return Stream.of(
                change("", MORE, MORE),
                change("warning unknown-flag", "move_to_flag 9", "move_to_flag 10"),
                change("warning unknown-flag", "script 2 flag 7", "script 2 flag 8"),
                change("warning event-unknown-target", "unlock_door 1", "unlock_door 2"),
                change("warning event-unknown-target", "unlock_door 1", "activate_turret 1"),
                change("warning event-alarm-ineffective", "activate_alarm 255", "activate_alarm 256"),
                change("warning event-alarm-ineffective", "activate_alarm 255", "deactivate_alarm 1"),
                change("warning character-unknown-profile", "patrol 3", "patrol 4"),
                change("", "patrol 3", "patrol 4 job idle"),
                change("warning character-unknown-profile", "combat 2", "combat 3"),
                change("", "combat 2", "melee 3"),
                change("warning volume-unknown-parent", "parent 1", "parent 3"),
                change("warning txmp-name-not-upper-case", "PAINT", "Paint"),
                change("error onlv-no-player", "flags is_player", ""),
                change("warning character-name-unreachable", "character hero", "character \"1st\""),
                change("warning character-unknown-class", "hero : ONCChero", "hero"),
                change("warning unknown-object-class", "console : CONSpanel", "console"),
                change("error character-variant-overflow", "Variant @ONCVguard", ""),
                variants("", 31),
                variants("error character-variant-overflow", 32),
                more("", "character : ONCCguard { at (20, 0, 20) }", 126),
                more("warning too-many-characters", "character : ONCCguard { at (20, 0, 20) }", 127),
                more("", "character : ONCCguard { at (20, 0, 20) flags not_initially_present }", 127),
                more("", "powerup : hypo {} weapon : ONWCgun {}", 64),
                more("warning too-many-pickups", "powerup : hypo {}", 65),
                more(
                        "warning too-many-pickups",
                        "character : ONCCguard { at (20, 0, 20) weapon ONWCgun } weapon : ONWCgun {}",
                        33),
                more("", "trigger_volume { at (5, 5, 5) size (9, 9, 9) }", 2),
                more("warning volume-overlap-too-deep", "trigger_volume { at (5, 5, 5) size (9, 9, 9) }", 3),
                more("", "trigger_volume { at (10, 0, 0) size (9, 9, 9) }", 3),
                more("", "trigger_volume { at (5, 5, 5) size (9, 9, 9) flags disabled }", 3),
                more("", "trigger_volume { at (7, 0, 15) facing 45 size (10, 9, 1) }", 3),
                more(
                        "warning volume-overlap-too-deep",
                        "trigger_volume { at (4, 0, 13) facing 45 size (10, 9, 1) }",
                        3),
                more("", "melee_profile { set Attacks [{}" + ", {}".repeat(31) + "] }", 1),
                more(
                        "warning melee-too-many-techniques",
                        "melee_profile { set Evades [{}" + ", {}".repeat(32) + "] }",
                        1),
                more("", "powerup : hypo { at (0, -4096, 0) }", 1),
                more("warning placed-outside-world", "powerup : hypo { at (0, -4097, 0) }", 1),
                change("error door-missing-leaf", "door 1 second { geometry M3GMleaf }", ""),
                change("error door-missing-leaf, warning oboa-orphan-door-leaf", "  door 1 ", "  door 2 "),
                change("error door-unusable-class", "@OFGAgate", "none"),
                change("warning door-unusable-class", "Animation @OBANgate", ""),
                change("error trigger-class-no-animation", "Animation @OBANbeam", ""),
                change("error onoa-door-not-mapped", "quads door 8 { 1 }", ""),
                change("warning onoa-unknown-object", "object_id 8", "object_id 18"),
                change("error onoa-quad-out-of-range", "quads door 8 { 1", "quads door 8 { 1, 5000"),
                change("warning onoa-foreign-quad", "quads door 8 { 1", "quads door 8 { 1, 0"),
                more(
                        "error onoa-unstable-object-id, error door-missing-leaf",
                        "door : DOORgate { id 2 object_id 8 }",
                        1),
                change("", "door 1 second {", corpseAt(115) + " door 1 second {"),
                change("warning crsa-outside-environment", "door 1 second {", corpseAt(125) + " door 1 second {"),
                change("warning baked-object-moved", "at (20, 0, 1)", "at (20, 0, 30)"),
                change("warning envp-decal-without-wall", "at (10, 4, 10)", "at (10, 11, 10)"),
                change("warning envp-decal-without-wall", "at (10, 4, 10)", "at (-1, 4, 10)"),
                more("", "particle : stain { at (20, 15, 5) rotation (90, 0, 0) }", 1),
                more("warning envp-decal-without-wall", "particle : stain { at (20, 15, 5) rotation (-90, 0, 0) }", 1),
                change("warning envp-class-cannot-follow", "HasAttachmentMatrix true", ""),
                change("", "particle_prefix lamp", "particle_prefix " + "a".repeat(42)),
                change("warning envp-tag-too-long", "particle_prefix lamp", "particle_prefix " + "a".repeat(43)),
                change("warning onld-number-unusable", "LevelNumber 30", "LevelNumber 127"),
                change(
                        "warning onld-number-unusable",
                        MORE_ASSETS,
                        "asset ONLD dock { LevelNumber 30 } " + MORE_ASSETS));
    }

    private static Arguments change(String findings, String from, String to) {
        return Arguments.of(findings, from, to);
    }

    private static Arguments more(String findings, String object, int times) {
        return change(findings, MORE, MORE + (" " + object).repeat(times));
    }

    private static String corpseAt(int x) {
        return "corpses { fixed corpse guard : ONCCguard at (" + x + ", 0, 10) { " + RulesTest.BONES + " } }";
    }

    private static Arguments variants(String findings, int count) {
        String classes = IntStream.range(0, count)
                .mapToObj(number -> "asset ONCC extra" + number + " { Variant @ONCVguard } ")
                .collect(Collectors.joining());
        return change(findings, MORE_ASSETS, classes + MORE_ASSETS);
    }

    @ParameterizedTest(name = "{index} {0}")
    @MethodSource("cases")
    void oneChangeGivesItsFindingsInEveryForm(String findings, String from, String to) {
        Bench bench = new Bench(folder);
        Path sources = Yard.write(bench, "mod", from, to);
        List<Input> inputs = Bench.read(Mod.Purpose.CHECK, Optional.empty(), sources);
        assertKinds(
                inputs.stream()
                        .flatMap(input -> input.findings().all().stream())
                        .toList(),
                findings);
        List<Asset> assets =
                inputs.stream().flatMap(input -> input.assets().stream()).toList();
        assets.forEach(asset -> bench.write("binary/" + asset.name() + ".oni", asset.encode(Form.ONI)));
        assertKinds(Bench.check(folder.resolve("binary")), findings);
        if (!findings.contains("onld")) {
            assertKinds(Bench.check(bench.pack(assets, Platform.WINDOWS)), findings);
        }
    }

    static Stream<Arguments> targetCases() {
        return Stream.of(
                Arguments.of("", "", texture(256, "bgra4444", 2)),
                Arguments.of("warning txmp-too-large", "", texture(512, "bgra4444", 2)),
                Arguments.of("error txmp-too-large", "original", texture(512, "bgra4444", 2)),
                Arguments.of("", "anniversary", texture(512, "rgba", 4)),
                Arguments.of("warning txmp-too-large", "mac", texture(1024, "bgra4444", 2)),
                Arguments.of("warning needs-patched-game", "original", texture(4, "rgba", 4)),
                Arguments.of("", "anniversary", "asset SNDD a {}"),
                Arguments.of("warning sndd-not-for-target", "mac", "asset SNDD a {}"));
    }

    private static String texture(int width, String format, int bytes) {
        return "asset TXMP a { Width %d Height 1 Format %s Pixels \"%s\" }"
                .formatted(width, format, "00".repeat(width * bytes));
    }

    @ParameterizedTest(name = "{index} {0}")
    @MethodSource("targetCases")
    void theTargetDecides(String findings, String target, String source) {
        Bench bench = new Bench(folder);
        bench.write("modwright.toml", target.isEmpty() ? "" : "target = '" + target + "'");
        assertKinds(Bench.check(bench.write("a.modw", source)), findings);
    }

    @Test
    void aSlipInANameThatIsOnlyTextIsFoundWithoutTheGame() {
        Bench bench = new Bench(folder);
        String classes = "asset ONCC guard {} asset ParticleClass glow_e01 {} ";
        assertThat(Bench.check(bench.write("a.modw", classes + "placed { character : ONCCguird {} }")))
                .singleElement()
                .asString()
                .contains("the mod has no 'ONCCguird'");
        assertThat(Bench.check(bench.write("a.modw", classes + "asset ONCC b { DeathParticle \"glov_e01\" }")))
                .map(Finding::fix)
                .containsExactly("Change it to glow_e01, unless the game supplies the other");
        assertKinds(Bench.check(bench.write("a.modw", classes + "placed { particle : glow_p01 {} }")), "");
    }

    @Test
    void anEnvironmentWithoutItsPartsIsReportedAndTheRestIsStillChecked() {
        Bench bench = new Bench(folder);
        bench.write("a.modw", "level a { environment AKEVa } asset AKEV a {} placed { character : ONCCa {} }");
        assertKinds(Bench.check(folder), "error akev-missing-part, error onlv-no-player");
    }

    @Test
    void oneFileIsCheckedWithTheRestOfItsLevelAndIsBlamedOnlyForItsOwn() {
        Path mod = Yard.write(new Bench(folder), "mod", "flag { id 7", "flag { id 8");
        assertThat(Bench.check(mod.resolve("placed.modw")))
                .singleElement()
                .asString()
                .endsWith(
                        "placed.modw:6:48: warning: patrol path 'round' names flag 7, which the level does not have [unknown-flag]");
        assertThat(Bench.check(mod.resolve("level.modw")))
                .singleElement()
                .asString()
                .contains("character 'clerk' names flag 7");
    }

    @Test
    void levelsInFoldersOfTheirOwnDoNotLendEachOtherObjects() {
        Bench bench = new Bench(folder);
        Yard.write(bench, "a", MORE, MORE);
        Yard.write(bench, "b", "flag { id 9", "flag { id 8");
        assertThat(Bench.check(folder))
                .filteredOn(finding -> finding.rule().id().equals("unknown-flag"))
                .extracting(finding -> Path.of(finding.place().source().name()))
                .containsExactly(folder.resolve("b/placed.modw"));
    }

    @Test
    void aCollectionThatAModLacksIsTheGamesOrUnknown() throws IOException {
        Bench bench = new Bench(folder);
        Path patrols =
                bench.write("mod/level1_Final/a.modw", "placed { patrol_path { move_to_flag 7 move_to_flag 8 } }");
        assertKinds(Bench.check(patrols), "");
        Game game = gameOf(Yard.write(bench, "retail", MORE, MORE));
        assertThat(Bench.check(game, patrols)).singleElement().asString().contains("names flag 8");
        Path door = bench.write(
                "other/level1_Final/a.modw", "placed { door : DOORgate { id 2 object_id 8 at (20, 0, 1) } }");
        assertKinds(Bench.check(game, door), "error door-missing-leaf");
    }

    @Test
    void aCollectionThatCannotBeReadIsNotTakenForEmpty() {
        Path mod = Yard.write(new Bench(folder), "mod", "flag { id 7", "flag { id seven");
        assertThat(Bench.check(mod))
                .isNotEmpty()
                .allMatch(finding -> finding.rule().fatal());
    }

    @Test
    void anEditIsCheckedLiveInEveryFileOfItsLevel() {
        Path mod = Yard.write(new Bench(folder), "mod", MORE, MORE);
        LiveMod live = new LiveMod(mod, true);
        assertThat(live.findings().values()).allMatch(List::isEmpty);
        live.edit(mod.resolve("placed.modw"), Yard.PLACED.replace("flag { id 7", "flag { id 8"));
        assertKinds(live.findings().get(mod.resolve("level.modw")), "warning unknown-flag");
        assertThat(live.findings().get(mod.resolve("placed.modw"))).hasSize(1);
        live.close(mod.resolve("placed.modw"));
        assertThat(live.findings().values()).allMatch(List::isEmpty);
    }

    private Game gameOf(Path sources) throws IOException {
        Bench data = new Bench(folder.resolve("game"));
        data.pack(Bench.assets(Mod.Purpose.CONVERT, sources), Platform.WINDOWS);
        return Game.open(List.of(data.folder()), folder.resolve("cache"));
    }
}
