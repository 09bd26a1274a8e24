package org.modwright.geometry.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.geometry.format.Rgba;

/** The colour of a glTF material is linear light. */
class LinearColourTest {
    @Test
    void aMaterialHasTheColourThatBlenderBakes(@TempDir Path folder) throws IOException {
        ModelFolder models = new ModelFolder(folder);
        Path file = models.write("a.gltf", """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
                 "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.1, 0.3, 0.8, 0.5]}}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 36}],
                 "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,%s"}]}
                """.formatted("A".repeat(48)));
        assertThat(models.read(file).materials().get(0).colour()).isEqualTo(128 << 24 | 89 << 16 | 149 << 8 | 231);
    }

    @Test
    void everyLevelComesBackFromAnExport() {
        for (int level = 0; level < 256; level++) {
            assertThat(Rgba.packLinear(Rgba.unpackLinear(level * 0x01010101))).isEqualTo(level * 0x01010101);
        }
    }
}
