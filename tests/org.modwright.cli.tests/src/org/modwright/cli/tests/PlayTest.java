package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.modwright.cli.tests.Workshop.contentOf;
import static org.modwright.cli.tests.Workshop.filesIn;
import static org.modwright.cli.tests.Workshop.moves;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.project.game.UserFolders;
import org.modwright.project.play.Installation;
import org.modwright.testing.TestData;

/** The game is a stand-in: small level files, and a script that notes what it was started with. */
class PlayTest {
    private Workshop shop;
    private Path game;
    private Path data;
    private Path mod;
    private Map<String, String> untouched;

    /** Like a kill, it is caught by nothing that would tidy up. */
    private static final class Kill extends Error {
        private static final long serialVersionUID = 1;
    }

    private interface Work {
        void on(Installation installation) throws IOException;
    }

    @BeforeEach
    void makeTheGame(@TempDir Path folder) throws IOException {
        shop = new Workshop(folder);
        game = shop.game();
        data = game.resolve("GameDataFolder");
        Path program = shop.write(
                "Oni/Oni game", "#!/bin/sh\nprintf '%s\\n' \"$@\" > ../started\ncp -R GameDataFolder ../seen\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        untouched = contentOf(game);
        mod = shop.write("mod/a.modw", moves("hero", "jump", 1)).getParent();
        shop.write("mod/level3_Final/own.modw", moves("own"));
        shop.write("mod/LAB/lab_main.bsl", "func void main(void) { sleep 1; }\n");
        shop.write("mod/LAB/ignore.txt", "");
        shop.write("mod/dock/dock.bsl", "");
    }

    @Test
    void theGameStartsWithTheModInItAndIsThenRestored() throws IOException {
        Run run = play("\"Oni game\" -debug \"$HOME; *\"");
        assertThat(run.status()).as(run.toString()).isZero();
        assertThat(Files.readAllLines(shop.path("started"))).containsExactly("-debug", "$HOME; *");
        assertThat(filesIn(shop.path("seen")))
                .filteredOn(file -> !file.startsWith("."))
                .containsExactly(
                        "IGMD/dock/dock.bsl",
                        "IGMD/lab/ignore.txt",
                        "IGMD/lab/lab_main.bsl",
                        "level0_Final.dat",
                        "level0_Final.raw",
                        "level3_Final.dat",
                        "level3_Final.raw",
                        "level3_Mod.dat",
                        "level3_Mod.raw");
        succeeds(
                "diff",
                shop.path("seen/level0_Final.dat"),
                shop.write("wanted.modw", moves("hero", "jump", 1) + moves("guard", "walk", 100)));
        assertRestores();
        assertThat(succeeds("play", "--restore", "--game", game).out()).startsWith("Nothing is installed");
    }

    @Test
    void scriptsAreCheckedWithThoseOfTheGameThatStayBesideThem() throws IOException {
        shop.write("Oni/GameDataFolder/IGMD/lab/lab_more.bsl", "func void intro(void) {}\n");
        Path script = shop.write("own/lab/lab_main.bsl", "func void main(void) { intro(); }\n");
        assertThat(succeeds("check", script, "--game", game).out()).contains("no problems");
        Path alone = shop.write("own/lab/ignore.txt", "");
        assertThat(succeeds("check", script, "--game", game).out()).contains("[bsl-unknown-function]");
        Files.delete(alone);
        script = Files.move(script, script.resolveSibling("mine.bsl"));
        assertThat(succeeds("check", script, "--game", game).out())
                .contains("the game's lab_main.bsl has a function main too");
    }

    @Test
    void installedScriptsAreNotTakenForTheGames() throws IOException {
        byte[] installed = "func void extra(void) {}".getBytes(StandardCharsets.UTF_8);
        work(
                -1,
                installation -> installation.install(
                        Map.of("IGMD/lab/old.bsl", installed, "IGMD/lab/ignore.txt", new byte[0])));
        Path script = shop.write("own/lab/new.bsl", "func void extra(void) { main(); }\n");
        assertThat(succeeds("check", script, "--game", game).out()).contains("no problems");
    }

    @Test
    void scriptsThatAreLinkedIntoTheGameKeepTheirLaterEdits() throws IOException {
        TestData.skipUnless(Files.exists(Path.of("/bin/sh")), "Windows lets few users make links");
        Files.createSymbolicLink(data.resolve("IGMD/dock"), mod.resolve("dock"));
        assertThat(play("true").out()).contains("left IGMD/dock/dock.bsl");
        Path script = shop.write("mod/dock/dock.bsl", "# later");
        succeeds("play", "--restore", "--game", game);
        assertThat(script).hasContent("# later");
    }

    @Test
    void aGameInsideTheModIsPlayedAsAnyOther() throws IOException {
        Path inner = Files.move(game, mod.resolve("Oni"));
        TestData.skipUnless(Files.exists(Path.of("/bin/sh")), "the stand-in for the game is a command of Unix");
        assertThat(succeeds("play", mod, "--game", inner, "--command", "true").out())
                .contains("replaced IGMD/lab/lab_main.bsl");
    }

    @Test
    void aDamagedPackageIsNamed() throws IOException {
        mod = shop.write("cut.zip", "PK");
        assertThat(play("true").err()).contains("cut.zip, it is no sound zip file");
    }

    @Test
    void anInstalledModIsNotTakenForTheGame() throws IOException {
        play("true");
        succeeds("patch", "make", mod.resolve("a.modw"), "--game", game, "-o", shop.path("patch"));
        Files.move(shop.path("patch/TRAChero.oni-patch"), mod.resolve("TRAChero.oni-patch"));
        Files.delete(mod.resolve("a.modw"));
        Map<String, String> first = contentOf(game);
        assertThat(play("true").status()).isZero();
        assertThat(contentOf(game)).isEqualTo(first);
        assertRestores();
    }

    @Test
    void aModWithErrorsOrAWrongCommandChangesNothing() throws IOException {
        assertThat(play("no-such-oni").err()).contains("'no-such-oni' is no program");
        assertThat(contentOf(game)).isEqualTo(untouched);
        assertThat(Run.of("play", mod, "--game", game).err()).contains("--command");
        assertThat(Run.of("play", shop.path("absent"), "--game", game, "--command", "true")
                        .err())
                .contains("absent, there is no such");
        shop.write("mod/b.modw", "asset");
        assertThat(play("\"Oni game\"").status()).isEqualTo(1);
        assertThat(contentOf(game)).isEqualTo(untouched);
        assertThat(shop.path("started")).doesNotExist();
    }

    @Test
    void aFileThatWasEditedInTheGameIsKept() throws IOException {
        work(-1, installation -> installation.install(Map.of("IGMD/lab/lab_main.bsl", new byte[1])));
        Files.writeString(data.resolve("IGMD/lab/lab_main.bsl"), "tuned");
        work(-1, installation -> {
            installation.restore();
            assertThat(installation.kept().get(0)).hasContent("tuned");
        });
        assertThat(contentOf(game)).isEqualTo(untouched);
    }

    @Test
    void twoPlaysDoNotWorkOnOneGameAtOnce() throws IOException {
        work(
                -1,
                first -> assertThatThrownBy(() -> work(-1, Installation::restore))
                        .hasMessageContaining("another play"));
    }

    /** The play that is killed has an earlier one to take out first, so the steps of a restore are among its own. */
    @Test
    void afterAKillAtAnyStepAndAnotherDuringTheRestoreTheGameIsAsItWas() throws IOException {
        Map<String, byte[]> earlier = Map.of("level3_Final.dat", new byte[1], "IGMD/old/a.bsl", new byte[2]);
        Map<String, byte[]> files = new TreeMap<>(Map.of(
                "level0_Final.dat",
                new byte[3],
                "level3_Mod.dat",
                new byte[4],
                "IGMD/lab/ignore.txt",
                new byte[0],
                "IGMD/new/a.bsl",
                new byte[5]));
        int step = 0;
        for (boolean isKilled = true; isKilled; step++) {
            boolean isRestoreKilled = true;
            for (int later = 0; isRestoreKilled; later++) {
                work(-1, installation -> installation.install(earlier));
                isKilled = work(step, installation -> installation.install(files));
                isRestoreKilled = work(later, Installation::restore);
                assertRestores();
            }
        }
        assertThat(step).isGreaterThan(20);
    }

    /** Whether it was killed, before the step of this number. */
    private boolean work(int fatalStep, Work work) throws IOException {
        AtomicInteger steps = new AtomicInteger();
        try (Installation installation =
                new Installation(data, new UserFolders(shop.path("user"), shop.path("user")), () -> {
                    if (steps.getAndIncrement() == fatalStep) {
                        throw new Kill();
                    }
                })) {
            work.on(installation);
            return false;
        } catch (Kill expected) {
            return true;
        }
    }

    private Run play(String command) {
        TestData.skipUnless(Files.exists(Path.of("/bin/sh")), "the stand-in for the game is a shell script");
        return Run.of("play", mod, "--game", game, "--command", command);
    }

    private void assertRestores() throws IOException {
        succeeds("play", "--restore", "--game", game);
        assertThat(contentOf(game)).isEqualTo(untouched);
    }
}
