package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.FileNames;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.ModelReader;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder.Corner;
import org.modwright.geometry.scene.Scene;
import org.modwright.gmod.binary.GmodReader;
import org.modwright.gmod.model.Model;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.OniReader;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.motion.Keys;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.oni.scene.OniScenes;

/** Reads what the commands wrote, and compares shapes by their meaning. */
final class Models {
    private Models() {}

    static Path convert(Path file, String format, Path folder, Object... more) {
        succeeds(Stream.concat(Stream.of("convert", file, "--to", format, "-o", folder), Stream.of(more))
                .toArray());
        return folder.resolve(FileNames.baseName(file) + "." + format);
    }

    static OniFile oni(Path file) {
        return OniReader.read(file, bytes(file), new Findings()).orElseThrow().model();
    }

    static <T extends Instance> T root(Path file, Class<T> type) {
        return type.cast(OniFiles.root(SpecialForms.opened(
                        OniReader.read(file, bytes(file), new Findings()).orElseThrow())
                .model()));
    }

    static Model gmod(Path file) {
        return GmodReader.read(file.toString(), bytes(file), new Findings())
                .orElseThrow()
                .model();
    }

    /** Of a .oni or a model file, in Oni's unit. */
    static Scene scene(Path file) {
        return FileNames.extension(file).equals("oni")
                ? new OniScenes(LinkTargets.NONE).of(oni(file)).orElseThrow()
                : ModelReader.read(file, bytes(file), new Findings())
                        .orElseThrow()
                        .inUnit(OniScenes.METRES_PER_UNIT);
    }

    static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private record Triangle(List<Corner> corners, String texture) {
        boolean isLike(Triangle other) {
            return texture.equals(other.texture)
                    && IntStream.range(0, 3)
                            .anyMatch(shift -> IntStream.range(0, 3)
                                    .allMatch(i -> isNear(corners.get(i), other.corners.get((i + shift) % 3))));
        }
    }

    private static boolean isNear(Corner a, Corner b) {
        return isNear(a.position(), b.position())
                && isNear(a.normal(), b.normal())
                && isNear(new Vector(a.u(), a.v(), 0), new Vector(b.u(), b.v(), 0));
    }

    static boolean isNear(Vector a, Vector b) {
        return a.minus(b).length() < 1e-3;
    }

    /** The same triangles where they stand, in any order: their fronts, normals, UVs and textures. */
    static void assertSameTriangles(Scene actual, Scene wanted) {
        List<Triangle> left = triangles(actual);
        assertThat(left).isNotEmpty().hasSameSizeAs(triangles(wanted));
        for (Triangle triangle : triangles(wanted)) {
            left.remove(left.stream()
                    .filter(triangle::isLike)
                    .findFirst()
                    .orElseThrow(() ->
                            new AssertionError(wanted.name() + " lacks " + triangle + "; it has " + left.get(0))));
        }
    }

    private static List<Triangle> triangles(Scene scene) {
        List<Triangle> triangles = new ArrayList<>();
        for (Mesh mesh : scene.placedMeshes()) {
            for (int i = 0; i < mesh.faceCount(); i++) {
                int face = i;
                for (int last = 2; last < mesh.cornerCount(face); last++) {
                    triangles.add(new Triangle(
                            Stream.of(0, last - 1, last)
                                    .map(corner -> Corner.of(mesh, mesh.vertex(face, corner)))
                                    .toList(),
                            mesh.material(face).texture()));
                }
            }
        }
        return triangles;
    }

    /** With every triangle's corners in the order that the normals of its vertices call for. */
    static Scene facingItsNormals(Scene scene) {
        return scene.mapMeshes(mesh -> {
            int[] corners = mesh.triangles();
            for (int at = 0; at < corners.length; at += 3) {
                int second = corners[at + 1];
                Vector front = Vector.normalOf(
                        mesh.position(corners[at]), mesh.position(second), mesh.position(corners[at + 2]));
                if (front.dot(Corner.of(mesh, second).normal()) < 0) {
                    corners[at + 1] = corners[at + 2];
                    corners[at + 2] = second;
                }
            }
            return Mesh.of(
                    mesh.name(), mesh.positions(), mesh.normals(), mesh.uvs(), Mesh.facesOf(corners), mesh.material(0));
        });
    }

    static void assertSameKeys(Path actual, Path wanted) {
        int frames = root(wanted, ObjectAnimation.class).getFrameCount();
        assertThat(root(actual, ObjectAnimation.class).getFrameCount()).isEqualTo(frames);
        Scene ours = scene(actual);
        Scene theirs = scene(wanted);
        for (int frame = 0; frame < frames; frame++) {
            assertThat(ours.roots()
                            .get(0)
                            .transformAt(ours.name(), frame / 60.0)
                            .toFloats())
                    .containsExactly(
                            theirs.roots()
                                    .get(0)
                                    .transformAt(theirs.name(), frame / 60.0)
                                    .toFloats(),
                            within(1e-3f));
        }
    }

    static void assertSameMotion(CharacterAnimation ours, CharacterAnimation theirs, double degrees) {
        assertThat(ours.getHeights()).isNotEmpty().containsExactly(theirs.getHeights(), within(1e-3f));
        assertThat(ours.getVelocities()).containsExactly(theirs.getVelocities(), within(1e-3f));
        for (int bone = 0; bone < 19; bone++) {
            for (int frame = 0; frame < theirs.getHeights().length; frame++) {
                double dot = Keys.of(ours.getRotations().get(bone))
                        .at(frame)
                        .unit()
                        .dot(Keys.of(theirs.getRotations().get(bone)).at(frame).unit());
                assertThat(Math.toDegrees(2 * Math.acos(Math.min(1, Math.abs(dot)))))
                        .as("bone %d at frame %d", bone, frame)
                        .isLessThan(degrees);
            }
        }
    }
}
