package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.Outputs;

/** The language's own syntax for placed objects. */
class PlacedLanguageTest {
    @TempDir
    Path folder;

    private Map<String, Asset> build(String text) {
        Input input = Bench.input(new Bench(folder).write("a.modw", text));
        assertThat(input.findings().all()).isEmpty();
        return input.assets().stream().collect(Collectors.toMap(Asset::name, asset -> asset));
    }

    private void assertSame(String text, String spelledOut) {
        Map<String, Asset> expected = build(spelledOut);
        assertThat(build(text))
                .containsOnlyKeys(expected.keySet())
                .allSatisfy((name, asset) ->
                        assertThat(asset.differencesFrom(expected.get(name))).isEmpty());
    }

    private List<String> findings(String text) {
        return Bench.check(new Bench(folder).write("a.modw", text)).stream()
                .map(finding -> finding.message() + (finding.fix() == null ? "" : " -> " + finding.fix()))
                .toList();
    }

    @Test
    void eachTypeGoesIntoItsCollectionAndANamedBlockMayBeEmpty() {
        assertThat(build("placed { flag {} trigger_volume {} } placed { flag {} } placed Turret {}"))
                .containsOnlyKeys("BINACJBOFlag", "BINACJBOTrigger Volume", "BINACJBOTurret");
    }

    @Test
    void idsThatAreLeftOutAreTheLowestFreeOnesAndNamesStandForThem() {
        assertSame("""
                placed {
                  patrol_path round { move_to_flag c loop { move_to_flag a move_near_flag b distance 2 } }
                  flag a {} flag b { id 1 object_id 40 } flag c {}
                  character guard : ONCCa { patrol round }
                  door gate : DOORa { object_id 9 lock_door back } door back : DOORa {}
                }
                level yard {
                  environment AKEVyard
                  door back { geometry M3GMleaf }
                  quads door back { 4 }
                  character clerk : ONCCclerk { flag c }
                }
                """, """
                placed {
                  patrol_path round { id 1 move_to_flag 3 loop { move_to_flag 2 move_near_flag 1 distance 2 } }
                  flag { id 2 object_id 1 } flag { id 1 object_id 40 } flag { id 3 object_id 41 }
                  character guard : ONCCa { job patrol patrol 1 }
                  door : DOORa { id 1 object_id 9 lock_door 2 } door : DOORa { id 2 object_id 10 }
                }
                level yard {
                  environment AKEVyard
                  door 2 { geometry M3GMleaf }
                  quads door 10 { 4 }
                  character clerk : ONCCclerk { flag 3 }
                }
                """);
    }

    @Test
    void aKeywordIsANameLikeAnyOther() {
        assertSame(
                "placed { flag loop {} flag distance {} patrol_path patrol { loop { move_near_flag distance distance 1 look_at_flag loop } } character placed : ONCCa { patrol patrol } }",
                "placed { flag {} flag {} patrol_path \"patrol\" { loop { move_near_flag 2 distance 1 look_at_flag 1 } } character \"placed\" : ONCCa { patrol 1 } }");
    }

    @Test
    void aSettingAddsToWhatStatementsGiveANestedStruct() {
        assertSame(
                "placed { character : ONCCa { alert high set Alert { Minimal low } carries hypo 2 drops 1 } }",
                "placed { character : ONCCa { set Alert { Initial high Minimal low } set Inventory { Hypo { Use 2 Drop 1 } } } }");
    }

    @Test
    void aNameLeadsIntoAnotherSourceWhichNeedNotBeAnInput() {
        new Bench(folder).write("flags.modw", "placed { flag post { id 70 } }");
        assertSame("placed { patrol_path p { move_to_flag post } }", "placed { patrol_path p { move_to_flag 70 } }");
        new Bench(folder).write("more.modw", "placed { flag post {} }");
        assertThat(findings("placed { patrol_path p { move_to_flag post } }"))
                .containsExactly(
                        "several sources declare the flag 'post', with different ids -> Rename one of them, or write the id");
    }

    @Test
    void collectionsThatAreConvertedTogetherNameEachOthersObjects() throws IOException {
        String source = """
                placed {
                  character guard : ONCCguard { patrol round }
                  patrol_path round { move_to_flag post move_to_flag 9 }
                  flag post { id 7 at (1, 2, 3) facing 90 }
                }
                """;
        Map<String, Asset> built = build(source);
        List<Path> binaries = built.values().stream()
                .map(asset -> new Bench(folder).write("oni/" + asset.name() + ".oni", asset.encode(Form.ONI)))
                .toList();
        Path text = folder.resolve("text");
        Outputs outputs = new Outputs(text, false, binaries::contains, (file, failure) -> {
            throw new UncheckedIOException(failure);
        });
        binaries.forEach(binary -> outputs.convert(Bench.input(binary), Form.MODW));

        assertThat(text.resolve("BINACJBOCharacter.modw"))
                .hasContent("placed Character {\n  character guard : ONCCguard { patrol round }\n}\n");
        assertThat(Files.readString(text.resolve("BINACJBOPatrol Path.modw")))
                .contains("move_to_flag flag_7", "move_to_flag 9");
        assertThat(Files.readString(text.resolve("BINACJBOFlag.modw")))
                .contains("flag flag_7 {", "id 7", "at (1, 2, 3) facing 90");
        built.forEach((name, asset) -> assertThat(
                        Bench.asset(text.resolve(name + ".modw")).encode(Form.ONI))
                .isEqualTo(asset.encode(Form.ONI)));
    }

    @Test
    void slipsOfSyntaxAreNamed() {
        assertThat(findings("level a {\n  console c {}\n}"))
                .containsExactly("'console' declares a placed object, so it belongs in a placed { } block of its own");
        assertThat(findings("placed { powerup hypo {} }"))
                .containsExactly("the item stands after a colon, as in: powerup : hypo { … }");
        assertThat(findings("placed { flag { turned (1, 2, 3) } }"))
                .singleElement()
                .asString()
                .contains("'rotation'");
        assertThat(findings("placed { door { set DoorId 4 } }"))
                .containsExactly("DoorId has a statement of its own -> Write id in place of set DoorId");
    }

    @Test
    void mistakesAreExplained() {
        Map.of(
                        "placed { flag post {} patrol_path p { move_to_flag pots } }",
                                "the mod has no flag called 'pots' -> Change it to post",
                        "placed { flag gate {} console { unlock_door gate } }",
                                "this needs a door, but 'gate' is a flag -> Declare it in a placed block, or write its id if the game or an XML file has it",
                        "placed { flag a {} flag a {} }", "'flag a' is declared twice",
                        "placed { character : ONWCgun {} }",
                                "this must name ONCC, but 'ONWCgun' names ONWC -> Name ONCC here, such as 'ONCCgun'",
                        "placed { character : ONCCa { carries hipo 1 } }",
                                "no item is called 'hipo' -> Change it to hypo",
                        "placed { trigger_volume { on entyr f } }",
                                "a trigger volume has no event 'entyr' -> Change it to entry",
                        "placed { flag { facing 1 rotation (0, 0, 0) } }",
                                "'facing' and 'rotation' exclude each other -> Remove one of them",
                        "asset ParticleClass a { Events { Update [MoveLien] } }",
                                "Update has no kind 'MoveLien' -> Change it to MoveLine",
                        "asset ParticleClass a { Options { Lifetime (1, 2, 3) } }",
                                "Lifetime needs a number, a name in quotes or a kind before { }, such as Random")
                .forEach((text, message) -> assertThat(findings(text)).containsExactly(message));
    }
}
