package org.modwright.geometry.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.geometry.tests.ModelFormatsTest.SAIL;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;

class BadModelsTest {
    private static final String GLTF = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
             "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
               {"bufferView": 0, "byteOffset": 36, "componentType": 5121, "count": 3, "type": "SCALAR"}],
             "bufferViews": [{"buffer": 0, "byteLength": 40}],
             "buffers": [{"byteLength": 40, "uri": "a.bin"}]}
            """;
    private static final String OBJ = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
    private static final String COLLADA = ModelFormatsTest.COLLADA.formatted("", "", "");

    private Path outside;
    private ModelFolder models;

    @BeforeEach
    void makeProject(@TempDir Path folder) throws IOException {
        outside = folder;
        models = new ModelFolder(folder.resolve("mod/models"));
        Files.createDirectories(models.folder());
        Files.writeString(folder.resolve("mod/modwright.toml"), "");
        ByteBuffer data = ByteBuffer.allocate(40).order(ByteOrder.LITTLE_ENDIAN);
        data.putFloat(12, 1).putFloat(28, 1).put(36, new byte[] {0, 1, 2, 7});
        for (String place : List.of("a.bin", "mod/a.bin", "mod/models/a.bin")) {
            Files.write(folder.resolve(place), data.array());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            gltf | a.bin | gone.bin | 7:40: error: cannot read 'gone.bin': there is no such file or folder [missing-file]
            gltf | , "uri": "a.bin" | `` | buffers[0] has no uri
            gltf | a.bin | data:;base64,@@ | buffers[0].uri holds data that is not valid base64
            gltf | 36 | 37 | 3:72: error: meshes[0].primitives[0].indices has the index 7 as its item 2, but there are 3 vertices
            gltf | "mesh": 0 | "mesh": 1 | 2:21: error: nodes[0].mesh is 1, but meshes has 1, counted from 0 [model-bad-index]
            gltf | "mesh": 0 | "mesh": "0" | nodes[0].mesh must be a number
            gltf | "mesh": 0 | "children": [0] | nodes[0] has two parents, or holds itself
            gltf | "count": 3, "type": "VEC3" | "count": 2000000000, "type": "VEC3" | needs 24000000000 bytes, but its buffer view has 40
            gltf | "bufferView": 0, "componentType": 5126, "count": 3 | "count": 2000000000 | [model-too-large]
            gltf | 0, "byteLength": 40 | 0, "byteLength": 41 | ends at byte 41, but buffers[0] has only 40
            gltf | "2.0" | "1.0" | asset.version is '1.0'; only glTF 2 is read
            gltf | "scenes" | "extensionsRequired": ["KHR_draco_mesh_compression"], "scenes" | export without compression
            gltf | "nodes": [{ | "nodes" [{ | 2:10: error: the JSON is not well-formed: a colon is missing before '[' [
            gltf | "mesh": 0 | "mesh": 0 "name": "a" | : a comma or a closing bracket is missing before '"' [
            gltf | "mesh": 0 | "mesh": 0, | : no comma may stand before '}' [
            gltf | [0] | [0,] | : no comma may stand before ']' [
            gltf | [0] | [0} | : '}' does not match the bracket that is open [
            gltf | "mesh": 0 | mesh: 0 | : a name in double quotes must come here, not 'm' [
            gltf | "mesh": 0 | "mesh": , | : a value must come here, not ',' [
            gltf | "mesh": 0 | 'mesh': 0 | : names and texts take double quotes [
            gltf | "mesh": 0 | "mesh": crate | : 'crate' is no value; a text needs double quotes [
            gltf | "mesh": 0 | "scale": [NaN, 1, 1] | : 'NaN' is no number that glTF allows; mend the value and export again [
            gltf | "mesh": 0 | "scale": [1., 1, 1] | : a number is written like 0.5, -2 or 1e-3 [
            gltf | "mesh": 0 | /* crate */ | : glTF allows no comments [
            gltf | a.bin | data\\a.bin | : a backslash in a text must be doubled; in a path, use / [
            gltf | a.bin" | a.bin | : a text lacks its closing quote, or holds a tab or a line break [
            gltf | .bin"}]} | .bin" | : it ends before its brackets are closed; the file may be cut short [
            obj | 3/1 | 4/1 | 5:1: error: a face uses vertex 4, but there are 3, counted from 1 [model-bad-index]
            obj | 3/1 | 0/1 | a face uses vertex 0
            obj | 3/1 | 3/-2 | a face uses UV -2, but there are 1
            obj | v 1 0 0 | v 1,5 0 0 | 2:1: error: v needs a number, but has '1,5'; a fraction takes a point
            obj | v 1 0 0 | v 1 0 | 'v' needs 3 numbers, but has 2
            dae | 0 1 3 | 0 1 4 | 6:61: error: <p> has the index 4 as its number 3, but 'p' has 4 items, counted from 0 [model-bad-index]
            dae | 0 1 3 | 0 1 | has 2 corners, which do not make whole triangles
            dae | count="4" | count="5" | has 12 numbers, too few for 5 items of 3
            dae | url="#g" | url="#h" | refers to '#h', but no <geometry> has that id
            dae | url="#g" | url="../b.dae#g" | [model-outside-project]
            dae | <instance_geometry url="#g"/> | <instance_node url="#n"/> | or a node that holds itself
            dae | </mesh> | `` | [syntax]
            """)
    void aFaultIsNamedAtItsPlace(String format, String from, String to, String wanted) throws IOException {
        String sound = format.equals("gltf") ? GLTF : format.equals("obj") ? OBJ : COLLADA;
        assertThat(models.read(models.write("a." + format, sound)).placedMeshes())
                .hasSize(1);
        assertThat(models.refusal(models.write("a." + format, sound.replace(from, to))))
                .asString()
                .contains(wanted);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../../a.bin",
                "%2E%2E/%2e%2e/a.bin",
                "..\\\\..\\\\a.bin",
                "OUTSIDE/a.bin",
                "file://OUTSIDE/a.bin",
                "C:/a.bin"
            })
    void aBufferOutsideTheProjectIsNotOpened(String uri) throws IOException {
        String named = uri.replace("OUTSIDE", outside.toString().replace('\\', '/'));
        assertThat(models.refusal(models.write("a.gltf", GLTF.replace("a.bin", named)))
                        .rule()
                        .id())
                .isEqualTo("model-outside-project");
    }

    @Test
    void aBufferMayLieAnywhereInTheProjectButALooseModelHasOnlyItsFolder() throws IOException {
        Path file = models.write("a.gltf", GLTF.replace("a.bin", "../a.bin"));
        assertThat(models.attempt(file)).isPresent();
        Files.delete(outside.resolve("mod/modwright.toml"));
        assertThat(models.refusal(file).rule().id()).isEqualTo("model-outside-project");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkDoesNotLeadOutOfTheProject() throws IOException {
        Files.createSymbolicLink(models.folder().resolve("b.bin"), outside.resolve("a.bin"));
        assertThat(models.refusal(models.write("a.gltf", GLTF.replace("a.bin", "b.bin")))
                        .rule()
                        .id())
                .isEqualTo("model-outside-project");
    }

    @Test
    void materialsOutsideAreRefusedButMissingOnesAndFarImagesOnlyWarn() throws IOException {
        models.write("a.mtl", "newmtl m\nmap_Kd D:\\art\\rust.png\n");
        Path file = models.write("a.obj", "mtllib a.mtl\nmtllib gone.mtl\nusemtl m\n" + OBJ);
        assertThat(models.read(file).materials().get(0).texture()).isEqualTo("rust");
        assertThat(models.ruleIds()).containsExactly("model-companion-unread", "model-companion-unread");
        Path far = models.write("b.obj", "mtllib ../../a.bin\n" + OBJ);
        assertThat(new ModelFolder(models.folder()).refusal(far).rule().id()).isEqualTo("model-outside-project");
    }

    @Test
    void aKeyAtAnAbsurdTimeIsRefused() throws IOException {
        Motion motion = new Motion("m", List.of(new Motion.Key(1e9, Placement.of(Matrix.IDENTITY))));
        Path file =
                models.write(ModelFormatsTest.sceneOf(Node.named("n").withMotions(List.of(motion))), ModelFormat.GLB);
        assertThat(models.refusal(file)).asString().contains("runs for 1000000000 seconds; at most 3600");
    }

    @Test
    void anExternalEntityIsNeverResolved() throws IOException {
        Path name = Files.writeString(outside.resolve("name.txt"), "private");
        String doctype = "<!DOCTYPE COLLADA [<!ENTITY e SYSTEM '" + name.toUri() + "'>]>";
        Path file = models.write("a.dae", doctype + COLLADA.replace("0 1 3", "&e;"));
        assertThat(models.refusal(file)).asString().contains("[syntax]").doesNotContain("private");
    }

    @ParameterizedTest
    @EnumSource
    void noDamageMakesAReaderThrow(ModelFormat format) throws IOException {
        Placement rest = Placement.of(Matrix.IDENTITY);
        Motion motion = new Motion("m", List.of(new Motion.Key(0, rest), new Motion.Key(0.05, rest)));
        Path file = models.write(
                ModelFormatsTest.sceneOf(Node.named("n").withMesh(SAIL).withMotions(List.of(motion))), format);
        byte[] sound = Files.readAllBytes(file);
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 600; trial++) {
            byte[] damaged = Arrays.copyOf(sound, trial % 10 == 0 ? 1 + random.nextInt(sound.length) : sound.length);
            int at = random.nextInt(damaged.length);
            while (trial % 2 == 1 && at < damaged.length - 1 && !Character.isDigit(damaged[at])) {
                at++;
            }
            damaged[at] = (byte) "0123456789- x".charAt(random.nextInt(13));
            ModelFolder fresh = new ModelFolder(models.folder());
            boolean isRead = fresh.attempt(Files.write(file, damaged))
                    .map(scene -> ModelFolder.corners(scene))
                    .isPresent();
            assertThat(fresh.findings().hasFatal()).isEqualTo(!isRead);
            refused += isRead ? 0 : 1;
        }
        assertThat(refused).isPositive();
    }
}
