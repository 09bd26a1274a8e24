package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Run.succeed;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.io.SafeFiles;
import org.modwright.geometry.Vector;
import org.modwright.level.assembly.MarkerTextures;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.testing.TestData;

/** Levels in the language, whose worlds come from models. */
class LevelModelsTest {
    private static final Path EXAMPLE = TestData.home().resolve("examples/pump-house");
    private static final String FLOOR = "o floor\nv -40 0 -40\nv -40 0 40\nv 40 0 40\nv 40 0 -40\nf 1 2 3 4\n";
    private static final String PLAYER = "character hero : ONCChero { flags is_player }";

    @TempDir
    Path folder;

    @Test
    void blendersExportGivesTheExampleItsWorld() throws IOException {
        BuiltLevel level = BuiltLevel.of(EXAMPLE, folder.resolve("built"));
        assertThat(level.quads())
                .filteredOn(quad -> level.scriptIdOf(quad) == 20)
                .singleElement()
                .satisfies(quad -> {
                    assertThat(quad.material().texture()).isEqualTo("pump_glass");
                    assertThat(quad.flags() & MarkerTextures.SEE_THROUGH).isEqualTo(MarkerTextures.SEE_THROUGH);
                    assertThat(quad.corners())
                            .hasSize(4)
                            .allMatch(corner -> Math.abs(corner.position().y() - 36) < 1e-3);
                });
        assertThat(level.quads())
                .anyMatch(
                        quad -> quad.objectTag() == Quads.NO_OBJECT && (quad.flags() & GunkFlag.NO_DECALS_VALUE) != 0);
        assertThat(level.ways().leads(new Vector(0, 0, 90), new Vector(-30, 20, -40)))
                .as("from the porch to the gallery")
                .isTrue();
        assertThat(level.objects())
                .filteredOn(LevelObjects::isDoorLeaf)
                .map(leaf -> leaf.getDoorId() + " " + leaf.getGeometry().isNone() + " "
                        + leaf.getParticle().isNone())
                .containsExactly("1 false false", "4097 false true");
    }

    @Test
    void theExampleSurvivesBeingPackedAndTakenApart() throws IOException {
        BuiltLevel first = BuiltLevel.of(EXAMPLE, folder.resolve("first"));
        succeed("pack", EXAMPLE, "-o", folder.resolve("level30_Final.dat"));
        succeed("unpack", folder.resolve("level30_Final.dat"), "--project", "-o", folder.resolve("project"));
        BuiltLevel second = BuiltLevel.of(folder.resolve("project"), folder.resolve("second"));
        assertThat(second.differencesFrom(first)).isEmpty();
        assertThat(second.passages()).hasSameSizeAs(first.passages());
        assertThat(second.ways().leads(new Vector(0, 0, 90), new Vector(-30, 20, -40)))
                .isTrue();
    }

    @Test
    void aSurfaceGivesFlagsAndAScriptId() throws IOException {
        write("yard/floor.obj", FLOOR + "o sign\nv 0 9 0\nv 9 9 0\nv 9 18 0\nv 4 22 0\nv 0 18 0\nf 5 6 7 8 9\n");
        write(
                "yard/yard.modw",
                "level yard { environment \"floor.obj\" surface sign { flags no_collision script 9 } } placed { "
                        + PLAYER + " }");
        BuiltLevel level = BuiltLevel.of(folder.resolve("yard"), folder.resolve("out"));
        assertThat(level.quads())
                .hasSizeGreaterThan(2)
                .allSatisfy(quad -> assertThat(
                                List.of(level.scriptIdOf(quad) == 9, (quad.flags() & GunkFlag.NO_COLLISION_VALUE) != 0))
                        .containsOnly(quad.corners().get(0).position().y() > 0));
    }

    @Test
    void aLevelBakesNoObjectOfAnother() throws IOException {
        write("mod/modwright.toml", "");
        for (String name : List.of("one", "two")) {
            write("mod/" + name + "/floor.obj", FLOOR);
            write(
                    "mod/" + name + "/level.modw",
                    "level " + name + " { environment \"floor.obj\" } placed { " + PLAYER + " }");
        }
        write("mod/two/crates.modw", "placed { furniture : OFGAnowhere {} }");
        BuiltLevel one = BuiltLevel.of(folder.resolve("mod/one"), folder.resolve("out"));
        assertThat(one.root("BINACJBOFurniture", ObjectCollection.class).getObjects())
                .isEmpty();
        assertThat(Run.of("check", folder.resolve("mod/two")).out())
                .contains("crates.modw:1:", "[level-missing-class]");
    }

    @Test
    void aBlendFileIsToBeExported() throws IOException {
        write("yard.modw", "level yard { environment \"yard.blend\" }");
        assertThat(Run.of("check", folder).out()).contains("fix: Export it as .glb");
    }

    private void write(String name, String text) throws IOException {
        SafeFiles.write(folder.resolve(name), text.getBytes(StandardCharsets.UTF_8));
    }
}
