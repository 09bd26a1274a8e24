package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.modwright.core.finding.Finding;
import org.modwright.gmod.Gtx;
import org.modwright.project.Mod;

/** Names of files that are not as the games want them. */
class AssetNamesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            subtintro.txt | k=a | 'subt' in this file's name is not the tag SUBT, so this is called 'SUBTsubtintro'
            SUBTintro.txt | k=a |
            subtitles.txt | k=a |
            onld.modw | asset ONLD onld { LevelNumber 30 } |
            onld_a.modw | asset ONLD onld_a { LevelNumber 30 } |
            """)
    void aTagInTheWrongCaseIsNamed(String name, String text, String message) {
        assertThat(Bench.check(new Bench(folder).write(name, text)))
                .extracting(Finding::message)
                .isEqualTo(message == null ? List.of() : List.of(message));
    }

    @Test
    void inAFolderSuchATextCountsOnlyIfItReadsAsSubtitles() {
        Bench bench = new Bench(folder);
        bench.write("subtract.txt", "Notes on the lift.");
        Path subtitles = bench.write("subtintro.txt", "k=a\r\n\r\nl=b");
        assertThat(Bench.check(folder))
                .extracting(finding ->
                        finding.place().source().name() + " " + finding.rule().id())
                .containsExactly(subtitles + " tag-in-wrong-case");
    }

    @Test
    void aPoseWithoutAPathIsCalledThat() {
        assertThat(Bench.check(new Bench(folder).write("corpses.xml", "<Corpses><Import/></Corpses>")))
                .extracting(Finding::message)
                .containsExactly("the path of the pose is missing");
    }

    @Test
    void golgothasTexturesAreFoundFromTheGamesFolderAndInTheirOwnCase() {
        new Bench(folder).write("game/g_compressed/" + Gtx.fileName("bark"), "");
        assertThat(missingTextures("bark")).isEmpty();
        assertThat(missingTextures("Bark"))
                .singleElement()
                .extracting(Finding::fix)
                .asString()
                .contains("change it to 'bark'");
        assertThat(missingTextures("leaf"))
                .singleElement()
                .extracting(Finding::fix)
                .asString()
                .contains("--to gtx");
    }

    private List<Finding> missingTextures(String stem) {
        Path source = new Bench(folder).write("palm.modw", """
                gmod palm {
                  texture skin = "%s.tga"
                  animation idle { frame { (0, 0, 0) (1, 0, 0) (1, 1, 0) (0, 1, 0) } }
                  quad 0 1 2 3 texture skin uv (0, 0) (1, 0) (1, 1) (0, 1)
                }
                """.formatted(stem));
        return Bench.read(Mod.Purpose.CHECK, Optional.of(folder.resolve("game")), source).stream()
                .flatMap(input -> input.findings().all().stream())
                .filter(finding -> finding.rule().id().equals("missing-texture"))
                .toList();
    }
}
