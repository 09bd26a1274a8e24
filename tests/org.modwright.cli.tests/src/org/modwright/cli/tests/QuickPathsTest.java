package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.cli.Rehearsal;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.testing.TestData;

/** What is done in a way of its own for speed gives what the ordinary way gives. */
class QuickPathsTest {
    @TempDir
    Path folder;

    /** An option that a plain call lacks sends it through the parser. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "build @a.modw -o @out",
                "build --force -o @out @a.modw",
                "convert @a.modw --to xml -o @out",
                "convert --to oni --force -o @out @a.modw",
                "check @a.modw",
                "pack --sep @a.modw --force -o @out/level1_Final.dat",
                "unpack @level1_Final.dat -o @out",
                "unpack @level1_Final.dat @a.modw -o @out",
                "convert @a.modw --to XML -o @out",
                "convert @a.modw --to --force xml -o @out",
                "build @a.modw -o @out -o @out",
                "build -o @out",
                "check @a.modw --sep"
            })
    void aPlainCallDoesWhatTheParserWouldHaveItDo(String line) throws IOException {
        assertThat(outcomeOf(line, "plain")).isEqualTo(outcomeOf(line + " --color never", "parsed"));
    }

    private List<Object> outcomeOf(String line, String name) throws IOException {
        Workshop workshop = new Workshop(folder.resolve(name));
        Path source = workshop.write("a.modw", "corpses a fixed 3 used 2 {}");
        Run.of("pack", source, "--force", "-o", workshop.path("level1_Final.dat"));
        Run run = Run.of(Stream.of(line.split(" "))
                .map(word -> word.replace("@", workshop.folder() + "/"))
                .toArray());
        return List.of(run.toString().replace(workshop.folder().toString(), ""), Workshop.contentOf(workshop.folder()));
    }

    @Test
    void everyCallOfTheRehearsalGetsToItsWork() throws IOException {
        for (List<String> call : Rehearsal.calls(TestData.home().resolve("examples"), folder)) {
            Run run = Run.of(call.toArray());
            assertThat(run.err()).as(call.toString()).isEmpty();
            assertThat(run.out()).as(call.toString()).isNotEmpty().doesNotContain("Wrote 0", "Nothing was");
        }
    }

    @Test
    void aFileThatIsReadInPiecesComesBackFromEveryForm() throws IOException {
        int[] numbers = IntStream.range(0, 300_000).map(i -> i * 7 - 5).toArray();
        Path xml = Files.writeString(
                folder.resolve("IDXAlong.xml"),
                IntStream.of(numbers)
                        .mapToObj(number -> "<Int32>" + number + "</Int32>")
                        .collect(Collectors.joining("", "<Oni><IDXA id='0'><Indices>", "</Indices></IDXA></Oni>")));
        Path oni = Models.convert(xml, "oni", folder.resolve("oni"));
        assertThat(Models.root(oni, IndexArray.class).getIndices()).isEqualTo(numbers);
        assertThat(Models.convert(Models.convert(oni, "xml", folder.resolve("xml")), "oni", folder.resolve("back")))
                .hasSameBinaryContentAs(oni);
        succeeds("pack", oni, "-o", folder.resolve("level1_Final.dat"));
        succeeds("unpack", folder.resolve("level1_Final.dat"), "-o", folder.resolve("unpacked"));
        assertThat(folder.resolve("unpacked/IDXAlong.oni")).hasSameBinaryContentAs(oni);
    }
}
