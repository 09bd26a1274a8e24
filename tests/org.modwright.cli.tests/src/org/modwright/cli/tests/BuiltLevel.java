package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.common.util.ECollections;
import org.modwright.core.finding.Findings;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Gunk;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.akev.Tile;
import org.modwright.level.walk.Ways;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.OniReader;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.environment.PathGrids;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.QuadMap;
import org.modwright.oni.model.level.QuadMapEntry;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.oni.scene.MeshScenes;
import org.modwright.oni.texture.Textures;
import org.modwright.project.OniAsset;
import org.modwright.testing.TestData;

/** A folder of .oni files with one level, and what they mean, however the polygons are cut and ordered. */
final class BuiltLevel {
    private record Kind(String texture, int flags, int objectTag, int scriptId) {}

    /** The game reads none of these: the padding of a sound, an animation's first pose, and the names of source files. */
    static final String UNREAD = ".*\\.(Tight|InitialTransform|SourceFile|Corpses\\[\\d+]\\.Name): .*";

    private static final int MEANS = 10;
    private static final Pattern STORED_LOOKS = Pattern.compile(
            "\\.(Pixels|Points|\\w+Normals|TextureCoordinates|TriangleStrips|FaceNormalIndices|QuadList)\\b");

    final Map<String, OniFile> files = new TreeMap<>();
    private final LinkTargets targets =
            name -> Optional.ofNullable(files.get(name)).map(OniFiles::root);
    private final StoredWorld world;

    BuiltLevel(Path folder) throws IOException {
        for (Path file : TestData.find(folder, "[^/]*\\.oni")) {
            Findings findings = new Findings();
            OniFile read = new OniAsset(OniReader.read(file, Files.readAllBytes(file), findings)
                            .orElseThrow())
                    .file()
                    .model();
            files.put(read.getName(), read);
        }
        world = new StoredWorld(
                targets.find(level().getEnvironment(), Environment.class).orElseThrow(), targets);
        // OniSplit shuffles the corpses of a long list, and the entries of a quad map come in any order.
        CorpseArray corpses =
                targets.find(level().getCorpses(), CorpseArray.class).orElseThrow();
        List<Corpse> fixed = new ArrayList<>(corpses.getCorpses().subList(0, corpses.getFixedCount()));
        fixed.sort(Comparator.comparing(corpse -> Arrays.toString(corpse.getTransforms())));
        IntStream.range(0, fixed.size()).forEach(at -> corpses.getCorpses().move(at, fixed.get(at)));
        QuadMap map = targets.find(level().getObjectQuadMap(), QuadMap.class).orElseThrow();
        ECollections.sort(map.getElements(), Comparator.comparingInt(QuadMapEntry::getObjectId));
    }

    static BuiltLevel of(Path source, Path output) throws IOException {
        succeeds("build", source, "-o", output);
        return new BuiltLevel(output);
    }

    Level level() {
        return files.values().stream()
                .map(OniFiles::root)
                .filter(Level.class::isInstance)
                .map(Level.class::cast)
                .findFirst()
                .orElseThrow();
    }

    <T extends Instance> T root(String name, Class<T> type) {
        assertThat(files).containsKey(name);
        return type.cast(OniFiles.root(files.get(name)));
    }

    List<LevelObject> objects() {
        return targets.find(level().getObjects(), ObjectArray.class).orElseThrow().getObjects().stream()
                .filter(object -> !LevelObjects.isSpare(object))
                .toList();
    }

    List<Quads.Quad> quads() {
        List<Quads.Quad> all = new ArrayList<>();
        Quads.forEach(world.environment, targets, all::add);
        return all;
    }

    Ways ways() {
        return new Ways(world);
    }

    int scriptIdOf(Quads.Quad quad) {
        int[] quads = world.indicesAt(world.environment.getScriptQuads());
        int[] ids = world.indicesAt(world.environment.getScriptQuadIds());
        return IntStream.range(0, quads.length)
                .filter(at -> quads[at] == quad.index())
                .map(at -> ids[at])
                .findFirst()
                .orElse(0);
    }

    /** For each kind of surface: its area, and by that its mean position, normal, place on the texture and light. */
    private Map<Kind, double[]> surfaces() {
        Map<Kind, double[]> sums = new HashMap<>();
        for (Quads.Quad quad : quads()) {
            if ((quad.flags() & Gunk.PORTAL) != 0) {
                continue;
            }
            double[] sum = sums.computeIfAbsent(
                    new Kind(
                            quad.material().texture(),
                            quad.flags() & ~(Gunk.PROJECTION | GunkFlag.TRIANGLE_VALUE),
                            quad.objectTag(),
                            scriptIdOf(quad)),
                    first -> new double[MEANS]);
            addTo(sum, quad.corners());
        }
        sums.values().forEach(BuiltLevel::toMeans);
        return sums;
    }

    private static void addTo(double[] sum, List<MeshBuilder.Corner> corners) {
        for (int last = 2; last < corners.size(); last++) {
            List<MeshBuilder.Corner> triangle = List.of(corners.get(0), corners.get(last - 1), corners.get(last));
            Vector normal = Vector.normalOf(
                    triangle.get(0).position(),
                    triangle.get(1).position(),
                    triangle.get(2).position());
            Vector unit = normal.unitOr(Vector.ZERO);
            for (MeshBuilder.Corner corner : triangle) {
                Vector at = corner.position();
                double[] values = {
                    1,
                    at.x(),
                    at.y(),
                    at.z(),
                    unit.x(),
                    unit.y(),
                    unit.z(),
                    corner.u(),
                    corner.v(),
                    corner.colour() & 0xFF
                };
                Arrays.setAll(sum, index -> sum[index] + values[index] * normal.length() / 6);
            }
        }
    }

    private static void toMeans(double[] sum) {
        IntStream.range(1, sum.length).forEach(index -> sum[index] /= sum[0]);
    }

    /** The same of a mesh, and the full image of a texture. Strips and mipmaps have many right forms. */
    private static List<String> looksOf(OniFile file) throws IOException {
        List<String> looks = new ArrayList<>();
        for (Instance instance : OniFiles.reachableFrom(List.of(OniFiles.root(file)))) {
            if (instance instanceof Texture texture) {
                looks.add(
                        Integer.toString(Arrays.hashCode(Textures.image(texture).pixels())));
            } else if (instance instanceof org.modwright.oni.model.mesh.Mesh stored) {
                Mesh mesh = MeshScenes.of("", stored, name -> Optional.empty()).orElseThrow();
                double[] sum = new double[MEANS];
                IntStream.range(0, mesh.faceCount())
                        .forEach(face -> addTo(
                                sum,
                                IntStream.range(0, 3)
                                        .mapToObj(corner -> MeshBuilder.Corner.of(mesh, mesh.vertex(face, corner)))
                                        .toList()));
                toMeans(sum);
                looks.add(Arrays.stream(sum).mapToObj(Double::toString).collect(Collectors.joining(" ")));
            }
        }
        return looks;
    }

    private static String rounded(Vector point) {
        return Math.round(point.x() * 20) / 20.0 + " " + Math.round(point.y() * 20) / 20.0 + " "
                + Math.round(point.z() * 20) / 20.0;
    }

    private static String nameOf(Room room) {
        Bounds box = StoredWorld.boundsOf(room);
        return rounded(box.min()) + " to " + rounded(box.max()) + ", flags " + room.getFlags();
    }

    List<String> passages() {
        List<String> passages = new ArrayList<>();
        for (Room room : world.rooms) {
            for (int row : world.neighboursOf(room)) {
                int portal = world.neighbours.get(row, Columns.PORTAL);
                passages.add(nameOf(room) + " > "
                        + nameOf(world.rooms.get(world.neighbours.get(row, Columns.NEIGHBOUR_ROOM)))
                        + " by "
                        + world.baseOf(portal).stream()
                                .map(BuiltLevel::rounded)
                                .sorted()
                                .toList()
                        + " " + (world.flags(portal) & Gunk.PORTAL));
            }
        }
        return passages;
    }

    /** The share of this level's tiles of which the other says the same as to walkable or not. */
    private double agreementWith(BuiltLevel other) {
        int same = 0;
        int all = 0;
        for (Room room : world.rooms) {
            Room twin = other.world.rooms.stream()
                    .filter(found -> nameOf(found).equals(nameOf(room)))
                    .findFirst()
                    .orElseThrow();
            byte[] own = PathGrids.expand(room.getGrid());
            byte[] others = PathGrids.expand(twin.getGrid());
            for (int tile = 0; tile < own.length; tile++, all++) {
                int x = tile % room.getGridXTiles();
                int z = tile / room.getGridXTiles();
                boolean isThere = x < twin.getGridXTiles() && z < twin.getGridZTiles();
                boolean isWalkable =
                        isThere && Tile.of(others[z * twin.getGridXTiles() + x]).isWalkable();
                same += Tile.of(own[tile]).isWalkable() == isWalkable ? 1 : 0;
            }
        }
        return (double) same / all;
    }

    void assertMeansWhatOniSplitBuilt(BuiltLevel theirs) throws IOException {
        assertSameWorldAs(theirs);
        assertThat(differencesFrom(theirs))
                .filteredOn(difference -> !difference.matches(UNREAD))
                .as("only the names of objects, which OniSplit drops")
                .allMatch(difference -> difference.matches(".*\\.Name: \"stub_(\\w+)\" -> \"\\1\""));
    }

    void assertSameWorldAs(BuiltLevel expected) {
        Map<Kind, double[]> own = surfaces();
        Map<Kind, double[]> others = expected.surfaces();
        assertThat(own.keySet()).containsExactlyInAnyOrderElementsOf(others.keySet());
        others.forEach((kind, means) -> assertThat(own.get(kind)).as("%s", kind).containsExactly(means, within(0.02)));
        assertThat(world.rooms.stream().map(BuiltLevel::nameOf))
                .containsExactlyInAnyOrderElementsOf(
                        expected.world.rooms.stream().map(BuiltLevel::nameOf).toList());
        assertThat(passages()).containsExactlyInAnyOrderElementsOf(expected.passages());
        assertThat(expected.agreementWith(this)).isGreaterThanOrEqualTo(0.98);
    }

    /** In all but the world. Numbers that were worked out may differ by their rounding. */
    List<String> differencesFrom(BuiltLevel expected) throws IOException {
        List<String> found = new ArrayList<>();
        for (OniFile file : expected.files.values()) {
            String name = file.getName();
            if (!files.containsKey(name)) {
                found.add(name + " is missing");
            } else if (!name.startsWith("AKEV")) {
                OniFiles.differences(file, files.get(name)).stream()
                        .filter(difference -> name.startsWith("BINA")
                                || !STORED_LOOKS.matcher(difference.path()).find())
                        .filter(difference -> !areClose(difference.first(), difference.second()))
                        .forEach(difference -> found.add(name + " " + difference.path() + ": " + difference.first()
                                + " -> " + difference.second()));
                if (!areClose(String.join(" ", looksOf(file)), String.join(" ", looksOf(files.get(name))))) {
                    found.add(name + " looks different");
                }
            }
        }
        return found;
    }

    private static boolean areClose(String first, String second) {
        String[] these = first.split(" ");
        String[] those = second.split(" ");
        return first.equals(second)
                || these.length == those.length
                        && (first + " " + second).matches("[-+.\\deE ]+")
                        && IntStream.range(0, these.length)
                                .allMatch(at ->
                                        Math.abs(Double.parseDouble(these[at]) - Double.parseDouble(those[at])) < 1e-3);
    }
}
