package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.level.assembly.AssemblyRules;

/** Mistakes in a level's sources are found where they were made. */
class LevelSourcesTest {
    static final List<String> RULES = List.of(
            "level-missing-class",
            "level-bad-property",
            "level-missing-texture",
            "level-unknown-node",
            "level-setting-ignored",
            "level-no-scenery");

    @TempDir
    Path folder;

    @Test
    void oneRunReportsEveryMistakeInTheFileThatHasIt() {
        Bench bench = new Bench(folder);
        Material lost = Material.textured("lost");
        Mesh floor = Mesh.of(
                "floor",
                new float[] {0, 0, 0, 0, 0, 9, 9, 0, 0},
                new float[0],
                new float[6],
                new int[] {0, 1, 2, -1},
                lost);
        Scene scene =
                new Scene("yard", 1, List.of(Node.named("floor").withMesh(floor).withProperty("flags", "no_colision")));
        ModelFormat.GLTF
                .write(scene, "yard", new Findings(), Place.startOf(Source.ofBinary("")))
                .forEach(bench::write);
        bench.write("objects/doors.xml", """
                <Oni><Objects>
                  <DOOR><OSD>
                    <Class>nowhere</Class><DoorId>1</DoorId>
                  </OSD></DOOR>
                </Objects></Oni>""");
        Path master = bench.write("yard.xml", """
                <Oni><Level>
                  <Environment><Model>
                    <Import Path="yard.gltf">
                      <Node Id="flor"><ScriptId>3</ScriptId></Node>
                      <GunkFlag>NoDecals</GunkFlag>
                    </Import>
                  </Model></Environment>
                  <Objects><Import>Objects\\Doors.xml</Import>
                    <Import>objects/gone.xml</Import></Objects>
                </Level></Oni>""");

        List<Finding> findings = Bench.check(master);

        assertThat(findings)
                .map(finding -> Path.of(finding.place().source().name())
                                .getFileName()
                                .toString()
                                .toLowerCase(Locale.ROOT)
                        + ":" + finding.place().line() + " " + finding.rule().id())
                .containsExactlyInAnyOrder(
                        "doors.xml:3 level-missing-class",
                        "yard.xml:3 level-bad-property",
                        "yard.xml:3 level-missing-texture",
                        "yard.xml:4 level-unknown-node",
                        "yard.xml:5 level-setting-ignored",
                        "yard.xml:9 missing-file");
        assertThat(findings).map(Finding::fix).contains("Change it to floor", "Change it to GunkFlags");
    }

    @Test
    void roomsThatTakeAllTheSceneryAreReported() {
        Bench bench = new Bench(folder);
        bench.write("yard.obj", "v 0 0 0\nv 0 0 90\nv 90 0 0\nf 1 2 3\n");
        assertThat(Bench.check(bench.write("yard.modw", "level yard { environment \"yard.obj\" rooms \"yard.obj\" }")))
                .map(Finding::rule)
                .contains(AssemblyRules.NO_SCENERY);
        assertThat(Bench.check(bench.write("yard.xml", """
                <Oni><Level><Environment>
                  <Model><Import Path="yard.obj"/></Model><Rooms><Import Path="yard.obj"/></Rooms>
                </Environment></Level></Oni>""")))
                .as("a master file uses the model for both")
                .map(Finding::rule)
                .contains(AssemblyRules.MISSING_TEXTURE)
                .doesNotContain(AssemblyRules.NO_SCENERY);
    }
}
