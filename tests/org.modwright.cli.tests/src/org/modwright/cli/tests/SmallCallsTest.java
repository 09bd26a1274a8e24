package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallCallsTest {
    @TempDir
    Path folder;

    @Test
    void helpBeforeACommandDescribesIt() {
        assertThat(Run.succeed("help", "pack")).isEqualTo(Run.succeed("pack", "--help"));
    }

    @Test
    void aFormAndWhatCannotBeOpenedAsOneAreComparedAsTheyAreStored() throws IOException {
        Workshop shop = new Workshop(folder);
        Path form = shop.write("a/SUBTintro.txt", "01_01_01=Hello\n");
        Path plain = shop.write("b/a.modw", "asset SUBT intro { Offsets [64] }");
        assertThat(Run.of("diff", form, plain).out()).contains("SUBT.Offsets[0]");
    }
}
