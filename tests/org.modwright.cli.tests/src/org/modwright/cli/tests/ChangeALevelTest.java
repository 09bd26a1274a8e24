package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.testing.TestData;

/** The steps of docs/change-a-level.md. */
class ChangeALevelTest {
    @TempDir
    Path folder;

    @Test
    void aGuardIsAddedAndNothingElseChanges() throws IOException {
        Path game = TestData.shared("oni/cases/level-storeys/expected/pc");
        Path original = game.resolve("level31_Final.dat");
        assertThat(Run.of("convert", original, "--to", "modw", "-o", folder.resolve("level"))
                        .status())
                .isZero();
        Path mod = Files.createDirectories(folder.resolve("mymod/level31_Final"));
        for (Path collection : TestData.find(folder.resolve("level"), "BINACJBO.*")) {
            Files.copy(collection, mod.resolve(collection.getFileName()));
        }
        String guard = Files.readString(TestData.home().resolve("docs/change-a-level.md"))
                .replaceAll("(?s).*```text\n(.*?)```.*", "$1");
        Path characters = mod.resolve("BINACJBOCharacter.modw");
        Files.writeString(characters, Files.readString(characters).replaceFirst("}\\s*$", guard + "}\n"));

        Run check = Run.of("check", mod, "--game", game, "--all");
        assertThat(check.status()).isZero();
        assertThat(check.out()).contains("neither the mod nor the game has 'ONCCstriker_easy_1'");

        Path packed = folder.resolve("out/level31_Final.dat");
        assertThat(Run.of("pack", original, mod, "-o", packed).status()).isZero();
        Run diff = Run.of("diff", original, packed);
        assertThat(diff.status()).isOne();
        assertThat(diff.out()).contains("Character").doesNotContain("ONLV", "AKEV", "TXMP", "CJBODoor", "CJBOFlag");
        Run.of("convert", packed, "--to", "modw", "-o", folder.resolve("after"));
        assertThat(folder.resolve("after/BINACJBOCharacter.modw"))
                .content()
                .contains("character my_guard : ONCCstriker_easy_1");
    }

    @Test
    void aGameFolderThatIsNotThereIsAWrongCall() {
        Run run = Run.of("check", TestData.home().resolve("examples"), "--game", folder.resolve("nowhere"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot read the game: there is no folder");
    }
}
