package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.testing.TestData;

/** Replays what OniSplit was told in each case, and holds every file against what it wrote. */
class OniSplitCasesTest {
    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everyCaseGivesOniSplitsFiles() {
        return TestData.find(TestData.shared("oni/cases"), "[^/]*/commands\\.txt").stream()
                .map(commands -> DynamicTest.dynamicTest(
                        commands.getParent().getFileName().toString(), () -> check(commands)));
    }

    private void check(Path commands) throws IOException {
        Path home = commands.getParent();
        Path work = folder.resolve(home.getFileName());
        for (String line : Files.readAllLines(commands)) {
            replay(line, home, work);
            if (line.startsWith("-create:level")) {
                exchangeLevel(home, work);
            }
        }
        if (Files.exists(home.resolve("expected/exit-status.txt"))) {
            return;
        }
        new Likeness(work.resolve("scratch"), isExact(commands))
                .assertSameFolders(work.resolve("expected"), home.resolve("expected"));
    }

    /** A level has many right forms. Ours must mean what OniSplit's does, and the later commands then get OniSplit's. */
    private static void exchangeLevel(Path home, Path work) throws IOException {
        // OniSplit refuses the corpses of one case, which are those of another.
        Path theirs = Path.of(home.toString().replace("no-root", "boxes")).resolve("expected/oni");
        Path ours = work.resolve("expected/oni");
        for (String name : Workshop.filesIn(ours)) {
            // OniSplit leaves the textures of markers to the modder.
            if (name.startsWith("TXMP_marker_") && !Files.exists(theirs.resolve(name))) {
                Files.delete(ours.resolve(name));
            }
        }
        assertThat(Workshop.filesIn(ours)).isEqualTo(Workshop.filesIn(theirs));
        new BuiltLevel(ours).assertMeansWhatOniSplitBuilt(new BuiltLevel(theirs));
        for (String name : Workshop.filesIn(theirs)) {
            Files.write(ours.resolve(name), Files.readAllBytes(theirs.resolve(name)));
        }
    }

    /** Whether no algorithm with several right answers has a part in the case's .oni files. */
    private static boolean isExact(Path commands) throws IOException {
        return !Files.readString(commands).matches("(?s).*-create:(m3gm|oban|trbs|txmp).*");
    }

    private static void replay(String line, Path inputs, Path outputs) throws IOException {
        String[] sides = line.split(" > ", -1);
        Stream<String> arguments = Stream.of(sides[0].split(" "))
                .map(word -> word.startsWith("-") ? word : (word.startsWith("input") ? inputs : outputs) + "/" + word);
        Run run = Run.of(Stream.concat(Stream.of("onisplit"), arguments).toArray());
        assertThat(run.status())
                .as(inputs.getFileName() + ": " + line + "\n" + run)
                .isZero();
        if (sides.length > 1) {
            Files.writeString(outputs.resolve(sides[1]), run.out());
        }
    }
}
