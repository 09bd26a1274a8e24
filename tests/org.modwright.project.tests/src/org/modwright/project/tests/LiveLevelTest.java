package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.finding.Finding;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.project.Form;
import org.modwright.project.IncrementalBuild;
import org.modwright.project.Mod;
import org.modwright.project.Watch;
import org.modwright.project.game.Game;
import org.modwright.testing.TestData;

/** A level is built again only as far as a change reaches, and to the bytes of a whole build. */
@Timeout(120)
class LiveLevelTest {
    private static final String OCTREE = "building the octree";

    @TempDir
    Path folder;

    private final Events events = new Events();

    private static class Events implements IncrementalBuild.Listener {
        final List<String> files = new ArrayList<>();
        final Set<String> phases = new HashSet<>();

        @Override
        public void progress(Path file, int done, int total) {}

        @Override
        public void phase(Path file, String phase, int done, int total) {
            phases.add(phase);
        }

        @Override
        public void wrote(Path output) {
            files.add(FileNames.baseName(output));
        }

        @Override
        public void removed(Path output) {
            files.add("removed " + FileNames.baseName(output));
        }

        @Override
        public void refused(Path source, List<Finding> errors) {
            files.add("refused " + source.getFileName());
        }

        @Override
        public void failed(Path file, IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Test
    void inTheLanguage() throws Exception {
        Path mod = copyOf(TestData.home().resolve("examples/pump-house"));
        Watch watch = start(mod);
        assertThat(edit(watch, "placed.modw", "(25, 0, -20)", "(24, 0, -20)")).containsExactly("BINACJBOFlag");
        assertThat(events.phases).doesNotContain(OCTREE);
        assertThat(edit(watch, "pump_house.modw", "(35, 4, -12)", "(30.5, 4, -12)"))
                .containsExactly("ONLVpump_house");
        assertThat(events.phases).doesNotContain(OCTREE);
        assertThat(edit(watch, "placed.modw", "(24, 0, 64)", "(-24, 0, 64)"))
                .contains("AKEVpump_house", "BINACJBOConsole");
        assertThat(events.phases).contains(OCTREE);
        assertThat(edit(watch, "pump_house.modw", "pump_house.glb", "gone.glb"))
                .containsExactly("refused pump_house.modw");
        assertThat(edit(watch, "pump_house.modw", "gone.glb", "pump_house.glb")).isEmpty();
        assertThat(edit(watch, "classes.modw", "(3, 16, 2)", "(3, 16.5, 2)"))
                .contains("AKEVpump_house", "CONSpump_panel");
        assertBuiltAsAWhole(mod);
    }

    @Test
    void fromAMasterFile() throws Exception {
        Path mod = copyOf(TestData.shared("oni/cases/level-small/input"));
        Watch watch = start(mod.resolve("small.xml"));
        assertThat(edit(watch, "objects/flags.xml", "<Rotation>0 ", "<Rotation>1.5 "))
                .containsExactly("BINACJBOFlag");
        assertThat(events.phases).doesNotContain(OCTREE);
        assertThat(edit(watch, "small.xml", "images/glass.tga", "images/floor.tga"))
                .containsExactly("TXMPglass");
        assertThat(events.phases).doesNotContain(OCTREE);
        assertThat(edit(watch, "small.xml", "<ScriptId>101<", "<ScriptId>5<")).containsExactly("AKEVsmall");
        assertThat(edit(watch, "models/env.dae", "images/floor.tga", "images/wall_1.tga"))
                .contains("AKEVsmall");
        assertBuiltAsAWhole(mod.resolve("small.xml"));
    }

    @Test
    void aCancelledBuildWritesNothing() throws IOException {
        Path mod = copyOf(TestData.home().resolve("examples/pump-house"));
        Events cancelling = new Events() {
            @Override
            public void phase(Path file, String phase, int done, int total) {
                if (phase.equals(OCTREE)) {
                    throw new CancellationException();
                }
            }
        };
        assertThatThrownBy(() -> new IncrementalBuild(mod, Game.NONE).run(cancelling))
                .isInstanceOf(CancellationException.class);
        assertThat(mod.resolve(IncrementalBuild.OUTPUT_FOLDER)).doesNotExist();
    }

    private Path copyOf(Path source) throws IOException {
        for (Path file : TestData.find(source, "(?!build/|stubs/).*\\.\\w+")) {
            SafeFiles.write(
                    folder.resolve("mod").resolve(source.relativize(file).toString()), Files.readAllBytes(file));
        }
        return folder.resolve("mod");
    }

    private Watch start(Path source) {
        Watch watch = new Watch(List.of(source), folder.resolve("out"), Game.NONE);
        watch.build(events);
        return watch;
    }

    private List<String> edit(Watch watch, String name, String from, String to) throws Exception {
        Path file = folder.resolve("mod").resolve(name);
        String text = Files.readString(file);
        assertThat(text).contains(from);
        SafeFiles.write(file, text.replace(from, to).getBytes(StandardCharsets.UTF_8));
        events.files.clear();
        events.phases.clear();
        watch.awaitChange();
        watch.build(events);
        return events.files;
    }

    private void assertBuiltAsAWhole(Path source) {
        assertThat(Bench.assets(Mod.Purpose.BUILD, source))
                .isNotEmpty()
                .allSatisfy(asset -> assertThat(folder.resolve("out/" + asset.name() + ".oni"))
                        .hasBinaryContent(asset.encode(Form.ONI)));
    }
}
