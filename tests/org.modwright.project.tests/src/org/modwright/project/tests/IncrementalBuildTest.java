package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.finding.Finding;
import org.modwright.project.Folders;
import org.modwright.project.Form;
import org.modwright.project.IncrementalBuild;
import org.modwright.project.game.Game;

class IncrementalBuildTest {
    private static final String MESH =
            "mesh %s { vertex (0, 0, 0) vertex (1, 0, 0) vertex (0, %d, 0) triangle 0 1 2 }\n";

    @TempDir
    Path folder;

    private IncrementalBuild build;

    @BeforeEach
    void buildTwoSources() {
        build = new IncrementalBuild(folder, Game.NONE);
        save("a.modw", MESH.formatted("lid", 1) + MESH.formatted("box", 1));
        save("b.modw", MESH.formatted("wheel", 1));
        assertThat(run()).containsExactly("wrote M3GMbox.oni", "wrote M3GMlid.oni", "wrote M3GMwheel.oni");
    }

    @Test
    void onlyWhatChangedIsWritten() {
        save("a.modw", MESH.formatted("lid", 2) + MESH.formatted("box", 1));
        assertThat(run()).containsExactly("wrote M3GMlid.oni");
        assertThat(folder.resolve("build/M3GMlid.oni"))
                .hasBinaryContent(Bench.asset(folder.resolve("a.modw")).encode(Form.ONI));
        build = new IncrementalBuild(folder, Game.NONE);
        assertThat(run()).isEmpty();
    }

    @Test
    void anOutputGoesWithItsDeclarationAndNoOtherFileDoes() {
        save("build/M3GMmine.oni", "made by hand");
        save("a.modw", MESH.formatted("box", 1));
        assertThat(run()).containsExactly("removed M3GMlid.oni");
        assertThat(folder.resolve("build/M3GMmine.oni")).exists();
    }

    @Test
    void aSourceWithErrorsKeepsItsOutputsAndStopsNoOther() {
        save("a.modw", "mesh lid {");
        save("b.modw", MESH.formatted("wheel", 3));
        assertThat(run()).containsExactly("refused a.modw", "wrote M3GMwheel.oni");
        assertThat(folder.resolve("build/M3GMbox.oni")).exists();
    }

    @Test
    void aLedgerCannotRemoveFilesOutsideTheOutputs() {
        save("keep.oni", "mine");
        save("build/.modwright-outputs", "../keep.oni\n../a.modw\n");
        assertThat(run()).isEmpty();
        assertThat(folder.resolve("keep.oni")).exists();
    }

    @Test
    void whatNamesAModelIsBuiltAgainWhenThatOrItsMaterialsChange() {
        String model = "mtllib paint.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 %d 0\nf 1 2 3\n";
        save("c.modw", "mesh hook from \"models/leaf.obj\"");
        save("gate.xml", "<Oni><M3GA id='0'><Geometries><Link>models/leaf.obj</Link></Geometries></M3GA></Oni>");
        assertThat(run()).containsExactly("refused c.modw", "refused gate.xml");
        save("models/leaf.obj", model.formatted(1));
        assertThat(run()).containsExactly("wrote M3GAgate.oni", "wrote M3GMhook.oni", "wrote M3GMleaf.oni");
        save("models/leaf.obj", model.formatted(2));
        assertThat(run()).containsExactly("wrote M3GMhook.oni", "wrote M3GMleaf.oni");
        for (String image : List.of("rust", "moss")) {
            save("models/paint.mtl", "newmtl m\nmap_Kd " + image + ".png");
            assertThat(run()).containsExactly("wrote M3GMhook.oni", "wrote M3GMleaf.oni");
        }
        save("models/unused.obj", "rubbish");
        save("gate.xml", "<Oni><M3GA id='0'><Geometries><Link>hook</Link></Geometries></M3GA></Oni>");
        assertThat(run()).containsExactly("removed M3GMleaf.oni", "wrote M3GAgate.oni");
    }

    @Test
    void aFileThatIsNamedInAnotherLetterCaseIsFollowed() {
        save("c.modw", "mesh leaf from \"models/leaf.obj\"");
        assertThat(run()).containsExactly("refused c.modw");
        for (int height = 1; height <= 2; height++) {
            save("Models/Leaf.OBJ", "v 0 0 0\nv 1 0 0\nv 0 " + height + " 0\nf 1 2 3");
            assertThat(run()).containsExactly("wrote M3GMleaf.oni");
        }
    }

    @Test
    void aDeletedOutputIsBuiltAgain() throws IOException {
        Files.delete(folder.resolve("build/M3GMbox.oni"));
        assertThat(run()).containsExactly("wrote M3GMbox.oni");
    }

    private void save(String name, String text) {
        Path file = new Bench(folder).write(name, text);
        if (!Folders.passesOver(folder, file)) {
            build.touch(file);
        }
    }

    private List<String> run() {
        List<String> events = new ArrayList<>();
        build.run(new IncrementalBuild.Listener() {
            @Override
            public void progress(Path file, int done, int total) {}

            @Override
            public void wrote(Path output) {
                events.add("wrote " + output.getFileName());
            }

            @Override
            public void removed(Path output) {
                events.add("removed " + output.getFileName());
            }

            @Override
            public void refused(Path source, List<Finding> errors) {
                events.add("refused " + source.getFileName());
            }

            @Override
            public void failed(Path file, IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        return events;
    }
}
