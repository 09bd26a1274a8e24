package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.finding.Finding;

class MeshSplitTest {
    @Test
    void noPieceHasMoreTrianglesThanTheGameTakes(@TempDir Path folder) {
        Bench bench = new Bench(folder);
        bench.write("pile.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + "f 1 2 3\n".repeat(4096));
        assertThat(Bench.check(bench.write("a.modw", "asset M3GA a from \"pile.obj\"")))
                .extracting(finding -> finding.rule().id())
                .containsOnly("model-split", "m3gm-no-texture");
        assertThat(Bench.check(bench.write("b.modw", "mesh b from \"pile.obj\"")))
                .extracting(Finding::message)
                .containsExactly("'pile' has 4096 triangles, but an M3GM holds at most 4095");
    }
}
