package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.project.tests.Bench.assertKinds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.core.finding.Finding;
import org.modwright.core.io.FileNames;
import org.modwright.oni.binary.Platform;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.LiveMod;
import org.modwright.project.Mod;
import org.modwright.project.game.Game;

/** Each case changes a sound level or adds lines to its script, and names every finding that must then appear. */
class ScriptsAndLevelTest {
    private static final String SCRIPT = """
            func void main(void)
            {
            obj_create 12
            %s
            }
            func void died(string ai_name) {}
            func void counted(int n) {}
            func void leave(string ai_name) { trigvolume_enable("porch", 0); }
            func void patrolscript0001(string ai_name) {}
            """;

    private static final String FAN = "object fan { script 12";
    private static final String GUARD = "patrol 3 combat 2";
    private static final String PORCH = "porch { id 1";
    private static final String STAIN = "stain at (10, 4, 10)";
    private static final String LOCKED = "double_door, initial_locked";

    @TempDir
    Path folder;

    static Stream<String> rules() {
        return Stream.concat(
                Stream.of("onlv-no-script-folder", "door-never-unlocked"),
                cases().flatMap(row -> Stream.of(((String) row.get()[0]).split(",? "))));
    }

    static Stream<Arguments> cases() {
        return Stream.of(
                lines(
                        "",
                        "obj_hide 12\nobj_kill 0 65534\ndoor_open 1\ndoor_lock 65535\nconsole_activate -1\nconsole_reset 4\nchr_teleport 0 7\nchr_create 2\n"
                                + "ai2_spawn guard\nai2_dopath guard round\nai2_attack clerk hero\ntrigvolume_enable porch 1\nparticle fan_dust start\n"
                                + "particle lamp_bulb start\nai2_kill except guard\ntimer_start 5 counted\nenv_texswap 1 paint"),
                lines("error oboa-range-covers-unused-id", "obj_kill 65535"),
                lines("error oboa-range-covers-unused-id", "obj_hide(70000, 5);"),
                lines("error oboa-range-covers-unused-id", "obj_create -1 5"),
                lines("error oboa-range-covers-unused-id", "env_anim 12 65535"),
                lines("warning oboa-unknown-script-id", "obj_create 13"),
                lines("warning oboa-unknown-script-id", "obj_kill 13 20"),
                lines("warning oboa-created-twice", "obj_create 10 20"),
                lines("", "obj_kill 12\nobj_create 12"),
                lines("warning oboa-no-animation", "env_anim 12"),
                lines("", "env_setanim 12 spin\nenv_anim 12"),
                lines("warning akev-unknown-quad-script-id", "env_show 5 0"),
                lines("warning unknown-flag", "chr_teleport 0 8"),
                lines("warning event-unknown-target", "door_open 2"),
                lines("warning event-unknown-target", "door_open 65535"),
                lines("warning event-unknown-target", "turret_activate 1"),
                lines("warning script-unknown-object", "ai2_spawn Guard"),
                lines("warning script-unknown-object", "ai2_spawn clerk"),
                lines("warning script-unknown-object", "chr_delete 3"),
                lines("warning script-unknown-object", "ai2_dopath guard square"),
                lines("warning script-unknown-object", "trigvolume_enable(\"stair\", 1);"),
                lines("warning envp-unknown-tag", "particle dust start"),
                lines("warning envp-created-twice", "particle stain create"),
                lines("", "particle stain kill\nparticle stain create"),
                lines("warning unknown-script-function", "timer_start 5 boom"),
                change(
                        "warning txmp-name-not-upper-case",
                        "asset ONLD",
                        "asset TXMP rust { Width 1 Height 1 Pixels \"0000\" } asset ONLD",
                        "env_texswap 1 rust"),
                change(
                        "warning unresolved-link",
                        "asset ONLD",
                        "animation swing { key 0 at (0, 0, 0) } asset ONLD",
                        "cm_interpolate OBANswing 0"),
                change("warning oboa-never-created", FAN, objects(1) + FAN, ""),
                change(
                        "warning oboa-never-created, warning oboa-unknown-script-id",
                        FAN,
                        objects(1) + FAN,
                        "obj_show 100"),
                change("", FAN, objects(1) + FAN, "var int id = 100; obj_create(id);"),
                change("", FAN, objects(39) + FAN, "obj_create 100 200"),
                change("warning oboa-too-many-live", FAN, objects(40) + FAN, "obj_create 100 200"),
                change("", FAN, objects(40) + FAN, "obj_kill 12\nobj_create 100 200"),
                change("error oboa-too-many-live", FAN, objects(41) + FAN, "obj_create 100 200"),
                change("warning envp-never-created", STAIN, STAIN + " flags not_initially_created", ""),
                change("", STAIN, STAIN + " flags not_initially_created", "particle stain create"),
                change(
                        "warning envp-created-twice",
                        STAIN,
                        STAIN + " flags not_initially_created",
                        "particle stain create\nparticle stain create"),
                change("", GUARD, GUARD + " on death died", ""),
                change("warning unknown-script-function", GUARD, GUARD + " on death dies", ""),
                change("warning script-hook-signature", GUARD, GUARD + " on death counted", ""),
                change("warning unknown-script-function", "script 2 flag 7", "script 2 flag 7 on spawn born", ""),
                change("warning unknown-script-function", "activate_alarm 255", "run_script alarm", ""),
                change("", "move_to_flag 9", "move_to_flag 9 call_script 1", ""),
                change("warning unknown-script-function", "move_to_flag 9", "move_to_flag 9 fork_script 2", ""),
                change("warning volume-inside-script-repeats", PORCH, PORCH + " on inside died", ""),
                change("", PORCH, PORCH + " on inside died flags one_time_inside", ""),
                change("", PORCH, PORCH + " on inside leave", ""),
                change("", "double_door", LOCKED, ""));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aChangeHasItsFindings(String findings, String from, String to, String lines) {
        assertKinds(Bench.check(write(from, to, lines)), findings);
    }

    @Test
    void aLockedDoorNeedsAnEventOrAScript() {
        Path mod = write("double_door", LOCKED, "");
        Bench bench = new Bench(mod);
        bench.write("placed.modw", Yard.PLACED.replace("double_door", LOCKED).replace("unlock_door 1", ""));
        assertKinds(Bench.check(mod), "warning door-never-unlocked");
        bench.write("scripts/main.bsl", SCRIPT.formatted("door_unlock 1"));
        assertKinds(Bench.check(mod), "");
    }

    @Test
    void theGameMustFindTheScriptsAndTheirMain() throws IOException {
        Path mod = write(FAN, FAN, "");
        Files.move(
                mod.resolve("scripts"),
                Files.createDirectory(mod.resolve("IGMD")).resolve("garden"));
        assertThat(Bench.check(mod))
                .singleElement()
                .asString()
                .contains("called 'yard', not 'garden' [onlv-no-script-folder]");
        Files.move(mod.resolve("IGMD/garden"), mod.resolve("IGMD/yard"));
        assertKinds(Bench.check(mod), "");
        new Bench(mod).write("IGMD/yard/main.bsl", "func Main {}");
        assertKinds(Bench.check(mod), "warning onlv-no-script-folder");
    }

    @Test
    void theRepairsReachFromTheLevelIntoTheScript() {
        assertThat(Mending.of(Bench.check(write(GUARD, GUARD + " on death mourn_him", ""))
                        .get(0)))
                .contains(SCRIPT.formatted("") + "\nfunc void mourn_him(string ai_name)\n{\n}\n");
        assertThat(Mending.of(Bench.check(write(FAN, objects(1) + FAN, "")).get(0))
                        .orElseThrow())
                .contains("{\n\tobj_create 100\nobj_create 12");
        assertThat(Mending.of(Bench.check(write(FAN, FAN, "obj_kill 5 65535")).get(0)))
                .contains(SCRIPT.formatted("obj_kill 12 12"));
    }

    @ParameterizedTest
    @EnumSource(names = {"XML", "ONI"})
    void theLevelMayHaveAnyForm(Form form) throws IOException {
        Bench copy = new Bench(folder.resolve("copy"));
        for (Asset asset : assetsOf(write(GUARD, GUARD + " on death dies", ""))) {
            copy.write(FileNames.escape(asset.name()) + "." + form, asset.encode(form));
        }
        copy.write("yard/main.bsl", SCRIPT.formatted("ai2_spawn guard\nchr_teleport 0 8"));
        assertKinds(Bench.check(copy.folder()), "warning unknown-script-function, warning unknown-flag");
    }

    @Test
    void scriptsAloneAreCheckedAgainstTheGamesLevelAndBorrowItsFunctions() throws IOException {
        Bench data = new Bench(folder.resolve("game"));
        data.pack(assetsOf(write(FAN, FAN, "")), Platform.WINDOWS);
        data.write("IGMD/yard/main.bsl", SCRIPT.formatted(""));
        Game game = Game.open(List.of(data.folder()), folder.resolve("cache"));
        Path script = new Bench(folder)
                .write("mine/yard/more.bsl", "func more {\ndied guard\nai2_spawn gaurd\ncm_interpolate nowhere 0\n}");
        assertThat(Bench.check(game, script))
                .extracting(Finding::message)
                .containsExactly(
                        "the level has no character 'gaurd'", "neither the mod nor the game has 'OBANnowhere'");
    }

    @Test
    void aLevelFileThatIsNamedBesideScriptsIsTheirLevel() {
        Path dat = new Bench(folder.resolve("packed"))
                .pack(assetsOf(write(GUARD, GUARD + " on death dies", "")), Platform.WINDOWS);
        Path script = new Bench(folder).write("mine/main.bsl", SCRIPT.formatted("ai2_spawn guard\nchr_teleport 0 8"));
        assertKinds(Bench.check(dat, script), "warning unknown-script-function, warning unknown-flag");
    }

    @Test
    void anEditOfEitherSideIsCheckedLive() {
        Path mod = write(GUARD, GUARD + " on death died", "ai2_spawn guard");
        Path script = mod.resolve("scripts/main.bsl");
        LiveMod live = new LiveMod(mod, true);
        assertThat(live.findings().values()).allMatch(List::isEmpty);
        live.edit(script, SCRIPT.formatted("ai2_spawn guard").replace("died", "fell"));
        assertKinds(live.findings().get(mod.resolve("placed.modw")), "warning unknown-script-function");
        live.edit(mod.resolve("placed.modw"), Yard.PLACED.replace("character guard", "character warden"));
        assertKinds(live.findings().get(script), "warning script-unknown-object");
        live.edit(mod.resolve("placed.modw"), "placed { character");
        assertKinds(live.findings().get(script), "");
    }

    private Path write(String from, String to, String lines) {
        Path mod = Yard.write(new Bench(folder), "mod", from, to);
        new Bench(mod).write("scripts/main.bsl", SCRIPT.formatted(lines));
        return mod;
    }

    private static List<Asset> assetsOf(Path mod) {
        return Bench.assets(Mod.Purpose.CONVERT, mod);
    }

    private static String objects(int count) {
        return IntStream.range(100, 100 + count)
                .mapToObj(id -> "object o" + id + " { script " + id + " geometry M3GMfan } ")
                .collect(Collectors.joining());
    }

    private static Arguments lines(String findings, String lines) {
        return change(findings, FAN, FAN, lines);
    }

    private static Arguments change(String findings, String from, String to, String lines) {
        return Arguments.of(findings, from, to, lines);
    }
}
