package org.modwright.level.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.geometry.Vector;
import org.modwright.level.assembly.LevelCompiler;
import org.modwright.level.assembly.Memory;
import org.modwright.level.assembly.Workshop;
import org.modwright.level.master.MasterLevel;
import org.modwright.oni.Library;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.OniReader;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.TexCoordArray;
import org.modwright.oni.model.texture.TextureArray;
import org.modwright.schema.layout.Link;
import org.modwright.testing.TestData;

/** The worlds of OniSplit's cases, compiled from their master files, mean what OniSplit's do. */
class ReferenceWorldsTest {
    /** A quad at 45 degrees has two right values, and the rules judge both worlds. */
    private static final int PROJECTION = 0x6000000;

    /** @param light the channels of the corners' colours */
    private record Face(String description, List<Integer> light) {}

    static Stream<Path> cases() {
        return TestData.find(TestData.shared("oni/cases"), ".*level-[^/]*/expected/oni/AKEV.*").stream();
    }

    private static Environment compile(Path reference) throws IOException {
        String name = reference.getFileName().toString().replace("AKEV", "").replace(".oni", ".xml");
        Path master = reference.getParent().getParent().resolveSibling("input").resolve(name);
        Workshop workshop = new Workshop() {
            @Override
            public Library library() {
                return unknown -> Optional.empty();
            }

            @Override
            public boolean builds(String file) {
                return false;
            }
        };
        Memory memory = new Memory();
        Findings findings = new Findings();
        MasterLevel level = MasterLevel.read(
                Source.ofText(master.toString(), Files.readString(master)), memory, workshop, findings);
        return new LevelCompiler(memory)
                .compile(level.draft(), workshop, findings).stream()
                        .map(file -> OniFiles.root(file.model()))
                        .filter(Environment.class::isInstance)
                        .map(Environment.class::cast)
                        .findFirst()
                        .orElseThrow(() -> new AssertionError(findings.all()));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void surfacesRoomsPassagesAndGridsAgree(Path reference) throws IOException {
        Engine ours = new Engine(compile(reference));
        Engine theirs = new Engine((Environment) OniFiles.root(
                OniReader.read(reference, new Findings()).orElseThrow().model()));
        assertSameSurfaces(surfacesOf(ours), surfacesOf(theirs));
        assertThat(roomsOf(ours)).isEqualTo(roomsOf(theirs));
        int tiles = 0;
        int agreeing = 0;
        for (int room = 0; room < ours.rooms.size(); room++) {
            assertThat(ours.grid(room)).hasSameSizeAs(theirs.grid(room));
            for (int tile = 0; tile < ours.grid(room).length; tile++, tiles++) {
                agreeing += (ours.grid(room)[tile] < 8) == (theirs.grid(room)[tile] < 8) ? 1 : 0;
            }
        }
        assertThat(100.0 * agreeing / tiles).isGreaterThanOrEqualTo(98);
        assertThat(Site.check(ours.world)).isEmpty();
        assertThat(Site.check(theirs.world)).isEmpty();
    }

    private static void assertSameSurfaces(List<Face> ours, List<Face> theirs) {
        assertThat(ours.size()).isEqualTo(theirs.size());
        for (int quad = 0; quad < ours.size(); quad++) {
            assertThat(ours.get(quad).description).isEqualTo(theirs.get(quad).description);
            for (int channel = 0; channel < ours.get(quad).light.size(); channel++) {
                // OniSplit cuts off a colour's fraction, where we round it.
                assertThat(ours.get(quad).light.get(channel)
                                - theirs.get(quad).light.get(channel))
                        .isBetween(0, 1);
            }
        }
    }

    /** In an order that depends neither on that of the quads, nor on which corner comes first. */
    private static List<Face> surfacesOf(Engine engine) {
        List<Link> textures =
                Engine.part(engine.world.getTextures(), TextureArray.class).getTextures();
        float[] uvs = Engine.part(engine.world.getTextureCoordinates(), TexCoordArray.class)
                .getTexCoords();
        int[] scripted =
                Engine.part(engine.world.getScriptQuads(), IndexArray.class).getIndices();
        int[] ids =
                Engine.part(engine.world.getScriptQuadIds(), IndexArray.class).getIndices();
        Map<Integer, Integer> scriptIds = new HashMap<>();
        IntStream.range(0, ids.length).forEach(at -> scriptIds.put(scripted[at], ids[at]));
        List<Face> surfaces = new ArrayList<>();
        for (int quad = 0; quad < engine.quadCount(); quad++) {
            List<String> corners = new ArrayList<>();
            List<Integer> light = new ArrayList<>();
            for (Vector corner : engine.corners(quad)) {
                int at = 56 * quad + 4 * corners.size();
                int uv = 2 * engine.quads.getInt(at + 16);
                boolean isDrawn = (engine.flags(quad) & Engine.MARKER) == 0;
                corners.add(rounded(corner) + (isDrawn ? rounded(Site.at(uvs[uv], uvs[uv + 1], 0)) : ""));
                IntStream.range(0, isDrawn ? 4 : 0)
                        .forEach(channel -> light.add(engine.quads.get(at + 32 + channel) & 0xFF));
            }
            int first = corners.indexOf(Collections.min(corners));
            Collections.rotate(corners, -first);
            Collections.rotate(light, -4 * first);
            surfaces.add(new Face(
                    textures.get(engine.quadTextures.getChar(4 * quad)) + " flags "
                            + Integer.toHexString(engine.flags(quad) & ~PROJECTION) + " object "
                            + Integer.toHexString(engine.quads.getInt(56 * quad + 52)) + " script "
                            + scriptIds.get(quad) + corners,
                    light));
        }
        surfaces.sort(Comparator.comparing(Face::description));
        return surfaces;
    }

    private static List<String> roomsOf(Engine engine) {
        return IntStream.range(0, engine.rooms.size())
                .mapToObj(index -> {
                    Room room = engine.rooms.get(index);
                    return rounded(Vector.of(room.getBoundingBox().getMin()))
                            + rounded(Vector.of(room.getBoundingBox().getMax()))
                            + " flags " + room.getFlags()
                            + engine.passagesOf(index).stream()
                                    .map(passage -> passage.to() + " at "
                                            + rounded(passage.start()
                                                    .plus(passage.end())
                                                    .times(0.5)))
                                    .sorted()
                                    .toList();
                })
                .toList();
    }

    /** Off by a little, since the sources are full of halves. */
    private static String rounded(Vector point) {
        return Stream.of(point.x(), point.y(), point.z())
                .map(value -> Math.round(value * 10 + 0.0317) / 10.0)
                .toList()
                .toString();
    }
}
