package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.io.FileNames;
import org.modwright.testing.OniSplit;
import org.modwright.testing.TestData;

/** Level files that OniSplit packed, and ours as OniSplit reads them. */
class PackedCasesTest {
    @TempDir
    Path folder;

    static List<Path> packed() {
        return TestData.find(TestData.shared("oni/cases"), ".*/expected/(pc|mac)/.*\\.dat");
    }

    @Test
    void eachUnpacksToWhatOniSplitUnpacked() {
        for (Path dat : packed()) {
            assertSameFiles(
                    unpack(dat), dat.getParent().resolveSibling(dat.getParent().getFileName() + "-unpacked"));
        }
    }

    @Test
    void theRealPlugInHoldsItsCompiledFiles() {
        Path dat = TestData.find(TestData.shared("oni-public"), ".*/packed/.*\\.dat")
                .get(0);
        assertThat(Run.of("check", dat).status()).isZero();
        assertThat(unpack(dat).toFile().list())
                .containsExactlyInAnyOrder(
                        dat.resolveSibling("../compiled").toFile().list());
    }

    @Test
    void whatWePackUnpacksToEveryFieldOfItsInput() {
        for (Path dat : packed()) {
            Path input = inputOf(dat);
            Path ours = repack(dat, input);
            for (Path file : TestData.find(input, ".*\\.oni")) {
                String out = Run.of("diff", file, ours).out();
                // The AGDB of an environment comes out as a file of its own.
                assertThat(out)
                        .as(file.toString())
                        .matches("No differences.\n|AKEV.*QuadSources\n.*embedded AGDB\n.*AGDB.*\n1 difference.\n");
            }
        }
    }

    @Test
    void oniSplitListsAndUnpacksWhatWePack() throws Exception {
        OniSplit.require();
        for (Path dat : packed()) {
            Path ours = repack(dat, inputOf(dat));
            assertThat(OniSplit.run("-list", ours).lines())
                    .containsExactlyInAnyOrderElementsOf(
                            OniSplit.run("-list", dat).lines().toList());
            Path exported = ours.resolveSibling("exported");
            OniSplit.run("-export", exported, ours);
            assertSameFiles(
                    exported, dat.getParent().resolveSibling(dat.getParent().getFileName() + "-unpacked"));
        }
    }

    @Test
    void eachIsReadAndKeptWhenItIsMadeToLookLikeBungies() throws IOException {
        for (Path dat : packed()) {
            DatBytes bytes = DatBytes.of(dat);
            bytes.shareEqualInstances();
            bytes.dirty();
            Path dirty = bytes.saveIn(scratch("dirty", dat));
            assertThat(Run.of("check", dirty).status()).as(dat.toString()).isZero();
            assertThat(Run.of("diff", dirty, dat).out().lines().filter(line -> !line.startsWith(" ")))
                    .isNotEmpty()
                    .allMatch(line -> line.matches(".*UnusedBytes|\\w+ differences?\\."));
            Path text = scratch("text", dat);
            Run.of("convert", dirty, "--to", "modw", "-o", text);
            assertThat(Run.of("diff", dirty, repack(dat, text)).out())
                    .as(dat.toString())
                    .isEqualTo("No differences.\n");
        }
    }

    private static Path inputOf(Path dat) {
        Path made = dat.getParent().resolveSibling("oni");
        return Files.isDirectory(made) ? made : dat.getParent().getParent().resolveSibling("input");
    }

    private Path scratch(String purpose, Path dat) {
        return folder.resolve(purpose + "-" + dat.getParent().getFileName() + "-" + FileNames.baseName(dat));
    }

    private Path repack(Path dat, Path input) {
        Path ours = scratch("packed", dat).resolve(dat.getFileName());
        succeeds("pack", input, "-o", ours, "--sep=" + dat.getParent().endsWith("mac"));
        return ours;
    }

    private Path unpack(Path dat) {
        Path out = scratch("unpacked", dat);
        assertThat(Run.of("unpack", dat, "-o", out).out()).endsWith("no problems.\n");
        return out;
    }

    private static void assertSameFiles(Path actual, Path expected) {
        assertThat(actual.toFile().list())
                .containsExactlyInAnyOrder(expected.toFile().list());
        for (Path file : TestData.find(expected, ".*\\.oni")) {
            assertThat(Run.of("diff", file, actual.resolve(file.getFileName())).out())
                    .as(file.toString())
                    .isEqualTo("No differences.\n");
        }
    }
}
