package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.contentOf;
import static org.modwright.cli.tests.Workshop.filesIn;
import static org.modwright.cli.tests.Workshop.moves;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Output folders that an earlier run has used, another is using, or a failure has left. */
class UsedFoldersTest {
    private Workshop shop;
    private Path mod;
    private Path out;

    @BeforeEach
    void makeTheFolder(@TempDir Path folder) {
        shop = new Workshop(folder);
        mod = shop.path("90100Mod");
        out = shop.path("out");
    }

    @Test
    void aPlugInLosesWhatItsModHasLostAndNothingElse() throws IOException {
        shop.write("other/level3_Final/a.modw", moves("boss"));
        succeeds("package", shop.path("other"), "--plugin", "-o", out);
        shop.write("90100Mod/a.modw", moves("hero"));
        List<Path> dropped = List.of(
                shop.write("90100Mod/level2_Final/b.modw", moves("guard")),
                shop.write("90100Mod/lab/a.bsl", "# a"),
                shop.write("90100Mod/roof/b.bsl", "# b"));
        succeeds("package", mod, "--plugin", "--sep", "-o", out);
        shop.write("out/IGMD/roof/b.bsl", "# mine");
        for (Path file : dropped) {
            Files.delete(file);
        }

        succeeds("package", mod, "--plugin", "-o", out);

        assertThat(filesIn(out))
                .filteredOn(file -> !file.startsWith("."))
                .containsExactly(
                        "IGMD/roof/b.bsl", "level0_Mod.dat", "level0_Mod.raw", "level3_Other.dat", "level3_Other.raw");
        assertThat(out.resolve("IGMD/lab")).doesNotExist();
    }

    @Test
    void aPlugInsScriptThatWasEditedIsReplacedOnlyByForce() throws IOException {
        shop.write("90100Mod/lab/a.bsl", "# first");
        succeeds("package", mod, "--plugin", "-o", out);
        shop.write("90100Mod/lab/a.bsl", "# second");
        succeeds("package", mod, "--plugin", "-o", out);
        assertThat(out.resolve("IGMD/lab/a.bsl")).hasContent("# second");

        shop.write("out/IGMD/lab/a.bsl", "# mine");
        Map<String, String> before = contentOf(out);
        assertThat(Run.of("package", mod, "--plugin", "-o", out).err()).contains("IGMD/lab/a.bsl", "--force");
        assertThat(contentOf(out)).isEqualTo(before);

        succeeds("package", mod, "--plugin", "--force", "-o", out);
        assertThat(out.resolve("IGMD/lab/a.bsl")).hasContent("# second");
    }

    @Test
    void aPlugInFromBeforeThereWereLedgersIsReplacedWithoutForce() throws IOException {
        shop.write("90100Mod/a.modw", moves("hero"));
        shop.write("90100Mod/lab/a.bsl", "# first");
        shop.write("90100Mod/lab/b.bsl", "# first");
        succeeds("package", mod, "--plugin", "-o", out);
        Files.delete(out.resolve(".modwright-Mod.files"));

        for (String script : List.of("lab/a.bsl", "lab/b.bsl")) {
            shop.write("90100Mod/" + script, "# second");
            succeeds("package", mod, "--plugin", "-o", out);
            assertThat(out.resolve("IGMD/" + script)).hasContent("# second");
        }
    }

    @Test
    void aScriptThatWasThereBeforeThePlugInIsReplacedOnlyByForce() throws IOException {
        shop.write("90100Mod/a.modw", moves("hero"));
        shop.write("90100Mod/lab/a.bsl", "# the mod's");
        Path mine = shop.write("out/IGMD/lab/a.bsl", "# mine");
        assertThat(Run.of("package", mod, "--plugin", "-o", out).err()).contains("--force");
        assertThat(mine).hasContent("# mine");
    }

    @Test
    void aDamagedLedgerCostsNoFile() throws IOException {
        shop.write("90100Mod/a.modw", moves("hero"));
        List<Path> empty = List.of(shop.write("outside.txt", ""), shop.write("out/IGMD/notes.txt", ""));
        shop.write("out/.modwright-Mod.files", "0 IGMD/../../outside.txt\n1 IGMD/notes.txt\n0 IGMD/\0\nIGMD\n");
        succeeds("package", mod, "--plugin", "-o", out);
        assertThat(empty).allMatch(Files::exists);
    }

    @Test
    void whatAFailureLeavesInTheProjectIsNoPartOfIt() throws IOException {
        shop.write("mod/lab/a.bsl", "# a");
        // No system takes so long a name.
        shop.write("mod/Mod_Info.cfg", "NameOfMod -> " + "Long".repeat(70));
        shop.write("mod/modwright.toml", "number = 90100");
        assertThat(Run.of("package", shop.path("mod"), "-o", shop.path("mod/out"))
                        .status())
                .isEqualTo(2);
        assertThat(shop.path("mod/out/.modwright-output")).exists();
    }

    @Test
    void aPackageWhoseZipCannotBeWrittenStaysAsItWas() throws IOException {
        shop.write("90100Mod/lab/a.bsl", "# first");
        succeeds("package", mod, "-o", out);
        Files.delete(out.resolve("90100Mod.zip"));
        shop.write("out/90100Mod.zip/in the way", "");
        shop.write("90100Mod/lab/a.bsl", "# second");
        Map<String, String> before = contentOf(out);
        assertThat(Run.of("package", mod, "--force", "-o", out).status()).isEqualTo(2);
        assertThat(contentOf(out)).isEqualTo(before);
    }

    @Test
    void twoPackagingsAtOnceLeaveTheFolderAndTheZipOfOne() throws IOException {
        for (int i = 0; i < 60; i++) {
            shop.write("a/90100Mod/plain/" + i + ".txt", "a");
            shop.write("b/90100Mod/plain/" + i + ".txt", "b");
        }
        succeeds("package", shop.path("a/90100Mod"), "-o", shop.path("a/out"));
        succeeds("package", shop.path("b/90100Mod"), "-o", shop.path("b/out"));
        for (int round = 0; round < 5; round++) {
            Stream.of("a", "b")
                    .map(name -> CompletableFuture.runAsync(
                            () -> succeeds("package", shop.path(name + "/90100Mod"), "-o", out),
                            work -> new Thread(work).start()))
                    .toList()
                    .forEach(CompletableFuture::join);
            assertThat(contentOf(out)).isIn(contentOf(shop.path("a/out")), contentOf(shop.path("b/out")));
        }
    }

    @Test
    void aNewProjectThatFailsLeavesNoFileAndCanBeStartedAgain() throws IOException {
        Path inTheWay = shop.write("yard/scripts", "");
        assertThat(Run.of("new", "level", shop.path("yard")).status()).isEqualTo(2);
        assertThat(filesIn(shop.path("yard"))).containsExactly("scripts");
        Files.delete(inTheWay);
        succeeds("new", "level", shop.path("yard"));
    }

    @Test
    void aModelWhoseMaterialsCannotBeWrittenIsNotWritten() throws IOException {
        Path mesh = shop.write(
                "deck.modw",
                "mesh deck { texture TXMPa vertex (0, 0, 0) vertex (1, 0, 0) vertex (0, 0, 1) triangle 0 2 1 }");
        shop.write("out/deck.mtl/in the way", "");
        assertThat(Run.of("convert", mesh, "--to", "obj", "-o", out).status()).isEqualTo(2);
        assertThat(filesIn(out)).containsExactly("deck.mtl/in the way");
    }
}
