package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.HEADER;
import static org.modwright.cli.tests.Workshop.moves;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConflictsTest {
    private Workshop shop;

    @BeforeEach
    void makeTheFolder(@TempDir Path folder) {
        shop = new Workshop(folder);
    }

    @Test
    void theHigherNumbersWholeFileWins() throws IOException {
        make(50200, "High", "a.modw", moves("hero", "walk", 2));
        make(50100, "Low", "a.modw", moves("hero", "walk", 1));
        make(50300, "Apart", "a.modw", moves("guard"));
        Run run = Run.of("conflicts", shop.path("packages"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEqualTo("""
                level 0, TRAChero: 50200High wins over 50100Low, whose whole file is lost
                  TRAC.Animations[0].Weight: 1 in 50100Low, 2 in 50200High
                1 conflict among 3 packages.
                """);
    }

    @Test
    void patchesCollideOnlyWhereTheyChangeOneField() throws IOException {
        Path game = shop.game();
        make(50100, "Walk", "TRAChero.oni-patch", weight("walk", 1));
        make(50200, "Run", "TRAChero.oni-patch", weight("run", 2));
        succeeds("conflicts", shop.path("packages"), "--game", game);
        make(50300, "Sprint", "TRAChero.oni-patch", weight("run", 3));
        assertThat(Run.of("conflicts", shop.path("packages"), "--game", game)
                        .out()
                        .lines()
                        .filter(line -> line.startsWith(" ")))
                .containsExactly(
                        "  /Oni/TRAC/Animations/TRACAnimation[Animation='TRAMrun']/Weight: '2' in 50200Run, '3' in 50300Sprint, which wins");
        assertThat(Run.of("conflicts", shop.path("packages")).out())
                .contains("changed by 50200Run and by 50300Sprint, which wins", "--game");
    }

    @Test
    void aPatchBeatsAWholeFileWhateverTheNumbers() throws IOException {
        make(50100, "Patch", "TRAChero.oni-patch", weight("run", 2));
        make(50200, "File", "a.modw", moves("hero", "walk", 100, "run", 9));
        assertThat(Run.of("conflicts", shop.path("packages"), "--game", shop.game())
                        .out())
                .contains("'9' in 50200File, '2' in 50100Patch, which wins");
    }

    @Test
    void aPatchThatAnotherBreaksIsNamed() throws IOException {
        String removal = HEADER + "@REMOVE_NODES XPathExpression \"//TRACAnimation[Animation='TRAMrun']\"";
        make(50100, "First", "TRAChero.oni-patch", removal);
        make(50200, "Second", "TRAChero.oni-patch", removal);
        assertThat(Run.of("conflicts", shop.path("packages"), "--game", shop.game())
                        .out())
                .contains("the patch of 50200Second fails at line 2 after 50100First");
    }

    @Test
    void scriptsAndDeclaredClashesFollowTheInstallersRules() throws IOException {
        shop.write("Extra/Mod_Info.cfg", "HasBSL -> Addon\nIncompatibleWith -> 90300\n");
        make(90100, "Extra", "lab/main.bsl", "");
        make(90200, "Story", "lab/main.bsl", "");
        make(90300, "Other", "Lab/other.bsl", "");
        assertThat(Run.of("conflicts", shop.path("packages")).out())
                .contains(
                        "the add-on 90100Extra wins over 90200Story\n  main.bsl",
                        "90200Story and 90300Other are both scenarios",
                        "90100Extra and 90300Other: IncompatibleWith")
                .endsWith("3 conflicts among 3 packages.\n");
    }

    private static String weight(String animation, int weight) {
        return HEADER + "@COMMAND Options \"--replace-all-values -n " + weight + " -x '//TRACAnimation[Animation=''TRAM"
                + animation + "'']/Weight'\"\n";
    }

    private void make(int number, String name, String file, String text) throws IOException {
        shop.write(name + "/" + file, text);
        succeeds("package", shop.path(name), "--number", number, "-o", shop.path("packages"));
    }
}
