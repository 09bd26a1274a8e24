package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Severity;
import org.modwright.geometry.render.Layer;
import org.modwright.oni.binary.Platform;
import org.modwright.project.Asset;
import org.modwright.project.LiveMod;
import org.modwright.project.Mod;
import org.modwright.project.picture.Picture;
import org.modwright.project.picture.Pictures;
import org.modwright.project.picture.Surroundings;

/** A hall and a yard, joined by a portal, and a tower far off that a guard of its own keeps. */
class PlayabilityTest {
    static final List<String> RULES = List.of(
            "placed-outside-rooms",
            "character-in-obstacle",
            "character-without-floor",
            "patrol-blocked",
            "room-unreachable",
            "akev-too-many-visible-quads");

    private static final String SENTRY = "character sentry : ONCCguard { at (350, 0, 50) }";
    private static final String SOURCE = """
            level keep { environment "scenery.obj" rooms "rooms.obj" }
            placed {
              character hero : ONCChero { at (10, 0, 10) flags is_player }
              character guard : ONCCguard { at (20, 0, 20) patrol 3 }
              %s
              flag { id 7 at (30, 0, 30) }
              flag { id 9 at (170, 0, 30) }
              patrol_path round { id 3 loop { move_to_flag 7 move_to_flag 9 } }
            }
            """.formatted(SENTRY);

    private static final String FLOORS = floor(0, 100) + floor(100, 200) + floor(300, 400);
    private static final String PORTAL = wall(100, 100);

    @TempDir
    Path folder;

    static Stream<Arguments> cases() {
        return Stream.of(
                Arguments.of("", "", List.of()),
                Arguments.of("(10, 0, 10)", "(250, 0, 10)", List.of("character 'hero' stands in no room")),
                Arguments.of("(10, 0, 10)", "(10, -9, 10)", List.of("character 'hero' stands in no room")),
                Arguments.of(SENTRY, SENTRY + " flag { id 1 at (250, 0, 10) }", List.of("flag 1 stands in no room")),
                Arguments.of(
                        SENTRY, SENTRY + " flag { id 1 at (250, 0, 10) } patrol_path { look_at_flag 1 }", List.of()),
                Arguments.of(
                        "(170, 0, 30)",
                        "(250, 0, 30)",
                        List.of(
                                "flag 9 stands in no room",
                                "patrol path 'round' leads to flag 9 at (250, 0, 30), which is in no room")),
                Arguments.of(
                        "(170, 0, 30)",
                        "(350, 0, 30)",
                        List.of(
                                "patrol path 'round' cannot be walked from flag 7 at (30, 0, 30) to flag 9 at (350, 0, 30): no open passage leads from room 0 to room 2")),
                Arguments.of(
                        "move_to_flag 9",
                        "move_to_point (350, 0, 30)",
                        List.of(
                                "patrol path 'round' cannot be walked from flag 7 at (30, 0, 30) to (350, 0, 30): no open passage leads from room 0 to room 2")),
                Arguments.of(
                        "(350, 0, 50)",
                        "(350, 0, 50) patrol 3",
                        List.of(
                                "character 'sentry' cannot walk to flag 7 at (30, 0, 30), where its patrol starts: no open passage leads from room 2 to room 0")),
                Arguments.of("(350, 0, 50)", "(350, 0, 50) patrol 3 job idle", List.of()));
    }

    @ParameterizedTest(name = "{index} {1}")
    @MethodSource("cases")
    void oneChangeGivesItsFindings(String from, String to, List<String> messages) {
        assertThat(SOURCE).contains(from);
        assertThat(messagesOn(write(SOURCE.replace(from, to), "", PORTAL))).isEqualTo(messages);
    }

    @Test
    void aWallAcrossARoomBlocksAPatrolUnlessItHasAGap() {
        assertThat(messagesOn(write(SOURCE, wall(150, 100), PORTAL)))
                .containsExactly(
                        "patrol path 'round' cannot be walked from flag 7 at (30, 0, 30) to flag 9 at (170, 0, 30): obstacles or danger divide room 1");
        assertThat(messagesOn(write(SOURCE, wall(150, 70), PORTAL))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (350, 0, 50) | true
            (350, 12, 50) | false
            (342, 0, 50) | false
            (338, 0, 50) | false
            """)
    void aCharacterDeepInAPillarIsReportedButNotOneOnItOrAtItsEdge(String place, boolean isReported) {
        String pillar = quad(341, 0, 41, 341, 0, 59, 341, 12, 59, 341, 12, 41)
                + quad(359, 0, 59, 359, 0, 41, 359, 12, 41, 359, 12, 59)
                + quad(359, 0, 41, 341, 0, 41, 341, 12, 41, 359, 12, 41)
                + quad(341, 0, 59, 359, 0, 59, 359, 12, 59, 341, 12, 59);
        String source = SOURCE.replace("(350, 0, 50)", place).replace("rooms \"rooms.obj\"", "");
        assertThat(messagesOn(write(source, pillar, ""))
                        .contains("character 'sentry' stands inside a wall or another obstacle"))
                .isEqualTo(isReported);
    }

    @Test
    void theGridOfAPlatformWithARampIsDrawnOnIt() {
        String ramp = quad(100, 0, 0, 100, 0, 100, 140, 20, 100, 140, 20, 0);
        String platform = quad(140, 20, 0, 140, 20, 100, 240, 20, 100, 240, 20, 0);
        Path mod = write("level keep { environment \"scenery.obj\" }", "", "");
        new Bench(mod).write("scenery.obj", "usemtl stone\n" + floor(0, 100) + ramp + platform);
        Picture picture = pictureOf(mod);
        assertThat(IntStream.range(0, picture.items().size())
                        .filter(item -> picture.items().get(item).layer() == Layer.PATH_GRIDS)
                        .mapToObj(item -> picture.at(0).ofItem(item).bounds())
                        .filter(grid -> grid.max().x() > 200))
                .singleElement()
                .satisfies(grid -> assertThat(grid.min().y()).isBetween(20.1, 21.0));
    }

    @Test
    void theNearestRoomIsOffered() {
        assertThat(Bench.check(write(SOURCE.replace("(10, 0, 10)", "(150, 0, 900)"), "", PORTAL)))
                .map(Finding::fix)
                .singleElement()
                .asString()
                .contains("the nearest is room 1 between (100, ")
                .doesNotContain("export");
    }

    @Test
    void theExportIsDoubtedIfNoCharacterStandsOnAFloor() {
        assertThat(Bench.check(write(
                        "level keep { environment \"scenery.obj\" } placed { character hero : ONCChero { at (10, 30, 10) flags is_player } flag { at (900, 0, 0) } }",
                        "",
                        PORTAL)))
                .map(Finding::fix)
                .anyMatch(fix -> fix != null
                        && fix.contains(
                                "40.0 by 10.0 metres, and 0.0 high; if it should not be, export it with +Y up"));
    }

    @Test
    void aRoomThatReachesPastItsFloorCarriesNobodyThere() {
        String level =
                "level keep { environment \"scenery.obj\" } placed { character hero : ONCChero { at (50, %d, %d) flags is_player } }";
        assertThat(messagesOn(write(level.formatted(0, 103), "", "")))
                .contains("character 'hero' has no floor under it");
        assertThat(messagesOn(write(level.formatted(0, 100), "", ""))).noneMatch(message -> message.contains("hero"));
        assertThat(messagesOn(write(level.formatted(35, 50), "", ""))).noneMatch(message -> message.contains("hero"));
    }

    @Test
    void whoIsUnderOrOverAFloorIsToldItsHeight() {
        String level =
                "level keep { environment \"scenery.obj\" } placed { character hero : ONCChero { at (10, 0, 10) flags is_player } flag { at (550, %d, 50) } }";
        String platform = quad(500, 20, 0, 500, 20, 100, 600, 20, 100, 600, 20, 0);
        assertThat(Bench.check(write(level.formatted(0), platform, "")))
                .map(Finding::fix)
                .contains("Move it up onto the floor, which is at y = 20");
        assertThat(Bench.check(write(level.formatted(200), platform, "")))
                .map(Finding::fix)
                .contains("Move it down onto the floor, which is at y = 20");
    }

    @Test
    void aRampThatFacesDownOrIsTooSteepIsNamedAsWhyARoomIsOutOfReach() {
        String level =
                "level keep { environment \"scenery.obj\" } placed { character hero : ONCChero { at (10, 0, 10) flags is_player } }";
        String platform = quad(230, 15, 0, 230, 15, 100, 280, 15, 100, 280, 15, 0);
        String flipped = quad(200, 0, 40, 230, 15, 40, 230, 15, 60, 200, 0, 60);
        assertThat(Bench.check(write(level, platform + flipped, "")))
                .filteredOn(finding -> finding.severity() == Severity.WARNING)
                .singleElement()
                .matches(finding -> finding.message().contains("room 2 between (228, 15, 0)"))
                .matches(finding -> finding.fix().matches(".* at \\(225, 15, [45]\\d\\) faces down.*"));
        String steep = quad(222, 0, 60, 230, 15, 60, 230, 15, 40, 222, 0, 40);
        assertThat(Bench.check(write(level, platform + floor(200, 222) + steep, "")))
                .map(Finding::fix)
                .anyMatch(fix -> fix.matches("The slope beside it at \\(22\\d, 15, [45]\\d\\) has 62 degrees.*"));
        // The underside and the end of a slab that falls short, and the bottom of a wall.
        String slab = quad(215, 7, 40, 230, 13, 40, 230, 13, 60, 215, 7, 60)
                + quad(215, 9, 60, 230, 15, 60, 230, 15, 40, 215, 9, 40)
                + quad(227, 13, 30, 228, 15, 30, 228, 15, 10, 227, 13, 10)
                + quad(220, 15, 70, 227, 15, 70, 227, 15, 90, 220, 15, 90);
        assertThat(Bench.check(write(level, platform + slab, "")))
                .isNotEmpty()
                .allMatch(
                        finding -> finding.fix().matches("If it should be reached.* nothing shuts in \\(10, 0, 10\\)"));
    }

    @Test
    void aFloorThatFacesDownIsNamedAsTheCause() {
        String level =
                "level keep { environment \"scenery.obj\" } placed { character hero : ONCChero { at (550, 0, 50) flags is_player } }";
        assertThat(Bench.check(write(level, quad(500, 0, 0, 600, 0, 0, 600, 0, 100, 500, 0, 100), "")))
                .map(Finding::fix)
                .singleElement()
                .asString()
                .contains("flip its normals");
        assertThat(Bench.check(write(level.replace("obj\"", "obj\" rooms \"rooms.obj\""), floor(500, 600), "")))
                .map(Finding::fix)
                .singleElement()
                .asString()
                .startsWith("Move it into one");
    }

    @Test
    void aGoalFarBeyondTheWorldIsInNoRoom() {
        assertThat(messagesOn(write(SOURCE.replace("move_to_flag 9", "move_to_point (1e30, 0, -1e30)"), "", PORTAL)))
                .anyMatch(message -> message.endsWith("which is in no room"));
    }

    @Test
    void aForgottenPortalShowsInSourcesAndInTheLevelFileAlike() {
        Path mod = write(SOURCE, "", "");
        Path packed = new Bench(folder.resolve("out")).pack(assetsOf(mod), Platform.WINDOWS);
        for (Path form : List.of(mod, packed)) {
            assertThat(Bench.check(form))
                    .map(finding ->
                            finding.severity().word() + " " + finding.rule().id())
                    .containsExactlyInAnyOrder("info room-unreachable", "warning patrol-blocked");
        }
    }

    @Test
    void aPortalThatAnExporterCutIntoTrianglesStillJoinsItsRooms() {
        assertThat(messagesOn(write(SOURCE, "", PORTAL.replace("f -4 -3 -2 -1", "f -4 -3 -2\nf -4 -2 -1"))))
                .isEmpty();
    }

    @Test
    void aRoomThatNoAiReachesIsListedAndShown() {
        Path mod = write(SOURCE.replace(SENTRY, ""), "", PORTAL);
        assertThat(messagesOn(mod)).singleElement().asString().startsWith("no AI can walk to room 2 between (300, ");
        assertThat(shownAsUnreachable(mod)).containsExactly("unreachable room 2");
        assertThat(shownAsUnreachable(write(SOURCE, "", PORTAL))).isEmpty();
    }

    @Test
    void aMovedFlagIsCheckedAsItIsTyped() {
        Path source = write(SOURCE, "", PORTAL).resolve("keep.modw");
        LiveMod live = new LiveMod(source.getParent(), true);
        assertThat(live.findings().get(source)).isEmpty();
        live.edit(source, SOURCE.replace("(170, 0, 30)", "(350, 0, 30)"));
        assertThat(live.findings().get(source))
                .singleElement()
                .matches(finding ->
                        finding.place().line() == 8 && finding.rule().id().equals("patrol-blocked"));
    }

    @Test
    void moreQuadsInOneRoomThanTheGameShowsAreReported() {
        String glass = SOURCE.replace("rooms \"", "surface glass { flags transparent } rooms \"");
        assertThat(messagesOn(write(SOURCE, specks(8191), PORTAL))).isEmpty();
        assertThat(messagesOn(write(SOURCE, specks(8192), PORTAL)))
                .singleElement()
                .asString()
                .matches("room 2 .* holds 8193 drawn quads, but the game can show 8192 at once");
        assertThat(messagesOn(write(glass, "usemtl glass\n" + specks(2048), PORTAL)))
                .isEmpty();
        assertThat(messagesOn(write(glass, "usemtl glass\n" + specks(2049), PORTAL)))
                .singleElement()
                .asString()
                .contains("2049 transparent quads");
    }

    private Path write(String source, String scenery, String portals) {
        Bench bench = new Bench(folder.resolve("mod"));
        bench.write("scenery.obj", "usemtl stone\n" + FLOORS + scenery);
        bench.write("rooms.obj", FLOORS + portals);
        bench.write("keep.modw", source);
        return bench.folder();
    }

    private static List<String> messagesOn(Path mod) {
        return Bench.check(mod).stream().map(Finding::message).toList();
    }

    private static List<Asset> assetsOf(Path mod) {
        return Bench.assets(Mod.Purpose.BUILD, mod);
    }

    private static Picture pictureOf(Path mod) {
        List<Asset> assets = Pictures.byInterest(assetsOf(mod));
        return new Pictures()
                .of(assets.get(0), new Surroundings(assets, name -> Optional.empty(), List.of()))
                .orElseThrow();
    }

    private static List<String> shownAsUnreachable(Path mod) {
        return pictureOf(mod).items().stream()
                .filter(item -> item.layer() == Layer.UNREACHABLE_ROOMS)
                .map(item -> item.label())
                .toList();
    }

    private static String floor(int west, int east) {
        return quad(west, 0, 0, west, 0, 100, east, 0, 100, east, 0, 0);
    }

    private static String wall(int x, int length) {
        return quad(x, 0, 0, x, 0, length, x, 30, length, x, 30, 0);
    }

    /** Just above the tower's floor. */
    private static String specks(int count) {
        StringBuilder obj = new StringBuilder();
        for (int i = 0; i < count; i++) {
            int x = 303 + i % 94;
            int z = 3 + i / 94;
            obj.append(quad(x, 1, z, x, 1, z + 1, x + 1, 1, z + 1, x + 1, 1, z));
        }
        return obj.toString();
    }

    private static String quad(int... xyz) {
        StringBuilder obj = new StringBuilder();
        for (int i = 0; i < xyz.length; i += 3) {
            obj.append("v " + xyz[i] + " " + xyz[i + 1] + " " + xyz[i + 2] + "\n");
        }
        return obj + "f -4 -3 -2 -1\n";
    }
}
