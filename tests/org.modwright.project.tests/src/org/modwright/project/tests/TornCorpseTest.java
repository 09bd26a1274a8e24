package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.finding.Finding;
import org.modwright.testing.TestData;

/** Who moves one bone, meaning to move the body, is told of that bone. */
class TornCorpseTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"pelvis", "chest", "left_fist"})
    void theBoneThatWasMovedIsNamedAndTheBoxIsNotBlamed(String bone) throws IOException {
        assertThat(messagesOn("{ bounds (-999, -99, -999) (999, 99, 999) bone " + bone + " { at (0, 200, 0) } }"))
                .singleElement()
                .asString()
                .startsWith("the corpse is torn apart: its bone " + bone + " lies ");
    }

    @Test
    void aBoneThatLeftOnlyTheBoxIsNamedInTheFix() throws IOException {
        String bones = RulesTest.BONES.replace("bone pelvis {}", "bone pelvis { at (5, 0, 0) }");
        assertThat(Bench.check(new Bench(folder)
                        .write(
                                "a.modw",
                                "corpses a { fixed corpse : ONCCb { bounds (-1, -1, -1) (1, 1, 1) " + bones + " } }")))
                .map(Finding::fix)
                .singleElement()
                .asString()
                .contains("Delete the bounds line", "if you moved pelvis to move the body");
    }

    @Test
    void aBodyMayBeMovedAndAGiantMayHaveLongLimbs() throws IOException {
        assertThat(messagesOn("at (0, 200, 0)")).isEmpty();
        assertThat(messagesOn("scale 6")).isEmpty();
    }

    private List<String> messagesOn(String rest) throws IOException {
        Bench bench = new Bench(folder);
        bench.write(
                "pose.dat",
                Files.readAllBytes(TestData.home().resolve("examples/pump-house/poses/watchman_corpse.dat")));
        return Bench.check(bench.write("a.modw", "corpses a { fixed corpse b pose \"pose.dat\" " + rest + " }"))
                .stream()
                .map(Finding::message)
                .toList();
    }
}
