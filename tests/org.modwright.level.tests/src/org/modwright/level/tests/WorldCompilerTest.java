package org.modwright.level.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.modwright.level.tests.Site.at;
import static org.modwright.level.tests.Site.floor;
import static org.modwright.level.tests.Site.wall;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.akev.Tile;
import org.modwright.level.walk.Ways;
import org.modwright.level.world.Surface;
import org.modwright.level.world.WorldCompiler;
import org.modwright.oni.model.environment.RoomArray;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.scene.LinkTargets;

/** What real exports hold, and what lies at the limits of the format. */
class WorldCompilerTest {
    private final Site site = new Site();

    private static double areaOf(Engine engine) {
        return IntStream.range(0, engine.quadCount())
                .filter(quad -> (engine.flags(quad) & Engine.MARKER) == 0)
                .mapToDouble(engine::area)
                .sum();
    }

    private static List<Vector> hook(double y) {
        return List.of(at(0, y, 0), at(0, y, 200), at(60, y, 200), at(60, y, 60), at(200, y, 60), at(200, y, 0));
    }

    @Test
    void polygonsOfAnyShapeKeepTheirAreaAndThoseWithoutAreDropped() {
        site.scenery(hook(0))
                .scenery(List.of(at(0, 50, 0), at(0, 50, 10), at(2, 50, 2), at(10, 50, 0)))
                .scenery(List.of(at(0, 60, 0), at(0, 60, 10), at(0, 60, 10), at(10, 60, 0)))
                .scenery(List.of(at(0, 70, 0), at(1, 70, 1), at(2, 70, 2), at(3, 70, 3)))
                .scenery(List.of(at(0, 80, 0), at(0, 80, 0), at(0, 80, 0)));
        assertThat(areaOf(site.sound())).isCloseTo(20_400 + 20 + 50, within(0.01));
    }

    @Test
    void aBentQuadBecomesTwoTriangles() {
        Engine engine = site.scenery(List.of(at(0, 0, 0), at(0, 0, 50), at(50, 3, 50), at(50, 0, 0)))
                .room(floor(0, 0, 50, 50, 0))
                .sound();
        assertThat(List.of(engine.corners(0).size(), engine.corners(1).size())).containsOnly(3);
    }

    @Test
    void aHollowSidedFloorBecomesRoomsWithAPassage() {
        Engine engine = site.scenery(hook(0)).room(hook(0)).sound();
        assertThat(engine.rooms).hasSize(2);
        assertThat(engine.reachedFrom(at(30, 0, 180))).accepts(at(180, 0, 30));
        assertThat(engine.roomAt(at(120, 0, 120))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFloorTooLargeForOneGridIsDivided(boolean isDrawn) {
        List<Vector> field = floor(-900, -450, 900, 450, 0);
        Engine engine = (isDrawn ? site.room(field) : site).scenery(field).sound();
        assertThat(new Ways(new StoredWorld(engine.world, LinkTargets.NONE))
                        .roomsReachedFrom(at(-880, 0, -430))
                        .cardinality())
                .isEqualTo(engine.rooms.size())
                .isGreaterThan(5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void derivedRoomsLeadUpSteps(boolean hasRamp) {
        site.scenery(floor(0, -60, 40, 0, 0)).scenery(floor(0, 80, 40, 140, 30));
        for (int step = 0; step < 10; step++) {
            site.scenery(wall(at(40, 3 * step, 8 * step), at(0, 3 * step, 8 * step), 3));
            site.scenery(floor(0, 8 * step, 40, 8 * step + 8, 3 * step + 3));
        }
        if (hasRamp) {
            site.scenery(
                    List.of(at(0, 0, 0), at(0, 30, 80), at(40, 30, 80), at(40, 0, 0)),
                    GunkFlag.STAIRS,
                    GunkFlag.INVISIBLE);
        }
        Engine engine = site.sound();
        assertThat(engine.reachedFrom(at(20, 0, -30))).accepts(at(20, 30, 110));
        assertThat(IntStream.range(0, 10)
                        .map(step -> engine.flags(2 + 2 * step) & GunkFlag.NO_CHARACTER_COLLISION_VALUE))
                .as("the risers let characters through")
                .doesNotContain(0);
    }

    @ParameterizedTest
    @CsvSource({"0", "0.001", "1.5"})
    void aRampIsTheFloorThoughItsStepsTouchOrPierceIt(double depth) {
        site.scenery(floor(0, -60, 40, 0, 0)).scenery(floor(0, 60, 40, 140, 30));
        for (int step = 0; step < 10; step++) {
            site.scenery(floor(0, 6 * step, 40, 6 * step + 6, 3 * step + 3));
        }
        site.scenery(
                List.of(at(0, -depth, -6), at(0, 30 - depth, 54), at(40, 30 - depth, 54), at(40, -depth, -6)),
                GunkFlag.STAIRS,
                GunkFlag.INVISIBLE);
        assertThat(site.sound().reachedFrom(at(20, 0, -30))).accepts(at(20, 30, 110));
        assertThat(site.compile()
                        .orElseThrow()
                        .getRooms()
                        .target(RoomArray.class)
                        .orElseThrow()
                        .getRooms())
                .hasSize(3);
    }

    @Test
    void theGridOfTheGroundDoesNotFollowARampOntoAPlatform() {
        site.scenery(floor(0, 0, 120, 120, 0))
                .scenery(floor(80, 40, 110, 70, 10))
                .scenery(List.of(at(50, 0, 40), at(50, 0, 70), at(80, 10, 70), at(80, 10, 40)));
        Engine engine = site.sound();
        Ways ways = new Ways(new StoredWorld(engine.world, LinkTargets.NONE));
        assertThat(engine.reachedFrom(at(10, 0, 10))).accepts(at(95, 10, 55));
        assertThat(ways.tileAt(at(95, 0, 55))).contains(Tile.IMPASSABLE);
        assertThat(ways.tileAt(at(74, 0, 55))).contains(Tile.IMPASSABLE);
    }

    @ParameterizedTest
    @CsvSource({"3, false", "9, true"})
    void theTopOfAWallGetsARoomOnlyIfItIsWide(double width, boolean hasRoom) {
        site.scenery(floor(0, 0, 120, 120, 0))
                .scenery(floor(0, 0, 120, width, 60))
                .scenery(floor(0, 0, width, 120, 60));
        assertThat(new Ways(new StoredWorld(site.sound().world, LinkTargets.NONE))
                        .roomAt(at(60, 60, 2))
                        .isPresent())
                .isEqualTo(hasRoom);
    }

    @Test
    void aLevelThatIsTooSmallToStandInIsToldSo() {
        assertThat(site.scenery(floor(0, 0, 9, 9, 0)).compile()).isPresent();
        assertThat(site.findings.all())
                .singleElement()
                .matches(finding -> finding.fix().contains("10 units are a metre"));
    }

    @Test
    void aLandingStaysSolidThoughItsRampEndsALittleUnderIt() {
        site.scenery(floor(0, 60, 40, 140, 30))
                .scenery(floor(0, 30, 40, 36, 18))
                .scenery(List.of(at(0, 0, 0), at(0, 29.5, 60), at(40, 29.5, 60), at(40, 0, 0)), GunkFlag.STAIRS);
        Engine engine = site.sound();
        assertThat(engine.flags(0) & GunkFlag.NO_CHARACTER_COLLISION_VALUE)
                .as("the landing")
                .isZero();
        assertThat(engine.flags(1) & GunkFlag.NO_CHARACTER_COLLISION_VALUE)
                .as("a tread")
                .isNotZero();
    }

    @ParameterizedTest
    @CsvSource({"0, 9", "90, 9", "10, 14", "30, 14", "45, 14"})
    void derivedRoomsFindANarrowOpeningWhereverItLies(double degrees, double width) {
        for (double shift = 0; shift < 4; shift += 1.1) {
            Matrix placed = Matrix.of(1, Rotation.about(Vector.Y, degrees), at(shift, 0, 3 * shift));
            Site yard = new Site();
            Stream.of(
                            floor(-40, -40, 40, 40, 0),
                            wall(at(0, 0, -50), at(0, 0, 0), 30),
                            wall(at(0, 0, width), at(0, 0, 50), 30))
                    .forEach(corners ->
                            yard.scenery(corners.stream().map(placed::apply).toList()));
            assertThat(yard.sound().reachedFrom(placed.apply(at(-25, 0, -25)))).accepts(placed.apply(at(25, 0, -25)));
        }
    }

    @Test
    void derivedRoomsCoverHills() {
        BiFunction<Integer, Integer, Vector> ground = (x, z) -> at(x, 14 * Math.sin(x / 50.0) * Math.cos(z / 70.0), z);
        List<Vector> feet = new ArrayList<>();
        for (int x = 0; x < 400; x += 20) {
            for (int z = 0; z < 400; z += 20) {
                site.scenery(List.of(
                        ground.apply(x, z),
                        ground.apply(x, z + 20),
                        ground.apply(x + 20, z + 20),
                        ground.apply(x + 20, z)));
                feet.add(ground.apply(x, z).plus(ground.apply(x + 20, z + 20)).times(0.5));
            }
        }
        assertThat(feet).allMatch(site.sound().reachedFrom(feet.get(0)));
    }

    @Test
    void aDangerousFloorAndADropAreNotWalkedOn() {
        Engine engine = site.scenery(floor(0, 0, 100, 60, 0))
                .scenery(floor(40, 20, 60, 40, 0.5), GunkFlag.DANGER, GunkFlag.NO_COLLISION, GunkFlag.INVISIBLE)
                .room(floor(0, 0, 100, 100, 0))
                .sound();
        assertThat(Stream.of(at(20, 0, 30), at(50, 0, 30), at(50, 0, 80)).map(engine::isWalkable))
                .containsExactly(true, false, false);
    }

    @Test
    void aLevelThatWouldOverflowTheListsOfTheOctreeGetsACoarserOne() {
        for (int sheet = 0; sheet < 600; sheet++) {
            site.scenery(floor(-4000, -4000, 4000, 4000, 1 + sheet / 50.0));
        }
        Engine engine = site.room(floor(0, 0, 50, 50, 13)).sound();
        assertThat(engine.quadLists.length).isBetween(1 << 19, 1 << 20);
        Random random = new Random(1);
        for (int ray = 0; ray < 100; ray++) {
            Vector from = at(random.nextDouble(-3900, 3900), -9, random.nextDouble(-3900, 3900));
            assertThat(engine.castThroughOctree(from, at(0.1, 1, 0.1))).isCloseTo(10, within(1e-3));
        }
    }

    @Test
    void tooManyQuadsInOneSpotAreRefused() {
        for (int sheet = 0; sheet < 4096; sheet++) {
            site.scenery(floor(1, 1, 2, 2, 1 + sheet / 500.0));
        }
        assertRefused(site, "akev-octree-leaf-overflow", "the cube of 16 units around (8, 8, 8) holds 4096 quads");
    }

    @Test
    void tooManyTexturesAreRefused() {
        for (int tile = 0; tile <= 4096; tile++) {
            site.input
                    .scenery()
                    .add(floor(tile - 2000, 0, tile - 1999, 9, 0), Surface.of("t" + tile, 0, "tile", Site.PLACE));
        }
        assertRefused(site.room(floor(0, 0, 9, 9, 0)), "akev-bad-texture-index", "has 4097 textures");
    }

    @Test
    void tooManyRoomsAreRefused() {
        for (int room = 0; room < 11_000; room++) {
            int x = room % 100 * 10;
            int z = room / 100 * 10;
            site.room(floor(x, z, x + 9, z + 9, 0));
        }
        assertRefused(site, "bnv-too-many", "the 11000 rooms have 66000 sides");
    }

    @ParameterizedTest
    @ValueSource(doubles = {4097, Double.NaN})
    void aCornerOutsideTheWorldIsRefused(double x) {
        assertRefused(site.scenery(floor(0, 0, x, 9, 0)), "akev-outside-world", "'scenery' has a corner at");
    }

    @Test
    void aModelOutsideTheWorldIsReportedOnce() {
        site.scenery(floor(0, 0, 5000, 9, 0)).scenery(floor(0, 9, 5000, 19, 0)).scenery(floor(0, 19, 5000, 29, 0));
        assertRefused(site, "akev-outside-world", "; and 2 more of this kind");
        assertThat(site.findings.all()).hasSize(1);
    }

    private static void assertRefused(Site site, String rule, String words) {
        assertThat(site.compile()).isEmpty();
        assertThat(site.findings.all()).last().asString().contains("error: ", words, "[" + rule + "]");
    }

    @Test
    void aLevelWithoutAFloorCompilesWithAWarning() {
        assertThat(Site.check(site.compile().orElseThrow())).isEmpty();
        assertThat(site.findings.all()).singleElement().asString().endsWith("[bnv-none]");
    }

    @Test
    void aPortalThatJoinsNothingIsNamed() {
        site.scenery(floor(0, 0, 50, 50, 0)).room(floor(0, 0, 50, 50, 0)).room(wall(at(50, 0, 0), at(50, 0, 50), 20));
        assertThat(site.compile()).isPresent();
        assertThat(site.findings.all())
                .singleElement()
                .asString()
                .contains(
                        "'room' has a portal at (50, 10, 25) that does not stand between two floors",
                        "[bnv-unused-portal]");
    }

    @Test
    void everyPhaseIsShownAndCanBeCancelled() {
        Site building = new RandomBuilding(0, RandomBuilding.Rooms.DERIVED).site;
        Set<String> phases = new LinkedHashSet<>();
        WorldCompiler.compile(building.input, building.findings, (phase, done, total) -> phases.add(phase));
        assertThat(phases)
                .containsSubsequence(
                        "cutting polygons", "deriving rooms", "painting path grids", "building the octree");
        for (String last : phases) {
            assertThatThrownBy(() -> WorldCompiler.compile(building.input, building.findings, (phase, done, total) -> {
                        if (phase.equals(last)) {
                            throw new CancellationException();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
        }
    }
}
