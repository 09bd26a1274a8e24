package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextconvTest {
    private Workshop shop;

    @BeforeEach
    void makeTheFolder(@TempDir Path folder) {
        shop = new Workshop(folder);
    }

    @Test
    void aBinaryIsPrintedAsTextEvenIfItHasErrors() throws IOException {
        Path source = shop.write("a.modw", "corpses yard fixed 3 used 2 {}\n");
        assertThat(Run.of("build", source, "--force", "-o", shop.folder()).status())
                .isEqualTo(1);
        Run run = succeeds("convert", "--to", "modw", "-o", "-", shop.path("CRSAyard.oni"));
        assertThat(run.out()).startsWith("corpses yard used 2 {");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aFileThatCannotBeReadPrintsNoText() throws IOException {
        Run run = Run.of("convert", "--to", "modw", "-o", "-", shop.write("a.oni", "no binary"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("a.oni@0x");
    }
}
