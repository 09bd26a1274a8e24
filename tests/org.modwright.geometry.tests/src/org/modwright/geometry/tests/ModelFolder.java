package org.modwright.geometry.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.format.ModelReader;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Scene;

/** A folder in which model files are written and read. */
record ModelFolder(Path folder, Findings findings) {
    ModelFolder(Path folder) {
        this(folder, new Findings());
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), text.getBytes(UTF_8));
    }

    Path write(Scene scene, ModelFormat format) throws IOException {
        for (Map.Entry<String, byte[]> file : format.write(scene, "a", findings, Place.startOf(Source.ofBinary("a")))
                .entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder.resolve("a." + format.extension());
    }

    Optional<Scene> attempt(Path file) throws IOException {
        return ModelReader.read(file, Files.readAllBytes(file), findings);
    }

    Scene read(Path file) throws IOException {
        return attempt(file).orElseThrow(() -> new AssertionError(findings.all()));
    }

    /** The one finding that keeps the file from being read. */
    Finding refusal(Path file) throws IOException {
        assertThat(attempt(file)).isEmpty();
        assertThat(findings.all()).hasSize(1);
        return findings.all().get(0);
    }

    List<String> ruleIds() {
        return findings.all().stream().map(finding -> finding.rule().id()).toList();
    }

    /** Each corner of each triangle where it stands, with its UV and its texture, to three places. */
    static List<String> corners(Scene scene) {
        List<String> corners = new ArrayList<>();
        for (Mesh mesh : scene.placedMeshes()) {
            int[] triangles = mesh.triangles();
            int at = 0;
            for (int face = 0; face < mesh.faceCount(); face++) {
                for (int i = 0; i < 3 * (mesh.cornerCount(face) - 2); i++) {
                    int vertex = triangles[at++];
                    Vector uv = mesh.uvs().length == 0
                            ? Vector.ZERO
                            : new Vector(mesh.uvs()[vertex * 2], mesh.uvs()[vertex * 2 + 1], 0);
                    corners.add(rounded(mesh.position(vertex)) + " " + rounded(uv) + " "
                            + mesh.material(face).texture());
                }
            }
        }
        return corners;
    }

    static Vector rounded(Vector v) {
        return new Vector(
                Math.round(v.x() * 1000) / 1000.0,
                Math.round(v.y() * 1000) / 1000.0,
                Math.round(v.z() * 1000) / 1000.0);
    }
}
