package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.testing.TestData;

/** Level files of our own making. */
class PackTest {
    private static final String SOURCE = """
            asset TXMP floor { DebugName "floor.tga" Flags has_mip_maps Width 2 Height 1 Pixels "010203040506" }
            asset TXMP Floor { Width 1 Height 1 Pixels "0708" EnvMap @TXMPchrome }
            asset ONLD "a/b" { LevelNumber 3 DisplayName "Harbour" }
            asset ONLD twin { LevelNumber 3 DisplayName "Harbour" }
            asset IGSA "\\xe9" { Lines [@first, @second] }
            asset IGSA z { Lines [@first] }
            embedded asset IGSt first { Text "same" Font { Family @TSFFtahoma } }
            embedded asset IGSt second { Text "same" Font { Family @TSFFtahoma } }
            asset TRAM loop { DirectAnimations [@TRAMloop, none] FrameCount 1 Heights "0000803f" }
            """;
    private static final String ONLY_THE_BONES = "[tram-wrong-bones]\nChecked 1 file: 1 warning.\n";

    @TempDir
    Path folder;

    private Path source;

    @BeforeEach
    void writeSource() throws IOException {
        source = write("mod/a.modw", SOURCE);
    }

    @ParameterizedTest
    @CsvSource({"level30_Final, false", "level31_Final, true", "level0_Menu, false"})
    void aLevelsEntryInTheMenuIsHeldAgainstItsFile(String name, boolean isWrong) throws IOException {
        Path level = write("dock/a.modw", "level dock { environment AKEVdock } asset ONLD dock { LevelNumber 30 }");
        String report =
                succeeds("pack", level, "-o", folder.resolve(name + ".dat")).out();
        assertThat(report.contains("this entry is for level 30, but the level is packed as " + name))
                .as(report)
                .isEqualTo(isWrong);
    }

    @Test
    void aLevelWithoutItsLevelFileIsToldThatAndNotAllThatFollows() throws IOException {
        Path level =
                write("dock/a.modw", "level dock { environment AKEVdock door 1 { geometry M3GMleaf } corpses {} }");
        assertThat(succeeds("pack", level, "-o", folder.resolve("level30_Final.dat"))
                        .out())
                .contains("name its level file first")
                .doesNotContain("onlv-no-player", "oboa-orphan-door-leaf");
    }

    @ParameterizedTest
    @CsvSource({"level1_Final.dat, false, 0x02000001", "level2_My.dat, true, 0x0400007F"})
    void theTablesAreAsTheGameDemands(String name, boolean sep, String fileId) throws IOException {
        DatBytes dat = DatBytes.of(pack("out/" + name, sep, source));
        ByteBuffer bytes = dat.bytes();
        assertThat(bytes.getLong(0)).isEqualTo(sep ? 0x0003BCDF23C13061L : 0x0003BCDF33DC271FL);
        assertThat(HexFormat.of().formatHex(bytes.array(), 8, 20)).isEqualTo("313352564000140010000800");
        for (int index : dat.withData()) {
            assertThat(bytes.getInt(dat.start(index))).isEqualTo(index << 8 | 1);
            assertThat(bytes.getInt(dat.start(index) + 4)).isEqualTo(Integer.decode(fileId));
        }
        int sorted = 64 + 20 * dat.count();
        assertThat(IntStream.range(0, bytes.getInt(24)).mapToObj(i -> dat.name(bytes.getInt(sorted + 8 * i))))
                .containsExactly(
                        "IGSAz",
                        "IGSA\u00e9",
                        "ONLDa/b",
                        "ONLDtwin",
                        "TRAMloop",
                        "TSFFtahoma",
                        "TXMPFloor",
                        "TXMPchrome",
                        "TXMPfloor");
        int templates = sorted + 8 * bytes.getInt(24);
        Map<String, Long> checksums = new HashMap<>();
        for (int at = templates; at < templates + 16 * bytes.getInt(28); at += 16) {
            checksums.put(DatBytes.tagOf(bytes.getInt(at + 8)), bytes.getLong(at));
        }
        assertThat(checksums)
                .hasSize(6)
                .containsEntry("TSFF", 0xA8A6C488AL)
                .containsEntry("TXMP", sep ? 0x8911EEB5FL : 0x891187581L);
        assertThat(bytes.getInt(32)).isGreaterThanOrEqualTo(templates + 16 * 6);
        assertThat(bytes.getInt(40))
                .isGreaterThanOrEqualTo(bytes.getInt(32) + bytes.getInt(36))
                .isEqualTo(bytes.limit() - bytes.getInt(44));

        int texture = dat.indexOf("TXMPfloor");
        assertThat(dat.field(texture, 3)).isEqualTo(sep ? 176 : 172);
        assertThat(bytes.getInt(dat.start(texture) + (sep ? 156 : 160))).isZero();
        int pixels = bytes.getInt(dat.start(texture) + (sep ? 160 : 156));
        byte[] store = Files.readAllBytes(dat.file().resolveSibling(name.replace("dat", sep ? "sep" : "raw")));
        assertThat(Arrays.copyOfRange(store, pixels, pixels + 6)).containsExactly(1, 2, 3, 4, 5, 6);
        assertThat(Run.of("check", dat.file()).out()).endsWith(ONLY_THE_BONES);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void packingAndUnpackingLosesNoFieldAndNoName(boolean sep) throws IOException {
        Path dat = pack("out/level1_Final.dat", sep, source);
        assertThat(Run.of("diff", dat, source).out()).isEqualTo("No differences.\n");
        assertThat(Run.of("unpack", dat, "-o", folder.resolve("oni")).status()).isZero();
        assertThat(folder.resolve("oni").toFile().list())
                .hasSize(7)
                .contains("TXMPFloor.oni", "TXMP%66loor.oni", "ONLDa%2Fb.oni", "IGSA%E9.oni");
        assertThat(pack("again/level1_Final.dat", sep, folder.resolve("oni"))).hasSameBinaryContentAs(dat);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void sharedDescriptorsFillAndRubbishAreReadAndKept(boolean sep) throws IOException {
        DatBytes dat = DatBytes.of(pack("clean/level1_Final.dat", sep, source));
        assertThat(dat.shareEqualInstances()).isEqualTo(3);
        dat.dirty();
        Path bungies = dat.saveIn(folder.resolve("dirty"));
        assertThat(Run.of("check", bungies).out()).endsWith(ONLY_THE_BONES);
        assertThat(Run.of("diff", bungies, source)
                        .out()
                        .lines()
                        .filter(line -> line.contains(": ") && !line.startsWith(" ")))
                .hasSizeGreaterThan(8)
                .allMatch(line -> line.endsWith("UnusedBytes"));
        for (String form : List.of("oni", "xml", "modw")) {
            assertThat(Run.of("convert", bungies, "--to", form, "-o", folder.resolve(form))
                            .status())
                    .isZero();
            assertThat(Run.of("diff", bungies, pack(form + "-packed/level1_Final.dat", !sep, folder.resolve(form)))
                            .out())
                    .as(form)
                    .isEqualTo("No differences.\n");
        }
    }

    @Test
    void aLaterPathIsLaidOverAnEarlierOne() throws IOException {
        Path game = pack("game/level1_Final.dat", false, source);
        Path changed = pack(
                "out/level1_Final.dat",
                false,
                game,
                write("b.modw", "asset ONLD twin { LevelNumber 4 DisplayName \"Harbour\" }"));
        assertThat(Run.of("diff", game, changed).out())
                .isEqualTo("ONLDtwin: ONLD.LevelNumber\n  - 3\n  + 4\n1 difference.\n");
        assertThat(Run.of("pack", game, "-o", game).err()).contains("one of the inputs");
    }

    @Test
    void theErrorsOfWhatIsReplacedDoNotCount() throws IOException {
        pack(
                "out/level1_Final.dat",
                false,
                write("old.modw", "corpses a fixed 3 used 2 {}"),
                write("new.modw", "corpses a {}"));
    }

    @Test
    void anAnimationThatLinksToItselfComesOutAsOneThatCanBeEdited() throws IOException {
        Run.of("convert", pack("out/level1_Final.dat", false, source), "--to", "modw", "-o", folder.resolve("text"));
        assertThat(folder.resolve("text/TRAMloop.modw")).content().startsWith("asset CharacterAnimation loop");
    }

    @Test
    void aSourceWinsOverItsBinaryButTwoSourcesClash() throws IOException {
        Run.of("build", write("stale.modw", "asset ONLD twin {}"), "-o", source.getParent());
        assertThat(Run.of("diff", source, pack("out/level1_Final.dat", false, source.getParent()))
                        .status())
                .isZero();
        write("mod/b.modw", "asset ONLD twin {}");
        assertThat(Run.of("pack", source.getParent(), "-o", folder.resolve("level2_Final.dat"), "--force")
                        .out())
                .contains("[duplicate-output]", "Nothing was packed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "corpses a fixed 3 used 2 {} | true",
                "asset ONLD a { Level 1 } | false",
                "asset SNDD_Mac a {} | false"
            })
    void inputWithErrorsIsPackedOnlyByForceAndOnlyIfItIsWhole(String text, boolean forced) throws IOException {
        Path out = folder.resolve("out/level1_Final.dat");
        assertThat(Run.of("pack", source, write("b.modw", text), "-o", out).status())
                .isEqualTo(1);
        assertThat(out.getParent()).doesNotExist();
        assertThat(Run.of("pack", source, folder.resolve("b.modw"), "-o", out, "--force")
                        .status())
                .isEqualTo(1);
        assertThat(Files.exists(out)).isEqualTo(forced);
    }

    @ParameterizedTest
    @CsvSource({
        "mine.dat, levelN_Final.dat",
        "level127_Final.dat, highest is 126",
        "level1_a_suffix_far_too_long.dat, 32 characters",
        "level1_@.dat, same file id"
    })
    void aNameThatTheGameWouldNotLoadIsRefused(String name, String reason) {
        Run run = Run.of("pack", source, "-o", folder.resolve(name));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(reason);
        assertThat(folder.toFile().list()).containsExactly("mod");
    }

    @Test
    void whatIsPackedTogetherIsCheckedTogether() throws IOException {
        Path flags = Files.writeString(folder.resolve("flags.modw"), "placed { flag { id 7 } }");
        Path level = folder.resolve("game/level3_Final.dat");
        assertThat(Run.of("pack", flags, "-o", level).status()).isZero();
        Path mod = Files.createDirectory(folder.resolve("patrols"));
        Files.writeString(mod.resolve("a.modw"), "placed { patrol_path { move_to_flag 7 move_to_flag 8 } }");
        Path plugIn = folder.resolve("out/level3_Mine.dat");
        for (Run run : List.of(
                Run.of("pack", level, mod, "-o", folder.resolve("laid/level3_Final.dat")),
                Run.of("pack", mod, "-o", plugIn, "--game", level.getParent()))) {
            assertThat(run.out()).contains("names flag 8").doesNotContain("names flag 7");
        }
        Files.writeString(mod.resolve("modwright.toml"), "target = 'original'");
        assertThat(Run.of("pack", mod, "-o", plugIn).out()).contains("[needs-patched-game]");
    }

    /** No input has these findings by itself, so a check of the inputs would not list them. */
    @Test
    void findingsThatAreHeldBackAreListedWherePackSays() throws IOException {
        Path flags = write("flags.modw", "placed { flag { id 7 } }");
        Path patrol = write(
                "patrol/a.modw",
                IntStream.range(10, 18)
                        .mapToObj(flag -> "move_to_flag " + flag)
                        .collect(Collectors.joining(" ", "placed { patrol_path { ", " } }")));
        Path level = folder.resolve("out/level3_Final.dat");
        assertThat(succeeds("check", "--all", patrol).out()).endsWith("no problems.\n");
        assertThat(succeeds("pack", flags, patrol, "-o", level).out())
                .contains(
                        "names flag 14",
                        patrol + ": and 3 more of unknown-flag; 'check --all' on the packed level lists them\n")
                .doesNotContain("names flag 15")
                .endsWith("8 warnings.\n");
        assertThat(succeeds("check", "--all", level).out()).contains("names flag 15", "names flag 16", "names flag 17");
    }

    @Test
    void aLevelThatIsNotWrittenIsNotPointedTo() throws IOException {
        Path flags = write("flags.modw", "placed { " + "flag { id 1 } ".repeat(25) + "}");
        assertThat(Run.of("pack", flags, "-o", folder.resolve("level3_Final.dat"))
                        .out())
                .contains("and 4 more of placed-duplicate-id; mend those above, and pack again\n")
                .endsWith("Nothing was packed: 24 errors.\n");
    }

    @Test
    void theOtherLevelFilesOfTheFolderAreHeeded() throws IOException {
        pack("game/level0_Final.dat", false, source);
        assertThat(Run.of("pack", source, "-o", folder.resolve("game/level5_ca.dat"))
                        .out())
                .contains("there is no level5_Final.dat", "Packed");
        assertThat(Run.of("pack", source, "-o", folder.resolve("game/level5_ab.dat"))
                        .out())
                .contains("same file id", "Nothing was packed");
        for (int level = 1; level < 15; level++) {
            write("game/level" + level + "_Final.dat", "");
        }
        assertThat(Run.of("pack", source, "-o", folder.resolve("game/level20_Final.dat"))
                        .out())
                .contains("has 17 level files");
    }

    @Test
    void anUnknownTemplateIsNamedAndTheRestIsUnpacked() throws IOException {
        DatBytes dat = DatBytes.of(pack("out/level1_Final.dat", false, source));
        dat.setField(dat.indexOf("IGSAz") + 1, 0, 0x57484154);
        Run run = Run.of("unpack", dat.saveIn(folder.resolve("odd")), "-o", folder.resolve("oni"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("'IGSAz' cannot be read, as Oni has no template 'WHAT' [unknown-template]", "Wrote 6 files");
    }

    @Test
    void checkFindsWhatTheGameWouldTripOver() throws IOException {
        DatBytes dat = DatBytes.of(pack("out/level1_Final.dat", false, source));
        int sorted = 64 + 20 * dat.count();
        int first = dat.bytes().getInt(sorted);
        dat.bytes().putInt(sorted, dat.bytes().getInt(sorted + 8)).putInt(sorted + 8, first);
        dat.bytes().putLong(sorted + 8 * dat.bytes().getInt(24), 7);
        dat.bytes().putInt(dat.start(dat.indexOf("ONLDtwin")), 0x101);
        dat.setField(dat.indexOf("TXMPfloor"), 1, dat.field(dat.indexOf("TXMPFloor"), 1));
        assertThat(Run.of("check", dat.saveIn(folder.resolve("odd"))).out())
                .contains(
                        "'IGSAz' is sorted after",
                        "the checksum of IGSA is 0x7",
                        "'ONLDtwin' has the id 0x101",
                        "without being marked",
                        "4 errors");
    }

    @Test
    void infoShowsTheFileAsAWhole() {
        Path dat = pack("out/level2_My.dat", true, source);
        assertThat(Run.of("info", dat).out())
                .containsPattern("platform +Mac\n  level +2\n  plug in +true")
                .contains("TXMPchrome");
        assertThat(Run.of("info", dat, "--format", "json").out()).contains("\"levelFile\"", "\"template\"");
    }

    @Test
    void aLevelFileNeedsWhatItsSourcesDo() throws IOException {
        Path mod = write("mod/a.modw", """
                placed { character : ONCChero {} weapon : ONWCown {} }
                asset ONWC own {}
                mesh lid { texture TXMPwood vertex (0, 0, 0) }
                """).getParent();
        for (Path form : List.of(mod, pack("level2_My.dat", false, mod))) {
            assertThat(succeeds("info", form).out()).containsPattern("needs +ONCChero\n +TXMPwood\n(?! )");
        }
    }

    @Test
    void aChangedCopyOfALevelDoesNotLackWhatIsBesideTheOriginal() {
        Path original = folder.resolve("original");
        Path copy = folder.resolve("mymod");
        succeeds("build", TestData.home().resolve("examples/pump-house"), "-o", original);
        succeeds("convert", original.resolve("ONLVpump_house.oni"), "--to", "modw", "-o", copy);
        assertThat(succeeds("check", original, copy).out()).doesNotContain("warning");
    }

    @ParameterizedTest
    @CsvSource({
        "final, the letter case of Final counts",
        "FINAL, the letter case of Final counts",
        "Mine, this is a whole level"
    })
    void aLevelUnderTheNameOfAPlugInIsToldSo(String suffix, String message) {
        Path output = folder.resolve("level31_" + suffix + ".dat");
        assertThat(succeeds("pack", TestData.home().resolve("examples/pump-house"), "-o", output)
                        .out())
                .contains(message, "fix: Pack it as level31_Final.dat")
                .endsWith(": 1 warning.\n");
    }

    @Test
    void aLevelFileBesideAnotherOnesRawIsToldSoFirst() throws IOException {
        Path dat = pack("level1_Final.dat", false, TestData.home().resolve("examples/pump-house"));
        Path raw = dat.resolveSibling("level1_Final.raw");
        byte[] parts = Files.readAllBytes(raw);
        Files.write(raw, new byte[64]);
        Files.write(raw, parts, StandardOpenOption.APPEND);
        assertThat(Run.of("check", dat).out().lines().findFirst().orElseThrow())
                .contains("error: the .raw beside this file was not packed with it")
                .endsWith("[level-file-foreign-parts]");
    }

    @Test
    void aLevelFileIsToBeNamedItself() throws IOException {
        Path dat = pack("original/level2_Final.dat", false, source);
        assertThat(Run.of("pack", dat.getParent(), source, "-o", folder.resolve("level2_Final.dat"))
                        .err())
                .contains("a level file counts only if you name it itself, as in " + dat);
    }

    private Path pack(String name, boolean sep, Path... inputs) {
        List<Object> arguments = new ArrayList<>(List.of("pack", "-o", folder.resolve(name), "--sep=" + sep));
        arguments.addAll(List.of(inputs));
        succeeds(arguments.toArray());
        return folder.resolve(name);
    }

    private Path write(String name, String text) throws IOException {
        return new Workshop(folder).write(name, text);
    }
}
