package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.level.assembly.Baking;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.testing.OniSplit;
import org.modwright.testing.TestData;

/** Levels that OniSplit compiled: built from the same master files, and taken apart and built again. */
class LevelCasesTest {

    @TempDir
    Path folder;

    static Stream<Path> masters() {
        return TestData.find(TestData.shared("oni/cases"), "(crsa-)?level-[^/]*/input/[^/]*\\.xml").stream();
    }

    @ParameterizedTest
    @MethodSource("masters")
    void aMasterFileMeansWhatItDoesToOniSplit(Path master) throws IOException {
        // OniSplit refuses the corpses of one case, which are those of another.
        Path home = Path.of(master.getParent().getParent().toString().replace("no-root", "boxes"));
        Path extra = master.resolveSibling("extra");
        if (Files.exists(extra)) {
            succeeds("build", extra, "-o", folder.resolve("built"));
        }
        build(master, "built").assertMeansWhatOniSplitBuilt(new BuiltLevel(home.resolve("expected/oni")));
    }

    @Test
    void oniSplitExtractsAndPacksWhatWeBuild() throws Exception {
        OniSplit.require();
        BuiltLevel built = build(storeys("input/tower.xml"), "built");
        Path files = folder.resolve("built/*.oni");
        OniSplit.run("-extract:xml", folder.resolve("xml"), files);
        built.files
                .keySet()
                .forEach(name ->
                        assertThat(folder.resolve("xml/" + name + ".xml")).isNotEmptyFile());
        OniSplit.run("-extract:dae", folder.resolve("dae"), folder.resolve("built/AKEVtower.oni"));
        assertThat(folder.resolve("dae/tower_bnv.dae")).content().contains("room_8");
        OniSplit.run("-import:nosep", folder.resolve("built"), folder.resolve("level31_Final.dat"));
        succeeds("unpack", folder.resolve("level31_Final.dat"), "-o", folder.resolve("again"));
        new BuiltLevel(folder.resolve("again")).assertSameWorldAs(built);
    }

    @ParameterizedTest
    @CsvSource({"expected/pc/level31_Final.dat, false", "expected/oni, true"})
    void aCompiledLevelIsTakenApartAndBuiltAgain(String compiled, boolean hasClasses) throws IOException {
        Path project = folder.resolve("project");
        List<Object> call = new ArrayList<>(List.of("unpack", storeys(compiled), "--project", "-o", project));
        if (hasClasses) {
            call.add(2, storeys("input/shared"));
        }
        succeeds(call.toArray());
        assertThat(Files.exists(project.resolve("models/tower_shapes.gltf"))).isNotEqualTo(hasClasses);
        assertThat(project.resolve("tower.modw")).content().doesNotContain("door", "quads");
        assertThat(succeeds("fmt", "--check", project).out()).isEmpty();
        BuiltLevel built = build(project, "built");
        assertThat(succeeds("check", folder.resolve("built")).out()).endsWith("no problems.\n");
        BuiltLevel original = new BuiltLevel(storeys("expected/oni"));
        built.assertSameWorldAs(original);
        assertThat(built.differencesFrom(original)).allMatch(difference -> difference.matches(BuiltLevel.UNREAD));

        Path furniture = project.resolve("placed/furniture.modw");
        Files.writeString(furniture, Files.readString(furniture).replace("(-3.15, 0, 114.56)", "(6.85, 0, 114.56)"));
        assertThat(westOfCrate(build(project, "moved")) - westOfCrate(built)).isCloseTo(10, within(1e-3));
    }

    @Test
    void aMasterFileBecomesAProjectThatBuildsTheSame() throws IOException {
        Path project = folder.resolve("project");
        succeeds("convert", storeys("input/tower.xml"), "--to", "modw", "-o", project);
        assertThat(project.resolve("models/tower.gltf")).content().contains("\"pillar\"", "no_decals");
        BuiltLevel built = build(project, "built");
        BuiltLevel direct = build(storeys("input/tower.xml"), "direct");
        built.assertSameWorldAs(direct);
        assertThat(built.differencesFrom(direct)).isEmpty();
    }

    @Test
    void aProjectIsMadeOfOneWholeLevelAndReplacesNoWork() throws IOException {
        Path project = folder.resolve("project");
        Path level = storeys("expected/oni/ONLVtower.oni");
        assertThat(Run.of("unpack", level, "--project", "-o", project).err()).contains("'AKEVtower', is not among");
        assertThat(Run.of("unpack", level, storeys("../level-small/expected/oni"), "--project", "-o", project)
                        .err())
                .contains("'ONLVsmall', 'ONLVtower'");
        assertThat(project).doesNotExist();
        Files.writeString(Files.createDirectory(project).resolve("textures.modw"), "// mine");
        assertThat(Run.of("unpack", level.getParent(), "--project", "-o", project)
                        .err())
                .contains("textures.modw", "--force");
        assertThat(project.toFile().list()).containsExactly("textures.modw");
    }

    private static double westOfCrate(BuiltLevel level) {
        int tag = Baking.tagOf(level.root("BINACJBOFurniture", ObjectCollection.class)
                .getObjects()
                .get(0));
        return level.quads().stream()
                .filter(quad -> quad.objectTag() == tag)
                .flatMap(quad -> quad.corners().stream())
                .mapToDouble(corner -> corner.position().x())
                .min()
                .orElseThrow();
    }

    private static Path storeys(String path) {
        return TestData.shared("oni/cases/level-storeys").resolve(path);
    }

    private BuiltLevel build(Path source, String output) throws IOException {
        return BuiltLevel.of(source, folder.resolve(output));
    }
}
