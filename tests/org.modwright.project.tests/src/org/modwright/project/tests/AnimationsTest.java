package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.io.FileNames;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.OniWriter;
import org.modwright.oni.derive.Quaternions;
import org.modwright.oni.model.animation.PackedAnimation;
import org.modwright.oni.model.motion.BoneTrack;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.motion.AnimationCodec;
import org.modwright.oni.xml.OniXmlWriter;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Inspection;
import org.modwright.schema.inspect.ValueNode;
import org.modwright.testing.OniSplit;
import org.modwright.testing.TestData;

/** TRAM. */
class AnimationsTest {
    static final String JAB = """
            asset CharacterAnimation jab {
              Heights [9, 8.5, 8]
              Velocities [(0, 0.333), (0.25, 0.333), (0, 0)]
              Positions [{ Height 18 }, { Height 17.5 }, { Height 17 }]
              Footsteps [{ Frame 2 Type left }]
              Attacks [{ Start 1 End 2 Bones right_fist HitPoints 5 Extents [
                { Angle 10.123 Length 7.123 MinY 9.123 MaxY 12.126 }, { Angle 350 Length 8.456 MinY 9.456 MaxY 11.451 }] }]
              Rotations [{ EulerKeys [(2, 10, 20, 180), (1, 0, 0, 0)] }%s]
            }
            """.formatted(", { EulerKeys [(3, 0, 0, 0)] }".repeat(18));

    private static final String MOD = "oni-public/michelePerilli+oni-mods";

    @TempDir
    Path folder;

    private static CharacterAnimation moveIn(Asset asset) {
        return (CharacterAnimation) Bench.rootOf(asset);
    }

    private static PackedAnimation packed(Asset asset) {
        return AnimationCodec.encode(moveIn(asset));
    }

    private Asset source(String text) {
        return Bench.asset(new Bench(folder).write("jab.modw", text));
    }

    private Asset binaryOf(PackedAnimation plain) {
        return Bench.asset(
                new Bench(folder).write("TRAMjab.oni", OniWriter.write(OniFiles.of("TRAMjab", List.of(plain)))));
    }

    @Test
    void xmlCompilesToOniSplitsBytesWithNoError() {
        Map<Path, Path> binaries = new TreeMap<>();
        TestData.find(TestData.shared("oni/cases"), "tram-.*/input/.*")
                .forEach(xml -> binaries.put(xml, xml.resolveSibling("../expected/oni")));
        TestData.find(TestData.shared(MOD), ".*/noblender/.*")
                .forEach(xml -> binaries.put(xml, TestData.shared(MOD + "/compiled")));
        binaries.forEach((xml, home) -> {
            Path binary = home.resolve(FileNames.baseName(xml) + ".oni");
            assertThat(binary).hasBinaryContent(Bench.asset(xml).encode(Form.ONI));
            assertThat(Bench.asset(xml).differencesFrom(Bench.asset(binary))).isEmpty();
            assertThat(Bench.check(xml))
                    .as(xml.toString())
                    .allMatch(finding -> finding.rule().id().equals("tram-not-stored"));
        });
    }

    @Test
    void binariesComeBackFromBothTextFormsByteForByte() throws Exception {
        List<Path> binaries = new ArrayList<>(TestData.find(TestData.shared("oni/cases"), "tram-.*/expected/oni/.*"));
        binaries.addAll(TestData.find(TestData.shared(MOD), "compiled/TRAM.*"));
        for (Path binary : binaries) {
            assertThat(moveIn(Bench.asset(binary)).getRotations()).isNotEmpty();
            new Bench(folder).assertComesBack(binary);
        }
    }

    @Test
    void whatOniSplitWouldLoseIsKept() throws Exception {
        PackedAnimation plain = packed(source(JAB));
        plain.setDuration(7);
        plain.setEndVariant(512);
        plain.getPositions()[8]++;
        plain.getFootsteps()[0] = 40;
        plain.getAttacks()[30] = 0x55;
        plain.setThrowSource(new byte[22]);
        plain.getReach().getExtents()[12] = 9;
        plain.getReach().getExtents()[6] = 1;
        plain.getReach().getFirstExtent().setLength(99);
        plain.getReach().setAlternateMoveDirection(3);
        for (float turn = 1.1f; turn < 1.100001f; turn = Math.nextUp(turn)) {
            plain.setFinalRotation(turn);
            byte[] bytes = OniWriter.write(OniFiles.of("TRAMjab", List.of(plain)));
            Asset read = binaryOf(plain);
            assertThat(moveIn(read).getFootsteps().get(0).getFrame()).isEqualTo(40);
            for (Form form : List.of(Form.XML, Form.MODW)) {
                assertThat(new Bench(folder).byWayOf(form, read).encode(Form.ONI))
                        .isEqualTo(bytes);
            }
        }
    }

    @Test
    void anEditWinsOverTheStoredSummary() {
        PackedAnimation plain = packed(source(JAB));
        plain.getReach().getFirstExtent().setLength(99);
        String text = new String(binaryOf(plain).encode(Form.MODW), UTF_8);
        assertThat(packed(source(text.replace("HitPoints 5", "HitPoints 6")))
                        .getReach()
                        .getFirstExtent()
                        .getLength())
                .isEqualTo(99);
        assertThat(packed(source(text.replace("Length 7.12", "Length 3")))
                        .getReach()
                        .getFirstExtent()
                        .getLength())
                .isEqualTo(3);
    }

    @Test
    void aLongLastKeyHoldsUntilTheLastFrame() {
        assertThat(moveIn(binaryOf(packed(source(JAB)))).getRotations().get(1).getEulerKeys())
                .containsExactly(2, 0, 0, 0, 1, 0, 0, 0);
    }

    @Test
    void quaternionsBecomeEulerKeysThatKeepTheirLengths() {
        String text =
                "asset CharacterAnimation a { Rotations [{ QuaternionKeys [(5, 0, 0, 0, -1), (1, 0.6, 0, 0, -0.8), (1, 0.6, 0, 0, -0.8), (1, 0.6, 0, 0, -0.8)] }] }";
        assertThat(moveIn(binaryOf(packed(source(text)))).getRotations().get(0).getEulerKeys())
                .containsExactly(5, 0, 0, 0, 2, 73.74f, 0, 0, 1, 73.74f, 0, 0);
        assertThat(moveIn(binaryOf(packed(source(text.replace("a {", "a { KeepQuaternions true")))))
                        .getRotations()
                        .get(0)
                        .getQuaternionKeys())
                .hasSize(20);
    }

    @Test
    void aDamagedBinaryIsRefusedOrComesBackWhole() throws Exception {
        Bench bench = new Bench(folder);
        byte[] sound = source(JAB).encode(Form.ONI);
        Random random = new Random(1);
        int models = 0;
        for (int round = 0; round < 60; round++) {
            byte[] damaged = sound.clone();
            // A link that dangles is not written again, so the two links are spared.
            random.ints(3, 140, sound.length)
                    .filter(at -> at < 192 || at >= 200)
                    .forEach(at -> damaged[at] = (byte) random.nextInt());
            for (Asset asset : Bench.input(bench.write("TRAMjab.oni", damaged)).assets()) {
                bench.assertLossless(asset);
                models += Bench.rootOf(asset) instanceof CharacterAnimation ? 1 : 0;
            }
        }
        assertThat(models).isGreaterThan(20);
    }

    @Test
    void theInspectorFindsAndChangesAKey() throws Exception {
        byte[] bytes = source(JAB).encode(Form.ONI);
        Inspection inspection = Inspection.of(Path.of("TRAMjab.oni"), bytes);
        int key = IntStream.range(0, bytes.length - 1)
                .filter(at -> bytes[at] == 0x1c && bytes[at + 1] == 7)
                .findFirst()
                .orElseThrow();
        ValueNode node = (ValueNode) inspection.nodeAt(key, key + 1).orElseThrow();
        assertThat(inspection.textOf(node)).isEqualTo("2 10 20 -180");
        assertThat(inspection.with(node, "2 0 20 -180").bytes())
                .hasSameSizeAs(bytes)
                .satisfies(changed -> assertThat(changed[key]).isZero());
    }

    @Test
    void oniSplitMakesTheSameOfOurXml() throws Exception {
        OniSplit.require();
        Bench bench = new Bench(folder);
        Random random = new Random(1);
        CharacterAnimation swaying = moveIn(source(JAB));
        swaying.setHeights(new float[90]);
        swaying.setVelocities(new float[180]);
        swaying.getPositions().clear();
        swaying.getAttacks().clear();
        swaying.getRotations().forEach(track -> sway(track, random));
        List<Path> files = new ArrayList<>(List.of(
                bench.write("TRAMswaying.xml", OniXmlWriter.write(OniFiles.of("TRAMswaying", List.of(swaying))))));
        for (Path binary : TestData.find(TestData.shared(MOD), "compiled/TRAM.*")) {
            files.add(bench.write(
                    FileNames.baseName(binary) + ".xml", Bench.asset(binary).encode(Form.XML)));
        }

        for (Path xml : files) {
            String bare = Files.readString(xml).replaceAll(" (?!version=|encoding=)\\w+=\"[^\"]*\"", "");
            bench.write("bare/" + xml.getFileName(), bare);
        }
        OniSplit.run("-create", folder.resolve("out"), folder.resolve("bare") + "/*.xml");
        for (Path xml : TestData.find(folder.resolve("bare"), ".*\\.xml")) {
            assertThat(folder.resolve("out/" + FileNames.baseName(xml) + ".oni"))
                    .hasBinaryContent(Bench.asset(xml).encode(Form.ONI));
        }
    }

    /** A key for each frame, with stretches of even turning in which keys can be dropped. */
    private static void sway(BoneTrack track, Random random) {
        float[] keys = new float[90 * 5];
        Vector angles = new Vector(random.nextInt(360), random.nextInt(360), random.nextInt(360));
        Vector speed = Vector.ZERO;
        for (int at = 0; at < keys.length; at += 5) {
            speed = random.nextInt(8) == 0
                    ? new Vector(random.nextGaussian(), 3 * random.nextGaussian(), random.nextGaussian())
                    : speed;
            angles = angles.plus(speed);
            keys[at] = 1;
            System.arraycopy(Quaternions.stored(Rotation.euler(angles)), 0, keys, at + 1, 4);
        }
        track.setEulerKeys(new float[0]);
        track.setQuaternionKeys(keys);
    }
}
