package org.modwright.level.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.level.tests.Site.at;
import static org.modwright.level.tests.Site.floor;
import static org.modwright.level.tests.Site.wall;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Rule;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.akev.Tile;
import org.modwright.level.rules.WorldCheck;
import org.modwright.level.walk.Ways;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.environment.Octree;
import org.modwright.oni.model.environment.OctreeNodeArray;
import org.modwright.oni.model.environment.QuadTextureArray;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureFactory;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;

/** Each case breaks one thing in a sound AKEV, and names every rule that must then report. */
class WorldRulesTest {
    /** Only the compiler reports these, as {@link WorldCompilerTest} shows. */
    private static final List<String> OF_THE_COMPILER = List.of("bnv-too-many", "bnv-none", "bnv-unused-portal");

    private static final int FLAGS = 48;
    private static final int GLASS = 1;
    private static final Vector WEST = at(20, 1, 20);
    private static final Vector EAST = at(90, 1, 20);

    record Case(String rules, Consumer<Engine> damage) {
        @Override
        public String toString() {
            return rules;
        }
    }

    private static Engine yard() {
        Site site = new Site()
                .scenery(floor(0, 0, 120, 60, 1))
                .scenery(wall(at(10, 1, 40), at(30, 1, 50), 20), GunkFlag.TRANSPARENT)
                .room(floor(0, 0, 60, 60, 1))
                .room(floor(60, 0, 120, 60, 1))
                .room(wall(at(60, 1, 0), at(60, 1, 60), 30));
        for (int post = 0; post < 30; post++) {
            site.scenery(wall(at(100 + post / 10.0, 1, 50), at(100 + post / 10.0, 1, 51), 9));
        }
        return site.sound();
    }

    static List<Case> cases() {
        return Stream.of(partCases(), quadCases(), octreeCases(), roomCases())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Case> partCases() {
        String index = "akev-index-out-of-range";
        return List.of(
                new Case("akev-missing-part", yard -> yard.world.setPlanes(Link.NONE)),
                new Case("akev-missing-part", yard -> octreeOf(yard).setLeaves(Link.NONE)),
                new Case(
                        "akev-missing-part",
                        yard -> Engine.part(octreeOf(yard).getNodes(), OctreeNodeArray.class)
                                .setNodes(new byte[0])),
                new Case(
                        "akev-lengths-differ",
                        yard -> Engine.part(yard.world.getQuadTextures(), QuadTextureArray.class)
                                .setQuads(new byte[4])),
                new Case(
                        "akev-lengths-differ",
                        yard -> Engine.part(yard.world.getScriptQuadIds(), IndexArray.class)
                                .setIndices(new int[1])),
                new Case(index, yard -> yard.quads.putInt(0, 9999)),
                new Case(index, yard -> yard.quads.putInt(16, -1)),
                new Case(index, yard -> yard.collision.putInt(0, 0x80009999)),
                new Case(index, yard -> yard.transparency.putInt(12, 1)),
                new Case(index, yard -> yard.nodes.putInt(0, -1)),
                new Case(index, yard -> yard.faceTrees.putInt(0, 9999)),
                new Case(index, yard -> yard.leaves.putInt(0, 9999 << 12 | 1)),
                new Case(index, yard -> yard.quadLists[0] = 9999),
                new Case(index, yard -> yard.roomLists[0] = 2),
                new Case(index, yard -> yard.sides.putInt(4, 2)),
                new Case(index, yard -> yard.neighbours.putInt(0, 2)),
                new Case(index, yard -> yard.rooms.get(0).setEndSide(3)),
                new Case(index, yard -> yard.rooms.get(0).setTree(-1)),
                new Case("akev-tree-loop", yard -> yard.nodes.putInt(32, 0)),
                new Case("akev-tree-loop", yard -> yard.faceTrees.putInt(0, 0)),
                new Case("akev-tree-loop", yard -> yard.transparency.putInt(8, 0)),
                new Case("akev-tree-loop", yard -> yard.roomTrees.putInt(12 + 8, 0)));
    }

    private static List<Case> quadCases() {
        String shape = "akev-misshapen-quad";
        String flags = "akev-quad-flags-against-shape";
        return List.of(
                new Case("akev-outside-world", yard -> yard.points[0] = -4097),
                new Case("akev-outside-world", yard -> yard.points[0] = Float.NaN),
                new Case("akev-bad-texture-index", yard -> yard.quadTextures.putInt(0, 2)),
                new Case("akev-bad-texture-index", yard -> yard.quadTextures.putInt(0, 0xFFFF)),
                new Case("", yard -> yard.quadTextures.putInt(yard.quadTextures.limit() - 4, 0xFFFF)),
                new Case(shape, yard -> yard.quads.putInt(8, 0)),
                new Case(shape, yard -> yard.points[1] = 5),
                new Case(shape, yard -> yard.collision.putFloat(16, 119)),
                new Case(shape, yard -> yard.collision.putInt(0, 0x80000000)),
                new Case(shape, yard -> yard.collision.putInt(0, yard.collision.getInt(28))),
                new Case(shape, yard -> IntStream.range(4, 8).forEach(at -> yard.planes[at] *= 2)),
                new Case(flags, yard -> yard.quads.putInt(FLAGS, yard.flags(0) | 0x40)),
                new Case(flags, yard -> yard.quads.putInt(FLAGS, yard.flags(0) ^ 0x180000)),
                new Case(flags, yard -> yard.quads.putInt(FLAGS, yard.flags(0) ^ 0x6000000)),
                new Case("akev-transparent-quad-unsorted", yard -> yard.quads.putInt(FLAGS, yard.flags(0) | 0x80)));
    }

    private static List<Case> octreeCases() {
        String malformed = "akev-octree-malformed";
        return List.of(
                new Case(malformed, yard -> yard.nodes.putInt(0, yard.nodes.getInt(4))),
                new Case(malformed, yard -> yard.leaves.putInt(28, 0)),
                new Case(malformed, yard -> yard.leaves.putInt(36 * yard.leafAt(WEST) + 8, -1)),
                new Case(
                        malformed,
                        yard -> yard.faceTrees.putInt(
                                yard.faceTrees.limit() - 4, 0x80000000 | yard.leafAt(at(4000, 4000, 4000)))),
                new Case("akev-quad-not-in-octree", yard -> yard.leaves.putInt(36 * yard.leafAt(EAST), 0)),
                new Case(
                        "akev-quad-not-in-octree",
                        yard -> Arrays.setAll(
                                yard.quadLists, at -> yard.quadLists[at] == GLASS ? 0 : yard.quadLists[at])),
                new Case("akev-room-not-in-octree", yard -> yard.leaves.putInt(36 * yard.leafAt(WEST) + 32, 0)),
                new Case("akev-octree-leaf-overflow", yard -> {
                    int[] longer = new int[65_538];
                    longer[65_537] = 1;
                    System.arraycopy(yard.roomLists, 0, longer, 0, yard.roomLists.length);
                    Engine.part(octreeOf(yard).getRoomLists(), IndexArray.class).setIndices(longer);
                    yard.leaves.putInt(36 * yard.leafAt(WEST) + 32, 65_536 << 8 | 2);
                }));
    }

    private static List<Case> roomCases() {
        String portal = "bnv-bad-portal";
        return List.of(
                new Case("bnv-grid-too-large", yard -> yard.rooms.get(0).setGridXTiles(201)),
                new Case("bnv-grid-length-mismatch", yard -> yard.rooms.get(0).setGridZTiles(21)),
                new Case("bnv-grid-bad-tile", yard -> yard.rooms.get(0).getGrid()[0] |= 0xF),
                new Case("", yard -> yard.rooms.get(0).setGrid(new byte[0])),
                new Case(
                        "bnv-neighbour-without-paths", yard -> yard.rooms.get(1).setFlags(0)),
                new Case(portal, yard -> yard.rooms.get(0).setEndSide(0)),
                new Case(
                        portal,
                        yard -> yard.quads.putInt(yard.quads.limit() - 8, yard.flags(yard.quadCount() - 1) ^ 3)),
                new Case(
                        "bnv-bounds-miss-room",
                        yard -> yard.rooms.get(0).getBoundingBox().getMax()[0] = 50),
                new Case("bnv-bounds-miss-room", yard -> yard.rooms.get(0).setGridXOffset(-9)));
    }

    private static Octree octreeOf(Engine yard) {
        return Engine.part(yard.world.getOctree(), Octree.class);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachDamageIsFound(Case test) {
        Engine yard = yard();
        test.damage.accept(yard);
        assertThat(Site.check(yard.world).stream()
                        .map(finding -> finding.rule().id())
                        .distinct()
                        .collect(Collectors.joining(" ")))
                .as(() -> Site.check(yard.world).toString())
                .isEqualTo(test.rules);
    }

    @Test
    void everyRuleHasACase() {
        assertThat(Stream.of(
                                cases().stream().map(Case::rules),
                                OF_THE_COMPILER.stream(),
                                Stream.of("akev-alpha-mismatch"))
                        .flatMap(ids -> ids))
                .containsAll(WorldCheck.books().stream()
                        .flatMap(book -> book.rules().stream())
                        .map(Rule::id)
                        .toList());
    }

    @Test
    void manyFaultsOfOneKindAreOneFinding() {
        Engine yard = yard();
        IntStream.range(0, 3).forEach(quad -> yard.quads.putInt(56 * quad, 9999));
        assertThat(Site.check(yard.world))
                .map(Finding::message)
                .containsExactly(
                        "item 0 of the AGQG names point 9999, but that list has 132 items; and 2 more of this kind");
    }

    @ParameterizedTest
    @CsvSource({
        "BGR555, 'has no alpha, but is on 1 transparent quad'",
        "BGRA4444, 'has alpha, but is on 31 solid, one-sided quads'"
    })
    void alphaMustGoWithTransparency(PixelFormat format, String words) {
        Texture stone = TextureFactory.eINSTANCE.createTexture();
        stone.setFormat(format.getValue());
        stone.setEnvMap(Link.NONE);
        OniFile world = Site.fileOf(yard().world);
        Map<String, OniFile> files = Map.of("AKEVsite", world, "TXMPstone", OniFiles.of("TXMPstone", List.of(stone)));
        WholeLevel level = new WholeLevel(
                new WholeLevel.Contents() {
                    @Override
                    public Optional<Sourced<OniFile>> find(String name) {
                        return Optional.ofNullable(files.get(name))
                                .map(file -> new Sourced<>(file, new Origins(Site.PLACE.source())));
                    }

                    @Override
                    public SortedSet<String> namesWith(String tag) {
                        return new TreeSet<>();
                    }

                    @Override
                    public boolean isComplete() {
                        return false;
                    }

                    @Override
                    public boolean lacks(String collection) {
                        return false;
                    }
                },
                "AKEVsite");
        WorldCheck.check(level);
        assertThat(level.findingsIn(world).all())
                .singleElement()
                .asString()
                .contains("'TXMPstone' " + words, "[akev-alpha-mismatch]");
    }

    @Test
    void aWayEndsAtAWallOrAtARoomThatTheAiKeepsOutOf() {
        Engine yard = yard();
        Ways ways = new Ways(new StoredWorld(yard.world, LinkTargets.NONE));
        assertThat(ways.leads(WEST, EAST)).isTrue();
        assertThat(ways.tileAt(at(101, 1, 50.5))).contains(Tile.IMPASSABLE);
        assertThat(ways.roomAt(at(-4, 1, 20))).as("a near miss").hasValue(0);
        assertThat(ways.roomAt(at(-6, 1, 20))).isEmpty();
        yard.rooms.get(1).setFlags(4 | 8);
        assertThat(new Ways(new StoredWorld(yard.world, LinkTargets.NONE)).leads(WEST, EAST))
                .isFalse();
    }

    @Test
    void noDamageMakesTheRulesOrTheSearchFail() {
        Random random = new Random(1);
        int[] values = {-1, 0, 1, 2, 7, Integer.MIN_VALUE, Integer.MAX_VALUE, 0x7FC00000, 0x80000001};
        int found = 0;
        for (int trial = 0; trial < 400; trial++) {
            Engine yard = yard();
            List<ByteBuffer> tables = List.of(
                    yard.quads,
                    yard.collision,
                    yard.transparency,
                    yard.nodes,
                    yard.leaves,
                    yard.faceTrees,
                    yard.roomTrees,
                    yard.sides,
                    yard.neighbours);
            ByteBuffer table = tables.get(random.nextInt(tables.size()));
            int value = values[random.nextInt(values.length)];
            Room room = yard.rooms.get(0);
            switch (trial % 8) {
                case 0 -> room.setGridXTiles(value);
                case 1 -> room.getBoundingBox().getMin()[trial % 3] = Float.intBitsToFloat(value);
                case 2 -> yard.planes[random.nextInt(yard.planes.length)] = Float.intBitsToFloat(value);
                default -> table.putInt(4 * random.nextInt(table.limit() / 4), value);
            }
            found += Site.check(yard.world).isEmpty() ? 0 : 1;
            new Ways(new StoredWorld(yard.world, LinkTargets.NONE)).leads(WEST, EAST);
        }
        assertThat(found).isGreaterThan(200);
    }
}
