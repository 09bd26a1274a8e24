package org.modwright.geometry.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;

/**
 * The limits of glTF, OBJ and images. A model here begins with a fault that only making it would find, so a refusal for its
 * size shows that no time or memory went into that.
 */
class InputLimitsTest {
    private static final String FAULTY_NODE = "{\"scale\": [1]}";

    @TempDir
    Path folder;

    private String refusal(String name, String text) throws IOException {
        ModelFolder models = new ModelFolder(folder);
        return models.refusal(models.write(name, text)).message();
    }

    private String refusalOfGltf(String nodes, String more) throws IOException {
        return refusal(
                "a.gltf",
                "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [" + FAULTY_NODE + ", " + nodes + "]" + more + "}");
    }

    private String refusalOfMesh(int uses, int vertices, String more) throws IOException {
        return refusalOfGltf(
                repeated(uses, "{\"mesh\": 0}"),
                ", \"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}" + more
                        + "}]}], \"accessors\": [{\"count\": " + vertices
                        + ", \"type\": \"VEC3\"}, {\"count\": 3, \"type\": \"SCALAR\"}]");
    }

    private static String repeated(int count, String item) {
        return String.join(",", Collections.nCopies(count, item));
    }

    private static String numbered(int count, String between, IntFunction<String> item) {
        return IntStream.rangeClosed(1, count).mapToObj(item).collect(Collectors.joining(between));
    }

    @Test
    void gltfFaces() throws IOException {
        assertThat(refusalOfMesh(1, 6_000_000, "")).startsWith("nodes[0].scale");
        assertThat(refusalOfMesh(1, 6_000_003, "")).contains("2000001 faces; at most 2000000");
        assertThat(refusalOfMesh(1, 2_000_003, ", \"mode\": 5")).contains("2000001 faces");
        assertThat(refusalOfMesh(3, 2_000_001, "")).contains("2000001 faces");
    }

    @Test
    void gltfNumbers() throws IOException {
        assertThat(refusalOfMesh(1, 19_999_999, ", \"indices\": 1")).startsWith("nodes[0].scale");
        assertThat(refusalOfMesh(1, 20_000_000, ", \"indices\": 1")).contains("60000003 numbers; at most 60000000");
        assertThat(refusalOfMesh(1, 300_000, ", \"indices\": 1, \"targets\": [" + repeated(5000, "{}") + "]"))
                .contains("numbers; at most 60000000");
    }

    @Test
    void gltfNodes() throws IOException {
        assertThat(refusalOfGltf(repeated(200_000, "{}"), "not JSON")).contains("200001 nodes; at most 200000");
        IntFunction<String> parent = node -> "{\"children\": [" + (node + 1) + "]}";
        assertThat(refusalOfGltf(numbered(199, ",", parent) + ", {}", "")).startsWith("nodes[0].scale");
        assertThat(refusalOfGltf(numbered(200, ",", parent) + ", {}", "")).contains("201 levels of nodes");
        assertThat(refusalOfGltf("[".repeat(300), "")).isEqualTo("the JSON has brackets more than 200 deep");
    }

    @Test
    void gltfKeys() throws IOException {
        byte[] times = ByteBuffer.allocate(8)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(4, 3500)
                .array();
        String animation = """
                , "buffers": [{"uri": "data:;base64,%s"}], "bufferViews": [{"buffer": 0, "byteLength": 8}],
                "accessors": [{"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"}, {"count": 2, "type": "VEC3"}],
                "animations": [{"samplers": [{"input": 0, "output": 1, "interpolation": "STEP"}], "channels": [%s]}]
                """.formatted(
                Base64.getEncoder().encodeToString(times),
                numbered(
                        5, ",", node -> "{\"sampler\": 0, \"target\": {\"path\": \"scale\", \"node\": " + node + "}}"));
        assertThat(refusalOfGltf(repeated(5, "{}"), animation)).contains("keys at 60 a second; at most 1000000");
    }

    @Test
    void objFacesNumbersAndObjects() throws IOException {
        assertThat(refusal("a.obj", "v 0\n" + "f 1 1 1\n".repeat(2_000_000))).startsWith("'v' needs 3 numbers");
        assertThat(refusal("a.obj", "v 0\n" + "f 1 1 1\n".repeat(2_000_001)))
                .contains("2000001 faces; at most 2000000");
        assertThat(refusal("a.obj", "v 0\nv" + " 0".repeat(60_000_000))).contains("60000001 numbers; at most 60000000");
        assertThat(refusal("a.obj", "v 0 0 0\n" + numbered(200_001, "", part -> "o " + part + "\nf 1 1 1\n")))
                .contains("200001 nodes; at most 200000");
    }

    @ParameterizedTest
    @EnumSource
    void theSidesOfAnImage(ImageFormat format) throws IOException {
        assertThat(ImageFormat.read(format.write(Image.of(8192, 1, (x, y) -> 0)))
                        .width())
                .isEqualTo(8192);
        assertThatIOException()
                .isThrownBy(() -> ImageFormat.read(format.write(Image.of(8193, 1, (x, y) -> 0))))
                .withMessage("it is 8193 by 1 pixels, but a side must be from 1 to 8192");
        assertThatIOException()
                .isThrownBy(() -> ImageFormat.read(format.write(Image.of(1, 8193, (x, y) -> 0))))
                .withMessageContaining("1 by 8193");
    }
}
