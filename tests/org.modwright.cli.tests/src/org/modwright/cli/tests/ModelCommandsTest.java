package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.modwright.cli.tests.Models.convert;
import static org.modwright.cli.tests.Models.root;
import static org.modwright.cli.tests.Models.scene;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.geometry.scene.Scene;
import org.modwright.gmod.Faces;
import org.modwright.gmod.model.Model;
import org.modwright.oni.model.fixture.FurnitureClass;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.motion.Keys;

/** Models in the commands, in the language and in XML. */
class ModelCommandsTest {
    static final String FLAG = """
            gmod flag {
              texture cloth = "art/cloth.v2.TGA"
              texture pole = "pole.tga"
              animation wave {
                frame { (0, 0, 0) (2, 0, 0) (2, 0, 1) (0, 0, 1) (1, 0, 3) }
                frame { (0, 0, 0) (2, 1, 0) (2, 1, 1) (0, 0, 1) (1, 0, 3) }
              }
              animation rest { frame { (0, 0, 0) (1, 0, 0) (1, 0, 1) (0, 0, 1) (1, 0, 3) } }
              quad 0 1 2 3 as front texture cloth flags tint, selected
              triangle 3 2 4 texture pole
              mount Top at (1, 2, 3)
              flipbook front frames 2 speed 1
            }
            """;

    private static final int[] PARENTS = {-1, 0, 1, 2, 0, 4, 5, 0, 7, 8, 9, 9, 11, 12, 13, 9, 15, 16, 17};

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** As a .glb in metres. */
    private Path write(String name, Node... nodes) throws IOException {
        Map<String, byte[]> files = ModelFormat.GLB.write(
                new Scene(name, 1, List.of(nodes)), name, new Findings(), Place.startOf(Source.ofBinary(name)));
        return Files.write(folder.resolve(name + ".glb"), files.get(name + ".glb"));
    }

    /** Triangles a metre wide and two high, which share no vertex. */
    private static Node fence(String name, String texture, int triangles) {
        float[] positions = new float[triangles * 9];
        for (int i = 0; i < triangles; i++) {
            System.arraycopy(new float[] {0, 0, i, 1, 0, i, 0, 2, i}, 0, positions, i * 9, 9);
        }
        int[] faces = Mesh.facesOf(IntStream.range(0, triangles * 3).toArray());
        return Node.named(name)
                .withMesh(Mesh.of(name, positions, new float[0], new float[0], faces, Material.textured(texture)));
    }

    private static Motion turning(String clip, double degrees) {
        return new Motion(
                clip,
                List.of(
                        new Motion.Key(0, new Placement(Vector.Y, Rotation.NONE, Placement.UNSCALED)),
                        new Motion.Key(
                                0.5,
                                new Placement(
                                        new Vector(0, 1, 3), Rotation.about(Vector.Y, degrees), Placement.UNSCALED))));
    }

    private void writeCrane() throws IOException {
        Matrix lying = Matrix.of(2, Rotation.about(Vector.Z, -90), new Vector(7, 0, 0));
        write(
                "crane",
                fence("arm", "rust", 1).withTransform(lying),
                fence("hook", "steel", 2).withMotions(List.of(turning("swing", 90))));
    }

    private Run build(String source) throws IOException {
        return Run.of("build", write("a.modw", source), "-o", folder.resolve("build"));
    }

    @Test
    void aNodeIsTakenAsItIsSeenAboutItsOwnOrigin() throws IOException {
        writeCrane();
        Run run = build("""
                mesh arm from "crane.glb#arm"
                mesh all from "crane.glb" texture TXMPpaint
                animation swing from "crane.glb#hook" { flags normal_loop }
                gmod arm from "crane.glb#arm"
                """);
        assertThat(run.status()).as(run.out()).isZero();
        Scene arm = scene(folder.resolve("build/M3GMarm.oni"));
        assertThat(arm.materials()).containsExactly(Material.textured("rust"));
        assertThat(arm.bounds().min().toFloats()).containsExactly(new float[] {0, -20, 0}, within(1e-4f));
        assertThat(arm.bounds().max().toFloats()).containsExactly(new float[] {40, 0, 0}, within(1e-4f));
        Scene all = scene(folder.resolve("build/M3GMall.oni"));
        assertThat(all.materials()).containsExactly(Material.textured("paint"));
        assertThat(all.bounds().max().x()).isCloseTo(110, within(1e-4));
        ObjectAnimation swing = root(folder.resolve("build/OBANswing.oni"), ObjectAnimation.class);
        assertThat(swing.getFlags()).isEqualTo(1);
        assertThat(swing.getKeyFrames()).hasSize(31);
        assertThat(swing.getKeyFrames().get(15).getTranslation()).containsExactly(0, 10, 15);
        assertThat(Bounds.around(Faces.restPositions(Models.gmod(folder.resolve("build/arm.gmod"))))
                        .min()
                        .z())
                .isCloseTo(-2, within(1e-5));
        assertThat(Run.of("fmt", "--check", folder).status()).isZero();
    }

    @Test
    void aMovingNodeTakesItsParentsAlongInItsAnimationButNotInItsMesh() throws IOException {
        Node hook = fence("hook", "steel", 1).withMotions(List.of(turning("swing", 90)));
        write(
                "crane",
                fence("base", "rust", 1),
                fence("arm", "rust", 1)
                        .withTransform(Matrix.of(2, Rotation.NONE, Vector.X))
                        .withChildren(List.of(fence("lamp", "glass", 1), hook)));
        build("mesh hook from \"crane.glb#hook\" animation swing from \"crane.glb#hook\"");
        assertThat(scene(folder.resolve("build/M3GMhook.oni")).bounds().max()).isEqualTo(new Vector(10, 20, 0));
        ObjectAnimation swing = root(folder.resolve("build/OBANswing.oni"), ObjectAnimation.class);
        assertThat(swing.getBaseTransform()).startsWith(2, 0, 0);
        assertThat(swing.getKeyFrames().get(30).getTranslation()).containsExactly(10, 20, 60);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            mesh a from "crane.glb#amr" | a.modw:1:13: error: 'crane.glb' has no node or animation called 'amr'
            mesh a from "crane.glb#amr" | fix: Change it to arm
            mesh a from "crane.glb" | 'crane' has 2 textures, but an M3GM has 1 [model-too-large]
            mesh a from "wall.glb" | 'wall' needs 2100 points, but an M3GM holds at most 2047 [model-too-large]
            mesh a from "gone.glb" | cannot read 'gone.glb': there is no such file
            mesh a from "crane.blend" | 'crane.blend' is no kind of model
            mesh a from "bad.obj" | a.modw:1:13: error: in 'bad.obj', a face uses vertex 2, but there are 1
            mesh a from "bad.obj" | bad.obj:2:1
            animation a from "crane.glb#arm" | 'arm' has no node that moves
            asset TRBS a from "crane.glb" | has 1 part from 'arm' on, but a body has 19
            asset ONLD a from "crane.glb" | of which no ONLD can be made
            objects a { object b { geometry from "wall.glb" geometry M3GMa } } | given both by names and from a model
            """)
    void aMistakeIsExplained(String source, String wanted) throws IOException {
        writeCrane();
        write("wall", fence("wall", "brick", 700));
        write("bad.obj", "v 0 0 0\nf 1 2 3\n");
        Run run = build(source);
        assertThat(run.out()).contains(wanted);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void whatIsTooLargeForOneMeshIsSplitWhereThatIsAllowed() throws IOException {
        write("wall", fence("wall", "brick", 700), fence("gate", "wood", 1));
        write("town", fence("town", "brick", 6000));
        Run run = build("""
                asset M3GA wall from "wall.glb"
                asset OFGA town from "town.glb"
                objects yard { object wall { script 1 geometry from "wall.glb" } }
                """);
        assertThat(run.out()).doesNotContain("error", "warning");
        assertThat(root(folder.resolve("build/M3GAwall.oni"), MeshArray.class).getGeometries())
                .hasSize(3);
        assertThat(root(folder.resolve("build/OFGAtown.oni"), FurnitureClass.class)
                        .getParts())
                .hasSize(10);
        assertThat(scene(folder.resolve("build/OFGAtown.oni")).placedMeshes().stream()
                        .mapToInt(Mesh::faceCount)
                        .sum())
                .isEqualTo(6000);
        assertThat(succeeds("info", folder.resolve("build/OBOAyard.oni")).out()).contains("3 M3GM");
        assertThat(build("asset M3GA town from \"town.glb\"").out()).contains("needs 10 meshes", "at most 8");
        assertThat(Run.of("convert", folder.resolve("town.glb"), "--to", "gmod", "-o", folder)
                        .out())
                .contains("18000", "512");
        assertThat(folder.resolve("town.gmod")).doesNotExist();
    }

    @Test
    void aGmodComesBackFromOurGltfAsItWas() throws IOException {
        Path source = write("flag.modw", FLAG);
        succeeds("diff", source, convert(convert(source, "glb", folder), "gmod", folder));
    }

    @ParameterizedTest
    @ValueSource(strings = {"oni", "dae", "obj"})
    void aGmodKeepsItsShapeAndTexturesByWayOfAnotherForm(String format) throws IOException {
        Path between = convert(write("flag.modw", FLAG), format, folder);
        Model model = Models.gmod(convert(between, "gmod", folder));
        assertThat(model.getVertexCount()).isEqualTo(5);
        assertThat(Bounds.around(Faces.restPositions(model)).max()).isEqualTo(new Vector(2, 0, 3));
        assertThat(model.getFaces()).extracting(face -> face.getTexture()).containsOnly("cloth.v2.tga", "pole.tga");
        assertThat(model.getFaces().get(0).getNormal()).containsExactly(0, -1, 0);
        assertThat(model.getFaces().get(0).getFlags()).isEqualTo(format.equals("oni") ? 0 : Faces.TINT);
    }

    @Test
    void aModelInAFolderIsNoSourceUnlessXmlLinksIt() throws IOException {
        writeCrane();
        write("rubbish.dae", "<");
        write("leaf", fence("leaf", "wood", 1).withTransform(Matrix.translation(Vector.X)));
        write("gate.xml", "<Oni><M3GA id='0'><Geometries><Link>leaf.glb</Link></Geometries></M3GA></Oni>");
        write(
                "desk.xml",
                "<Oni><OFGA id='0'><EnvParticle/><Elements><OFGAElement><GunkFlags/><Geometry>leaf.glb</Geometry></OFGAElement></Elements></OFGA></Oni>");
        succeeds("check", folder);
        succeeds("build", folder, "-o", folder.resolve("build"));
        assertThat(folder.resolve("build").toFile().list())
                .containsOnly("M3GAgate.oni", "M3GMleaf.oni", "OFGAdesk.oni");
        assertThat(scene(folder.resolve("build/OFGAdesk.oni")).bounds().max()).isEqualTo(new Vector(10, 20, 0));
        assertThat(scene(convert(folder.resolve("gate.xml"), "obj", folder.resolve("build")))
                        .bounds()
                        .max())
                .isEqualTo(new Vector(10, 20, 0));
    }

    @Test
    void anExportReplacesAnEarlierExportButNoArtistsFile() throws IOException {
        String theirs = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
        write("lid.obj", theirs);
        Path source = write("lid.modw", "mesh lid from \"lid.obj\" texture TXMPtin");
        assertThat(Run.of("convert", source, "--to", "obj", "-o", folder).err()).contains("use --force");
        assertThat(folder.resolve("lid.obj")).hasContent(theirs);
        convert(source, "dae", folder);
        write("lid.obj", theirs.replace("v 1", "v 5"));
        assertThat(scene(convert(source, "dae", folder)).bounds().max().x()).isEqualTo(5);
    }

    @Test
    void whatHasNoShapeIsRefusedByItselfAndPassedOverInAFolder() throws IOException {
        Path source = write("a.modw", "asset ONLD a { LevelNumber 1 }");
        write("flag.modw", FLAG);
        Run run = Run.of("convert", source, "--to", "glb", "-o", folder.resolve("build"));
        assertThat(run.err()).contains("'ONLDa' has no shape");
        assertThat(run.status()).isEqualTo(2);
        succeeds("convert", folder, "--to", "glb", "-o", folder.resolve("build"));
        assertThat(folder.resolve("build").toFile().list()).containsOnly("flag.glb");
    }

    private static Node limb(int bone, List<String> names, boolean reversed) {
        List<Node> children = new ArrayList<>();
        for (int child = 0; child < PARENTS.length; child++) {
            if (PARENTS[child] == bone) {
                children.add(limb(child, names, reversed));
            }
        }
        if (reversed) {
            Collections.reverse(children);
        }
        return fence(names.get(bone), "skin", bone + 1)
                .withTransform(Matrix.translation(Vector.X.times(bone)))
                .withChildren(children)
                .withMotions(bone == 0 ? List.of(turning("left", 90), turning("right", -90)) : List.of());
    }

    @Test
    void aBodyGoesByTheUsualNamesAndAMoveByItsAnimation() throws IOException {
        List<String> names =
                List.of(("pelvis left_thigh left_calf left_foot right_thigh right_calf right_foot mid chest neck head "
                                + "left_shoulder left_biceps left_wrist left_handfist right_shoulder right_biceps right_wrist right_handfist")
                        .split(" "));
        write("hero", limb(0, names, true));
        Run run = build("""
                asset TRBS hero from "hero.glb"
                asset CharacterAnimation left from "hero.glb#left"
                asset CharacterAnimation right from "hero.glb#right" { Attacks [{ Start 2 End 4 Bones left_fist }] }
                """);
        assertThat(run.status()).as(run.out()).isZero();
        assertThat(scene(folder.resolve("build/TRBShero.oni")).placedMeshes())
                .allMatch(mesh -> mesh.faceCount() == names.indexOf(mesh.name()) + 1);
        for (String side : List.of("left", "right")) {
            CharacterAnimation move = root(folder.resolve("build/TRAM" + side + ".oni"), CharacterAnimation.class);
            assertThat(move.getHeights()).hasSize(30).containsOnly(10);
            assertThat(move.getVelocities()).startsWith(0, 1);
            assertThat(Keys.of(move.getRotations().get(0))
                            .at(15)
                            .apply(Vector.Z)
                            .x())
                    .isCloseTo(side.equals("left") ? 0.707 : -0.707, within(0.01));
            assertThat(move.getAttacks())
                    .map(attack -> attack.getExtents().size())
                    .isEqualTo(side.equals("left") ? List.of() : List.of(3));
        }
        assertThat(Run.of("convert", folder.resolve("build/TRAMleft.oni"), "--to", "glb", "-o", folder)
                        .err())
                .contains("--body");
    }
}
