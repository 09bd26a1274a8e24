package org.modwright.level.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.geometry.Vector;
import org.modwright.level.Phases;
import org.modwright.level.Work;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.tests.RandomBuilding.Rooms;
import org.modwright.level.walk.Ways;
import org.modwright.level.world.WorldCompiler;
import org.modwright.oni.binary.OniWriter;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.testing.TestData;

/** What the game relies on holds for seeded, random levels, as judged by {@link Engine}. */
class RandomLevelsTest {
    private static final int SEEDS = TestData.isThorough() ? 150 : 4;

    static IntStream seeds() {
        // The last has a crack between two slanted floors, right in a doorway.
        return IntStream.concat(IntStream.range(0, SEEDS), IntStream.of(13)).distinct();
    }

    static Stream<Arguments> buildings() {
        return seeds().boxed().flatMap(seed -> Stream.of(Rooms.values()).map(rooms -> Arguments.of(seed, rooms)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void raysThroughTheOctreeHitWhatBruteForceHits(int seed) {
        RandomBuilding building = new RandomBuilding(seed, Rooms.QUADS);
        Engine engine = building.site.sound();
        int hits = 0;
        for (int ray = 0; ray < 200; ray++) {
            Vector from = building.anywhere();
            Vector direction = building.direction();
            double expected = engine.castAgainstAll(from, direction);
            assertThat(engine.castThroughOctree(from, direction))
                    .as("from %s along %s", from, direction)
                    .isEqualTo(expected);
            hits += expected < Engine.MISS ? 1 : 0;
        }
        assertThat(hits).isBetween(50, 199);
    }

    @ParameterizedTest
    @MethodSource("buildings")
    void floorsHaveRoomsAndPathsJoinJustWhatIsJoined(int seed, Rooms rooms) {
        RandomBuilding building = new RandomBuilding(seed, rooms);
        Engine engine = building.site.sound();
        Ways ways = new Ways(new StoredWorld(engine.world, LinkTargets.NONE));
        for (Vector feet : building.floorPoints) {
            assertThat(engine.roomAt(feet)).as("the room at %s", feet).isPresent();
            Room room = engine.rooms.get(engine.roomAt(feet).orElseThrow());
            assertThat(Vector.of(room.getFloor()).dot(feet) + room.getFloor()[3])
                    .as("above the floor at %s", feet)
                    .isBetween(-0.01, 4.0);
            assertThat(ways.roomAt(feet)).hasValue(engine.roomAt(feet).orElseThrow());
        }
        for (int zone : IntStream.of(building.zones).distinct().toArray()) {
            Vector start = building.middles.get(zone);
            Predicate<Vector> isReached = engine.reachedFrom(start);
            for (int chamber = 0; chamber < building.zones.length; chamber++) {
                Vector end = building.middles.get(chamber);
                boolean isJoined = building.zones[chamber] == building.zones[zone];
                assertThat(isReached.test(end))
                        .as("from chamber %d to %d", zone, chamber)
                        .isEqualTo(isJoined);
                assertThat(ways.leads(start, end))
                        .as("Ways, from %d to %d", zone, chamber)
                        .isEqualTo(isJoined);
            }
            assertThat(building.crates).noneMatch(isReached);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void triangulatedRoomsAreTheRoomsThatWereDrawn(int seed) {
        Engine quads = new RandomBuilding(seed, Rooms.QUADS).site.sound();
        Engine triangles = new RandomBuilding(seed, Rooms.TRIANGLES).site.sound();
        assertThat(triangles.rooms).hasSameSizeAs(quads.rooms);
        assertThat(triangles.neighbours.limit()).isEqualTo(quads.neighbours.limit());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theTransparencyTreeHasEachQuadOnceAndOnItsSide(int seed) {
        Engine engine = new RandomBuilding(seed, Rooms.QUADS).site.sound();
        assertThat(sortedUnder(engine, 0))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, engine.quadCount())
                        .filter(quad -> (engine.flags(quad) & (0x80 | Engine.MARKER)) == 0x80)
                        .boxed()
                        .toList());
    }

    private static List<Integer> sortedUnder(Engine engine, int node) {
        if (node == -1) {
            return List.of();
        }
        int splitter = engine.transparency.getInt(16 * node);
        List<Integer> all = new ArrayList<>(List.of(splitter));
        for (int side : new int[] {-1, 1}) {
            for (int quad : sortedUnder(engine, engine.transparency.getInt(16 * node + 10 + 2 * side))) {
                assertThat(engine.corners(quad))
                        .anyMatch(
                                corner -> side * engine.value(engine.collision.getInt(28 * splitter), corner) > -0.02);
                all.add(quad);
            }
        }
        return all;
    }

    @ParameterizedTest
    @ValueSource(strings = {"QUADS", "DERIVED"})
    void theBytesDoNotDependOnTheNumberOfThreads(Rooms rooms) {
        Site site = new RandomBuilding(1, rooms).site;
        for (int tile = 0; tile < 20_000; tile++) {
            site.scenery(Site.wall(Site.at(tile % 200, 0, tile / 200.0), Site.at(tile % 200, 0, tile / 200.0 + 1), 1));
        }
        List<byte[]> files = IntStream.of(1, 2, 7)
                .mapToObj(
                        threads -> WorldCompiler.compile(site.input, site.findings, new Work(Phases.NONE, "", threads)))
                .map(world -> OniWriter.write(Site.fileOf(world.orElseThrow().environment())))
                .toList();
        assertThat(files).allMatch(file -> Arrays.equals(file, files.get(0)));
    }
}
