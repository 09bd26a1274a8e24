package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.testing.TestData;

class GameOptionTest {
    @TempDir
    Path folder;

    @Test
    void aGameFolderThatIsNotThereIsAWrongCall() {
        Run run = Run.of("check", TestData.home().resolve("examples"), "--game", folder.resolve("nowhere"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot read the game: there is no folder");
    }
}
