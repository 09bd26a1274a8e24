package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.modwright.cli.tests.Models.assertSameKeys;
import static org.modwright.cli.tests.Models.assertSameMotion;
import static org.modwright.cli.tests.Models.assertSameTriangles;
import static org.modwright.cli.tests.Models.convert;
import static org.modwright.cli.tests.Models.root;
import static org.modwright.cli.tests.Models.scene;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.io.FileNames;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Scene;
import org.modwright.gmod.Faces;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.Model;
import org.modwright.oni.model.motion.AttackExtent;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.testing.OniSplit;
import org.modwright.testing.TestData;

/** Models against what OniSplit made of them, and real files out and in again. */
class ModelCasesTest {
    private static final String BODY = "TRBSTCTFsuper_agent_body";

    @TempDir
    Path folder;

    private static Path inCase(String path) {
        return TestData.shared("oni/cases/" + path);
    }

    private static Path inMod(String path) {
        return TestData.shared("oni-public/michelePerilli+oni-mods/" + path);
    }

    @Test
    void meshesFromObjAndColladaAreOniSplits() throws IOException {
        Files.copy(inCase("m3gm-from-models/input/ramp.obj"), folder.resolve("ramp.obj"));
        Path source = Files.writeString(folder.resolve("a.modw"), "mesh ramp from \"ramp.obj\" texture TXMPcrate");
        succeeds("build", source, inCase("m3gm-from-models/input/block.dae"), "-o", folder);
        assertSameTriangles(
                scene(folder.resolve("M3GMramp.oni")), scene(inCase("m3gm-from-models/expected/oni/M3GMramp.oni")));
        // OniSplit turns half of three of the block's quads inside out.
        assertSameTriangles(
                scene(folder.resolve("M3GMblock.oni")),
                Models.facingItsNormals(scene(inCase("m3gm-from-models/expected/oni/M3GMblock.oni"))));
    }

    @Test
    void anObjectAnimationIsOniSplits() {
        succeeds("build", inCase("oban-from-dae/input/hoist.dae"), "-o", folder);
        assertSameKeys(folder.resolve("OBANhoist_anim.oni"), inCase("oban-from-dae/expected/oni/OBANhoist_anim.oni"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "dae"})
    void anObjectAnimationComesBack(String format) {
        for (Path file : TestData.find(inCase("oban-keys/expected/oni"), ".*\\.oni")) {
            assertSameKeys(convert(convert(file, format, folder), "oni", folder), file);
        }
    }

    @Test
    void aBodyIsOniSplits() {
        Scene wanted = scene(inCase("trbs-from-dae/expected/oni/TRBSdummy.oni"));
        assertSameTriangles(scene(convert(inCase("trbs-from-dae/input/dummy.dae"), "oni", folder)), wanted);
        assertSameTriangles(scene(convert(inCase("trbs-from-dae/expected/xml/TRBSdummy.xml"), "oni", folder)), wanted);
    }

    @Test
    void theRealBodyIsOniSplitsWithoutBeingToldOfBlender() {
        Scene ours = scene(convert(inMod("TCTFagent/model/" + BODY + ".dae"), "oni", folder));
        assertSameTriangles(ours, scene(inMod("compiled/" + BODY + ".oni")));
        Vector size = ours.bounds().max().minus(ours.bounds().min());
        assertThat(size.y()).as("it stands as tall as a man").isBetween(16.0, 21.0);
        assertThat(size.z()).isLessThan(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "dae"})
    void theRealBodyComesBack(String format) {
        Path body = inMod("compiled/" + BODY + ".oni");
        assertSameTriangles(scene(convert(convert(body, format, folder), "oni", folder)), scene(body));
    }

    @Test
    void theRealAnimationIsOniSplits() {
        Path made = convert(inMod("TCTFagent/animations/blender/TRAMTCSCOMpunch_fw_fw.xml"), "oni", folder);
        CharacterAnimation ours = root(made, CharacterAnimation.class);
        CharacterAnimation theirs = root(inMod("compiled/TRAMTCSCOMpunch_fw_fw.oni"), CharacterAnimation.class);
        assertSameMotion(ours, theirs, 0.05);
    }

    /** OniSplit misplaces the joints of a file whose transforms are in Blender's order, so it is given them in the standard one. */
    @Test
    void theReachOfTheRealAnimationIsOniSplits() throws IOException, InterruptedException {
        Path xml = inMod("TCTFagent/animations/blender/TRAMTCSCOMpunch_fw_fw.xml");
        Files.writeString(
                folder.resolve("TCSCOMpunch_fw.dae"),
                Files.readString(xml.resolveSibling("TCSCOMpunch_fw.dae"))
                        .replaceAll(
                                "(<scale [^/]*/scale>)((?:\\s*<rotate[^/]*/rotate>){3})\\s*(<translate[^/]*/translate>)",
                                "$3$2$1"));
        OniSplit.run("-create", folder, "-blender", Files.copy(xml, folder.resolve("TRAMtheirs.xml")));
        CharacterAnimation ours = root(convert(xml, "oni", folder), CharacterAnimation.class);
        CharacterAnimation theirs = root(folder.resolve("TRAMtheirs.oni"), CharacterAnimation.class);
        assertThat(ours.getAttackRing()).containsExactly(theirs.getAttackRing(), within(0.05f));
        assertThat(ours.getPositions())
                .zipSatisfy(
                        theirs.getPositions(),
                        (one, other) -> assertThat(new float[] {one.getHeight(), one.getBottom()})
                                .containsExactly(new float[] {other.getHeight(), other.getBottom()}, within(0.05f)));
        assertThat(ours.getAttacks().get(0).getExtents())
                .isNotEmpty()
                .zipSatisfy(
                        theirs.getAttacks().get(0).getExtents(),
                        (one, other) -> assertThat(numbersOf(one)).containsExactly(numbersOf(other), within(0.05f)));
    }

    private static float[] numbersOf(AttackExtent extent) {
        return new float[] {extent.getAngle() / 10, extent.getLength(), extent.getMinY(), extent.getMaxY()};
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "dae"})
    void aMoveOnABodyComesBack(String format) throws IOException {
        Path move = inMod("compiled/TRAMTCSCOMpunch_fw.oni");
        Path model = convert(move, format, folder, "--body", inMod("compiled/" + BODY + ".oni"));
        Path source = Files.writeString(
                folder.resolve("a.modw"), "asset CharacterAnimation punch from \"" + model.getFileName() + "\"");
        succeeds("build", source, "-o", folder);
        assertSameMotion(
                root(folder.resolve("TRAMpunch.oni"), CharacterAnimation.class),
                root(move, CharacterAnimation.class),
                0.6);
    }

    @Test
    void oniSplitReadsOurColladaOfABodyAndItsMove() throws IOException, InterruptedException {
        OniSplit.require();
        Path body = inMod("compiled/" + BODY + ".oni");
        Path move = inMod("compiled/TRAMTCSCOMpunch_fw.oni");
        Path model = convert(move, "dae", folder, "--body", body);
        Path xml = Files.writeString(
                folder.resolve("TRAMagain.xml"),
                Files.readString(inMod("TCTFagent/animations/blender/TRAMTCSCOMpunch_fw_fw.xml"))
                        .replace("TCSCOMpunch_fw.dae", model.getFileName().toString()));
        OniSplit.run("-create", folder, xml);
        OniSplit.run("-create:trbs", folder, convert(body, "dae", folder));
        assertSameMotion(
                root(folder.resolve("TRAMagain.oni"), CharacterAnimation.class),
                root(move, CharacterAnimation.class),
                0.6);
        assertSameTriangles(scene(folder.resolve(BODY + ".oni")), scene(body));
    }

    @Test
    void everyExtractedXmlThatLinksColladaCompiles() throws IOException {
        int count = 0;
        for (Path xml : TestData.find(inCase(""), ".*/expected/xml/.*\\.xml")) {
            if (Files.readString(xml).contains(".dae<")) {
                succeeds("build", xml, "-o", folder.resolve("out" + count++));
            }
        }
        assertThat(count).isGreaterThan(5);
    }

    @Test
    void theDoorsOfALevelBecomeNamedMeshesAsInOniSplit() throws IOException, InterruptedException {
        Path xml = inCase("onlv-doors/expected/xml/ONLVdepot.xml");
        succeeds("build", xml, "-o", folder.resolve("ours"));
        OniSplit.run("-create", folder.resolve("theirs"), xml);
        succeeds("diff", folder.resolve("ours/ONLVdepot.oni"), folder.resolve("theirs/ONLVdepot.oni"));
        for (Path mesh : TestData.find(folder.resolve("theirs"), "M3GM.*")) {
            assertSameTriangles(scene(folder.resolve("ours").resolve(mesh.getFileName())), scene(mesh));
        }
    }

    @Test
    void everyGmodKeepsItsFacesFlagsAndMountsThroughOurGltf() {
        Path corpus = TestData.shared("gmod/corpus");
        Run.of("convert", corpus, "--to", "glb", "-o", folder);
        List<Path> models = TestData.find(folder, ".*\\.glb");
        assertThat(models).hasSizeGreaterThan(490);
        for (Path glb : models) {
            Run.of("convert", glb, "--to", "gmod", "-o", folder, "--force");
            String name = FileNames.baseName(glb) + ".gmod";
            Model before = Models.gmod(corpus.resolve(name));
            Model after = Models.gmod(folder.resolve(name));
            assertThat(describe(after)).as(name).isEqualTo(describe(before));
            assertThat(after.getVertexCount()).isLessThanOrEqualTo(before.getVertexCount());
        }
    }

    private static List<Object> describe(Model model) {
        List<Vector> rest = Faces.restPositions(model);
        return List.of(
                model.getFaces().stream().map(face -> describe(face, rest)).toList(),
                model.getMounts().stream()
                        .map(mount ->
                                mount.getName() + Vector.of(mount.getPosition()).plus(Vector.ZERO))
                        .toList(),
                model.getTextureAnimations().stream()
                        .filter(move -> move.getFace() < model.getFaces().size())
                        .map(move -> move.getFace() + " " + move.getFrameCount() + " " + move.getSpeed())
                        .sorted()
                        .toList(),
                model.getAnimations().get(0).getName());
    }

    private static List<Object> describe(Face face, List<Vector> rest) {
        return List.of(
                face.getTexture(),
                face.getFlags(),
                face.getTextureScale(),
                Faces.cornerPositions(face, rest).stream()
                        .map(Vector.ZERO::plus)
                        .toList(),
                Faces.usedCorners(face).stream()
                        .map(corner -> finite(corner.getUv()[0]) + " " + finite(corner.getUv()[1]))
                        .toList());
    }

    private static float finite(float value) {
        return Float.isFinite(value) ? value + 0f : 0;
    }
}
