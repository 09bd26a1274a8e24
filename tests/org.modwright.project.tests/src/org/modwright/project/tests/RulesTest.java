package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.project.tests.Bench.assertKinds;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.Severity;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.level.rules.WorldCheck;
import org.modwright.oni.binary.DatWriter;
import org.modwright.oni.binary.LevelFileName;
import org.modwright.oni.binary.Platform;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.Mod;
import org.modwright.project.OniAsset;
import org.modwright.project.Outputs;
import org.modwright.project.RuleCatalog;

/** Each case makes one change to a sound source, and names every finding that must then appear. */
class RulesTest {
    static final String BONES = Stream.of(
                    ("pelvis left_thigh left_calf left_foot right_thigh right_calf right_foot mid chest neck head "
                                    + "left_shoulder left_arm left_wrist left_fist right_shoulder right_arm right_wrist right_fist")
                            .split(" "))
            .map(bone -> "bone " + bone + " {}")
            .reduce("", String::concat);

    static final String LEVEL = """
            level yard {
              environment AKEVyard
              object fan { script 12 geometry blade animation spin particle dust : env_dust }
              object box { script 13 geometry M3GMbox }
              door 1 { geometry M3GMleaf }
              door 1 second { geometry M3GMleaf }
              quads door 8 { 1 to 4 }
              quads furniture 9 { 5 }
              particle vent : env_steam
              character guard : ONCCguard { script 1 }
              character clerk : ONCCclerk { script 2 }
              corpses { fixed corpse body : ONCCbody { %s } }
            }
            embedded mesh blade {
              texture TXMPsteel
              vertex (0, 0, 0) vertex (1, 0, 0) vertex (0, 1, 0)
              triangle 0 1 2
            }
            embedded animation spin { key 0 key 30 key 59 }
            """.formatted(BONES);

    static final String MODEL = """
            gmod sign {
              texture face = "face.tga"
              animation still { frame { (0, 0, 0) (1, 0, 0) (1, 1, 0) (0, 1, 0) } }
              quad 0 1 2 3 as front texture face
              mount Flag at (0, 0, 1)
              flipbook front frames 2 speed 1
            }
            """;

    private static final String SECTIONS =
            "set Sections [{ SectionId texture_names }, { SectionId faces }, { SectionId vertices }, %s] mount";
    private static final String OCTREE_NODE = "01004c00" + "00".repeat(36) + "%s" + "01000000" + "%s" + "00".repeat(32);

    /** The findings are each {@code severity rule}, with commas between. */
    record Case(String findings, Function<Bench, List<Finding>> run, boolean inEveryForm) {
        @Override
        public String toString() {
            return findings;
        }
    }

    @TempDir
    Path folder;

    static List<Case> cases() {
        return Stream.of(
                        levelCases(),
                        assetCases(),
                        meshCases(),
                        interchangeCases(),
                        formCases(),
                        modelCases(),
                        readingCases(),
                        projectCases())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Case> interchangeCases() {
        String triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
        String paints = "newmtl a\nmap_Kd a.png\nnewmtl b\nmap_Kd b.png\n";
        String painted = "mtllib a.mtl\nusemtl a\n" + triangle + "usemtl b\nf 3 2 1\n";
        BiFunction<String, String, Case> named = (findings, source) -> new Case(
                findings,
                bench -> {
                    bench.write("a.mtl", paints);
                    bench.write("a.obj", painted);
                    return Bench.check(bench.write("a.modw", source));
                },
                false);
        return List.of(
                file("warning tag-in-wrong-case", "subtintro.txt", "k=a".getBytes(UTF_8)),
                file("error bad-model", "a.glb", triangle.getBytes(UTF_8)),
                file("error model-bad-index", "a.obj", (triangle + "f 1 2 4").getBytes(UTF_8)),
                file("error model-outside-project", "a.obj", (triangle + "mtllib ../a.mtl").getBytes(UTF_8)),
                file(
                        "warning model-companion-unread, warning m3gm-no-texture",
                        "a.obj",
                        (triangle + "mtllib a.mtl").getBytes(UTF_8)),
                file(
                        "warning model-detail-lost, warning m3gm-no-texture",
                        "a.obj",
                        (triangle + "l 1 2").getBytes(UTF_8)),
                file(
                        "warning model-number-replaced, warning m3gm-no-texture",
                        "a.obj",
                        triangle.replace("v 0 0", "v nan 0").getBytes(UTF_8)),
                new Case(
                        "warning model-image-namesakes",
                        bench -> {
                            bench.write("a.mtl", paints.replace("b.png", "b/a.png"));
                            bench.write("a.png", ImageFormat.PNG.write(Image.of(1, 1, (x, y) -> 0)));
                            bench.write("b/a.png", ImageFormat.PNG.write(Image.of(1, 1, (x, y) -> -1)));
                            bench.write("a.obj", painted);
                            return Bench.check(bench.write("a.modw", "mesh a from \"a.obj\""));
                        },
                        false),
                named.apply("error model-wrong-content", "animation a from \"a.obj\""),
                named.apply("error model-too-large", "mesh a from \"a.obj\""),
                named.apply("info model-split", "asset M3GA a from \"a.obj\""));
    }

    private static List<Case> formCases() {
        return List.of(
                source(
                        "error unreadable-part",
                        "asset BINA CJBOFlag { DataSize 16 Data \"434a424f080000002700000008000000\" }"),
                source(
                        "warning unreadable-part",
                        "asset BINA CJBOFlag { DataSize 16 Data \"434a424f080000002600000000000000\" }"),
                file(
                        "warning value-ignored",
                        "a.modw",
                        "placed { melee_profile { set Attacks [{ Moves [ManeuverMove { Kind pause Chance 1 }] }] } }"
                                .getBytes(UTF_8)),
                source("warning form-misnamed", "placed Flags { flag {} }"),
                source("warning form-misnamed", "asset SoundGroup steps {}"),
                source("warning particle-unknown-variable", "asset ParticleClass a { Appearance { Scale \"size\" } }"),
                source(
                        "warning particle-unknown-variable",
                        "asset ParticleClass a { Events { Start [EmitActivate { Emitter 0 }] } }"),
                source("error placed-duplicate-id", "placed { door : DOORa { id 1 } door : DOORa { id 1 } }"),
                source("error placed-duplicate-id", "placed { trigger_volume { id 1 } trigger_volume { id 1 } }"),
                source("error placed-value-out-of-range", "placed { door : DOORa { id 0 } }"),
                source("warning placed-value-out-of-range", "placed { trigger : TRIGa { set Speed 101 } }"),
                source("warning placed-value-out-of-range", "placed { trigger : TRIGa { set StartPosition 1.5 } }"),
                binary(
                        "error unreadable-part",
                        "placed { console : CONSa { unlock_door 21845 } }",
                        RulesTest::withUnknownEvent),
                source("error placed-duplicate-id", "placed { flag { id 1 } flag { id 1 } }"),
                source("warning placed-duplicate-id", "placed { turret : TURRa { id 1 } turret : TURRa { id 1 } }"),
                source("error placed-value-out-of-range", "placed { door : DOORa { id 4096 } }"),
                source("error placed-value-out-of-range", "placed { door : DOORa { key 32 } }"),
                source(
                        "error placed-value-out-of-range",
                        "placed { door : DOORa { texture TXMP" + "A".repeat(32) + " } }"),
                source("error placed-value-out-of-range", "placed { trigger_volume { id 0 } }"),
                source("warning placed-value-out-of-range", "placed { trigger : TRIGa { emitters 33 } }"),
                source("error placed-too-many", "placed {" + " console : CONSa {}".repeat(33) + "}"),
                source("error placed-too-many", "placed { patrol_path { loop {" + " pause 1".repeat(64) + "} } }"),
                source("", "placed { patrol_path { loop {" + " pause 1".repeat(63) + "} } }"),
                source("error placed-too-many", "placed { talk { set DialogLines [{}" + ", {}".repeat(10) + "] } }"));
    }

    private static List<Case> assetCases() {
        String jab = AnimationsTest.JAB;
        return List.of(
                text("error tram-frames-disagree", jab, "9, 8.5, 8", "9, 8"),
                text("error tram-frames-disagree", jab, "(2, 10, 20, 180)", "(3, 10, 20, 180)"),
                text("error tram-frames-disagree", jab, "(1, 0, 0, 0)", "(1, 0, 0, 0), (0, 0, 0, 0)"),
                text("error bad-value", jab, "(2, 10, 20, 180)", "(2.5, 10, 20, 180)"),
                text("error repeated-field", jab, "(1, 0, 0, 0)]", "(1, 0, 0, 0)] QuaternionKeys [(3, 0, 0, 0, 1)]"),
                text("error wrong-item-count", jab, "Footsteps [", "Footsteps [" + "{}, ".repeat(255)),
                text("warning tram-not-stored", jab, "Frame 2", "Frame 3"),
                text("warning tram-value-altered", jab, "Height 18", "Height 700"),
                source("warning tram-extents-disagree", changed(jab, "Start 1", "Start 0")),
                source(
                        "warning tram-wrong-bones",
                        changed(jab, "Rotations [", "Rotations [{ EulerKeys [(3, 0, 0, 0)] }, ")),
                source("warning subt-unreachable", "asset Subtitles a { Entries [{ Key \"a\" }, { Key \"a\" }] }"),
                file("warning subt-unreachable", "a.txt", "=text".getBytes(UTF_8)),
                file("error bad-value", "a.txt", "a=one\ntwo".getBytes(UTF_8)),
                file("error sndd-unplayable", "a.wav", MediaTest.wave(1, 48_000, 10)),
                file("error sndd-unplayable", "a.wav", MediaTest.wave(6, 22_050, 10)));
    }

    private static List<Case> levelCases() {
        String longName = "n".repeat(60);
        return List.of(
                level("error onlv-missing-part", "environment AKEVyard", ""),
                source("error onlv-missing-part", "level a { environment AKEVa set Corpses none }"),
                source("error onlv-missing-part", "level a { environment AKEVa quads door 1 {} set Objects none }"),
                source(
                        "warning unlinked-instance, error onlv-not-single",
                        "particles a { keep b } embedded level b { environment AKEVb }"),
                source(
                        "error duplicate-flag-id",
                        "asset ONFA a { UsedElements 2 Elements [{ FlagId 7 }, { FlagId 7 }, { FlagId 7 }] }"),
                source("warning onfa-used-over-capacity", "asset ONFA a { UsedElements 2 Elements [{}] }"),
                level("error instance-name-unfindable", "AKEVyard", "AKEV" + longName),
                source("error instance-name-unfindable", "particles " + longName + " {}"),
                level("error text-unterminated", "object box", "object " + "n".repeat(64)),
                level("error non-finite-number", "script 13", "script 13 set Scale +nan"),
                level("error link-to-wrong-template", "M3GMbox", "OBANbox"),
                level("warning link-names-a-file", "TXMPsteel", "\"TXMPsteel.tga\""),
                level("error oboa-no-geometry", "geometry M3GMbox", ""),
                level("warning oboa-not-in-use", "script 13", "script 13 set Flags none"),
                level("warning oboa-never-created", "script 13", ""),
                level("warning oboa-never-created", "script 13", "script -1"),
                level("warning oboa-duplicate-script-id", "script 13", "script 12"),
                level("", "script 13", "script 0"),
                source(
                        "error oboa-too-many-live, warning oboa-duplicate-script-id",
                        "objects a {" + "object b { script 1 geometry M3GMb }\n".repeat(41) + "}"),
                level(
                        "warning oboa-collision-flags-conflict",
                        "script 13",
                        "script 13 flags face_collision, no_collision"),
                level("warning oboa-physics-type-ignored", "script 12", "script 12 physics newton"),
                level("warning oboa-orphan-door-leaf", "door 1 second", "door 1"),
                level("warning oboa-orphan-door-leaf", "door 1 second", "door 2 second"),
                level("warning oboa-orphan-door-leaf", "script 13", "set DoorId 4096"),
                level("warning onoa-unknown-object", "quads furniture", "quads 4"),
                level("error onoa-unstable-object-id", "quads door 8", "quads door 0"),
                level("warning onoa-duplicate-entry", "quads furniture 9", "quads door 8"),
                source("error onoa-no-quad-list", "asset ONOA a { Elements [{ ObjectId 0x03000001 }] }"),
                level("error onoa-quad-out-of-range", "{ 5 }", "{ -1 }"),
                level("warning onoa-foreign-quad", "{ 5 }", "{ 4 }"),
                level("error envp-unknown-class", "env_steam", "BINA3RAPenv_steam"),
                level("error envp-tag-too-long", "vent", "t".repeat(48)),
                level("error envp-tag-too-long", "particle dust", "particle " + "t".repeat(44)),
                level("", "particle dust", "particle fan" + "t".repeat(44)),
                level("warning envp-never-created", "vent : env_steam", ": env_steam flags not_initially_created"),
                level("warning envp-runtime-flags", "env_steam", "env_steam flags created"),
                level("error envp-shared", "geometry M3GMleaf", "geometry M3GMleaf set Particle @ENVPlock"),
                level("error crsa-fixed-over-capacity", "corpses {", "corpses fixed -1 {"),
                level("error crsa-fixed-over-capacity", "corpses {", "corpses fixed 21 {"),
                level("error crsa-used-below-fixed", "corpses {", "corpses used 0 {"),
                level("error crsa-used-not-below-capacity", "corpses {", "corpses used 21 {"),
                level("warning crsa-used-not-below-capacity", "corpses {", "corpses used 20 {"),
                level("", "corpses {", "corpses used 19 {"),
                level("warning crsa-no-free-slot", "corpses {", "corpses capacity 1 {"),
                level("warning crsa-corpse-not-fixed", "fixed corpse", "corpse"),
                level("warning crsa-no-class", "corpses {", "corpses { fixed slot"),
                level("warning crsa-bounds-miss-pose", "ONCCbody", "ONCCbody bounds (1, 1, 1) (2, 2, 2)"),
                level("warning crsa-torn-pose", "bone pelvis {}", "bone pelvis { at (11, 0, 0) }"),
                level("warning crsa-cosmetic-name", "corpse body", "corpse _body"),
                level("error character-unknown-class", ": ONCCclerk", ""),
                level("warning character-name-unreachable", "character clerk", "character guard"),
                level("warning character-name-unreachable", "character clerk", "character \"2nd\""),
                level("warning aisa-duplicate-script-id", "script 2", "script 1"));
    }

    private static List<Case> meshCases() {
        String vertex = "vertex (0, 0, 0) ";
        return List.of(
                level("error m3ga-too-many-geometries", "M3GMbox", "M3GMbox, ".repeat(8) + "M3GMbox"),
                source("error m3ga-empty", "asset M3GA a {}"),
                source("error m3ga-missing-geometry", "asset M3GA a { Geometries [none] }"),
                level("error m3gm-missing-array", "triangle", "set FaceNormals none triangle"),
                level("", "triangle", vertex.repeat(1985) + "triangle"),
                level("warning m3gm-too-many-points", "triangle", vertex.repeat(1986) + "triangle"),
                level("error m3gm-too-many-points", "triangle", vertex.repeat(2045) + "triangle"),
                level("error m3gm-too-many-faces", "triangle 0 1 2", "triangle 0 1 2 ".repeat(4096)),
                level(
                        "error m3gm-array-lengths-differ",
                        "triangle 0 1 2\n}",
                        "triangle 0 1 2 set TextureCoordinates @b } embedded asset TXCA b {}"),
                level("error m3gm-index-out-of-range", "0 1 2", "0 1 3"),
                level("error m3gm-index-out-of-range", "0 1 2", "0 1 2 normal_index 0"),
                level("error m3gm-malformed-strip", "triangle 0 1 2", "strip 0 1"),
                level(
                        "error m3gm-triangle-count-mismatch",
                        "triangle 0 1 2\n}",
                        "triangle 0 1 2 set FaceNormalIndices @b } embedded asset IDXA b {}"),
                level("warning m3gm-no-texture", "texture TXMPsteel", ""),
                level("warning pnta-bounds-miss-points", "triangle", "sphere (0, 0, 0) 0.5 triangle"),
                level("error oban-keys-do-not-span", "key 0", ""),
                level("error oban-keys-do-not-span", "key 0", "frames 61 key 0"),
                level("warning oban-keys-unordered", "key 30", "key 0"),
                level("warning oban-door-stop-out-of-range", "key 0", "half_stop 60 key 0"));
    }

    private static List<Case> modelCases() {
        String octree = "{ SectionId octree Data \"" + OCTREE_NODE + "\" }";
        String onFace = "as front";
        return List.of(
                source("error missing-section", "gmod a { sections texture_names, faces }"),
                model("error duplicate-section", "mount", SECTIONS.formatted("{ SectionId faces }")),
                model("error face-count-mismatch", "mount", "set FaceCountError 1 mount"),
                model("", "mount", SECTIONS.formatted(octree.formatted("efbeadde", "0000"))),
                model("error bad-octree", "mount", SECTIONS.formatted(octree.formatted("efbeadde", "0100"))),
                model("error bad-octree", "mount", SECTIONS.formatted(octree.formatted("00000000", "0000"))),
                model(
                        "info old-directory",
                        "mount Flag at (0, 0, 1)\n  flipbook front frames 2 speed 1",
                        "set Directory old"),
                model("info unknown-section", "mount", SECTIONS.formatted("{ SectionId 0x77 Data \"0102\" }")),
                model("info unclaimed-bytes", "mount", "set Gap \"00\" mount"),
                model("error name-too-long", "Flag", "n".repeat(256)),
                model("error dot-only-in-folder", "face.tga", "v1.0/face"),
                model("warning name-not-ascii", "still", "\"st\\xefll\""),
                model("warning empty-texture-name", "front texture face", "front"),
                model(
                        "warning texture-id-collision",
                        "\"face.tga\"",
                        "\"AKAKA\" texture b = \"BGGGB\" quad 3 2 1 0 texture b"),
                model("warning duplicate-mount", "mount", "mount Flag at (1, 1, 1) mount"),
                model("error too-few-corners, info unused-vertex", "quad 0 1 2", "quad 0 1 65535"),
                model("error vertex-index-out-of-range, info unused-vertex", "2 3 as", "2 4 as"),
                source("warning no-faces", "gmod a { animation b { frame {} } }"),
                model("warning non-finite-uv", onFace, onFace + " uv (0, 0) (1, 0) (1, +nan) (0, 1)"),
                model("warning uv-out-of-range", onFace, onFace + " uv (0, 0) (1, 0) (1, 1.002) (0, 1)"),
                model("warning bad-texture-scale", onFace, onFace + " scale 0"),
                model("warning non-finite-normal", onFace, onFace + " normal (0, 0, +inf)"),
                model("warning face-normal-not-unit", onFace, onFace + " normal (0, 0, 1.02)"),
                model("warning normal-against-winding", onFace, onFace + " normal (0, 0, -1)"),
                model("warning stale-face-normal", onFace, onFace + " normal (0, 0.6, 0.8)"),
                model("warning folded-quad", "(0, 1, 0)", "(0, 1, 3)"),
                model("info zero-area-face", "(1, 1, 0) (0, 1, 0)", "(2, 0, 0) (3, 0, 0)"),
                model("info repeated-corner", "mount", "quad 0 1 2 2 texture face mount"),
                model("info duplicate-face", "mount", "quad 2 3 0 1 texture face mount"),
                model("info selected-flag", onFace, onFace + " flags selected"),
                model("info invalid-flag", onFace, onFace + " flags invalid"),
                model("info unknown-flag-bits", onFace, onFace + " flags 0x100"),
                model("error too-many-vertices, info unused-vertex", "(0, 1, 0)", "(0, 1, 0) ".repeat(510)),
                model("error no-frames", "frame { (0, 0, 0) (1, 0, 0) (1, 1, 0) (0, 1, 0) } }", "} set VertexCount 4"),
                model("error non-finite-position", "(0, 0, 1)", "(0, 0, -inf)"),
                model("warning vertex-normal-not-unit", "(0, 0, 0)", "(0, 0, 0) normal (0, 0, 2)"),
                model("warning exporter-normals, warning vertex-normal-not-unit", ", 0)", ", 0) normal (0, 1, 1)"),
                model("info unused-vertex", "(0, 1, 0)", "(0, 1, 0) (5, 5, 5)"),
                model(
                        "info extra-animation",
                        "quad",
                        "animation b { frame { (0, 0, 0) (1, 0, 0) (1, 1, 0) (0, 1, 0) } } quad"),
                model("error animated-face-out-of-range", "flipbook front", "flipbook 1"),
                model("error zero-columns", "frames 2", "frames 2 columns 0"),
                model("warning duplicate-texture-animation", "mount", "pan front speed 1 mount"),
                model("warning bad-animation-rate", "speed 1", "speed -1"));
    }

    private static List<Case> readingCases() {
        return List.of(
                file("error bad-encoding", "a.modw", "// caf\u00e9".getBytes(ISO_8859_1)),
                file("error unknown-format", "a.doc", new byte[1]),
                file("warning unsupported", "a.xml", "<Oni><Scene/></Oni>".getBytes(UTF_8)),
                text("error syntax", LEVEL, "script 13", "script"),
                text("error unknown-field", LEVEL, "script 13", "set ScriptID 13"),
                text("error missing-field", LEVEL, "bone head {}", ""),
                text("error repeated-field", LEVEL, "script 13", "script 13 script 14"),
                text("error bad-value", LEVEL, "script 13", "script 13 physics heavy"),
                text("error wrong-item-count", MODEL, "(0, 1, 0) }", "(0, 1, 0) } frame { (0, 0, 0) }"),
                text("error text-too-long", LEVEL, "object box", "object " + "n".repeat(65)),
                text("error missing-file", LEVEL, "ONCCbody", "ONCCbody pose \"absent.dat\""),
                source("error part-missing", "asset TXMP a { Width 2 Height 2 }"),
                file("error part-length", "a.modw", "asset OSBD a { DataSize 3 Data \"0102\" }".getBytes(UTF_8)),
                file(
                        "error mixed-sound-layouts, warning unlinked-instance",
                        "a.modw",
                        "asset SNDD a { keep b } embedded asset SNDD_Mac b {}".getBytes(UTF_8)),
                text("error unknown-name", MODEL, "flipbook front", "flipbook back"),
                text(
                        "error duplicate-name",
                        LEVEL,
                        "embedded animation",
                        "animation spin { key 0 } embedded animation"),
                text("warning unused-embedded", LEVEL, "animation spin particle", "particle"),
                text("error unresolved-link", LEVEL, "M3GMbox", "box"),
                text("error bad-directory, info old-directory", MODEL, "mount", "set Directory old mount"),
                xml("error unresolved-link", "<Corpses>#", "<Corpses>#9"),
                xml("error link-without-hash", "<Corpses>#", "<Corpses>"),
                xml("error duplicate-id", "</Oni>", "<IDXA id=\"0\"><Indices/></IDXA></Oni>"),
                xml("warning unknown-attribute", "<ONLV ", "<ONLV skyheight=\"1\" "),
                binary("error damaged-file", LEVEL, bytes -> Arrays.copyOf(bytes, 2000)),
                binary("error wrong-template-checksum", LEVEL, bytes -> with(bytes, 0, 0)),
                packed("error level-files-not-loadable", "level1.dat", bytes -> bytes),
                new Case(
                        "error level-file-foreign-parts",
                        bench -> {
                            Path dat = bench.pack("placed { flag {} powerup : hypo {} }", Platform.WINDOWS);
                            Path raw = LevelFileName.beside(dat, "raw");
                            bench.write(bench.folder().relativize(raw).toString(), new byte[4096]);
                            return Bench.check(dat);
                        },
                        false),
                packed("error level-file-renamed", "level2_Final.dat", bytes -> bytes),
                packed("error level-file-tables", "level1_Final.dat", bytes -> with(bytes, 12, 60)),
                packed("error unknown-template", "level1_Final.dat", bytes -> with(bytes, 84, 'x')),
                packed("warning instance-left-behind", "level1_Final.dat", bytes -> with(bytes, 168, 0, 0)),
                new Case(
                        "error sound-of-other-platform",
                        bench -> {
                            Findings findings = new Findings();
                            OniAsset sound = (OniAsset) Bench.asset(bench.write("a.modw", "asset SNDD a {}"));
                            DatWriter.checkPlatform(sound.file(), Platform.MAC, findings);
                            return findings.all();
                        },
                        false),
                binary("error bad-magic", MODEL, bytes -> with(bytes, 0, 0)),
                binary("error bad-directory", MODEL, bytes -> with(bytes, 15, 1)),
                binary("error truncated-section", MODEL, bytes -> Arrays.copyOf(bytes, bytes.length - 1)));
    }

    private static List<Case> projectCases() {
        return List.of(
                image("error bad-image", "no image".getBytes(UTF_8)),
                image("warning image-shrunk", ImageFormat.TGA.write(Image.of(512, 2, (x, y) -> 0))),
                image("warning txmp-not-power-of-two", ImageFormat.TGA.write(Image.of(4, 3, (x, y) -> 0))),
                mod("error bad-settings", "modwright.toml", "format = 2"),
                mod("warning unknown-setting", "modwright.toml", "silence = [\"unused-vertx\"]"),
                mod("error unknown-format", "b.xml", "<GMOD/>"),
                mod("warning shadowed-instance", "b.modw", "level yard { environment AKEVyard }"),
                mod("warning onlv-not-single", "b.modw", "level dock { environment AKEVdock }"),
                mod("warning unresolved-link", "TXMPSteel.xml", "<Oni><IDXA id=\"0\"><Indices/></IDXA></Oni>"),
                new Case(
                        "warning missing-texture",
                        bench -> findingsOf(Bench.read(
                                Mod.Purpose.CHECK, Optional.of(bench.folder()), bench.write("a.modw", MODEL))),
                        false),
                converted("warning renamed-by-file", "particles other {}"),
                converted("error duplicate-output", "particles b {} particles B {}"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void oneChangeGivesItsFindings(Case test) throws Exception {
        Bench bench = new Bench(folder);

        assertKinds(test.run().apply(bench), test.findings());
        if (test.inEveryForm()) {
            Asset asset = Bench.asset(folder.resolve("a.modw"));
            for (Form form : List.of(Form.XML, asset.binaryForm())) {
                Path file = bench.write(form + "/" + asset.name() + "." + form, asset.encode(form));
                assertKinds(Bench.check(file), test.findings());
            }
        }
    }

    @Test
    void everyRuleHasACaseAndAnIdOfItsOwn() {
        assertThat(RuleCatalog.ids()).doesNotHaveDuplicates();
        assertThat(Stream.concat(
                        Stream.of(
                                        GameTest.RULES.stream(),
                                        PlayabilityTest.RULES.stream(),
                                        PackageRulesTest.rules(),
                                        WholeLevelTest.rules(),
                                        ScriptRulesTest.rules(),
                                        ScriptsAndLevelTest.rules(),
                                        LevelSourcesTest.RULES.stream())
                                .flatMap(ids -> ids),
                        cases().stream()
                                .flatMap(test -> Stream.of(test.findings().split(",? ")))))
                .containsAll(RuleCatalog.books().stream()
                        // The level bundle's own tests have the cases of these.
                        .filter(book -> !WorldCheck.books().contains(book))
                        .flatMap(book -> book.rules().stream())
                        .map(Rule::id)
                        .toList());
    }

    @Test
    void theRulesOfAnEnvironmentRunOnASource() {
        assertThat(Bench.check(new Bench(folder).write("a.modw", "asset AKEV a {}")))
                .map(finding -> finding.rule().id())
                .contains("akev-missing-part");
    }

    @Test
    void theSourcesThatTheCasesChangeAreSound() {
        Bench bench = new Bench(folder);
        assertThat(Bench.check(bench.write("a.modw", LEVEL), bench.write("b.modw", MODEL)))
                .isEmpty();
    }

    @Test
    void placedObjectsAtEveryLimitAreSound() {
        String source = "placed {" + " console : CONSa { unlock_door 4095 }".repeat(32)
                + " door : DOORa { id 4095 key 31 texture TXMP" + "A".repeat(31) + " } door : DOORa { id 1 key 0 }"
                + " trigger_volume { id 1 } trigger_volume { id 2 } flag { id 1 } flag { id 2 }"
                + " trigger : TRIGa { emitters 32 set Speed 100 set StartPosition 1 }"
                + " patrol_path { loop {" + " pause 1".repeat(63) + "} }"
                + " talk { set DialogLines [{}" + ", {}".repeat(9) + "] } }";
        assertThat(Bench.check(new Bench(folder).write("a.modw", source))).isEmpty();
    }

    /** An event's kind lies before its target, here 0x5555. */
    private static byte[] withUnknownEvent(byte[] bytes) {
        return with(bytes, new String(bytes, ISO_8859_1).lastIndexOf("UU") - 2, 99);
    }

    @Test
    void aFindingIsPlacedInWhicheverFormItCameFrom() {
        Bench bench = new Bench(folder);
        Path source = bench.write("a.modw", "corpses a\n  fixed 3 used 2 {}");
        Asset asset = Bench.asset(source);
        List<Finding> findings = Bench.check(
                source, bench.write("b.xml", asset.encode(Form.XML)), bench.write("c.oni", asset.encode(Form.ONI)));
        assertThat(findings)
                .allMatch(finding -> finding.severity() == Severity.ERROR)
                .extracting(finding ->
                        finding.place().toString().substring(folder.toString().length() + 1))
                .containsExactly("a.modw:2:9", "b.xml:4:9", "c.oni@0x94");
    }

    private static List<Finding> findingsOf(List<Input> inputs) {
        return inputs.stream().flatMap(input -> input.findings().all().stream()).toList();
    }

    private static String changed(String text, String from, String to) {
        assertThat(text).contains(from);
        return text.replace(from, to);
    }

    private static byte[] with(byte[] bytes, int at, int... values) {
        for (int i = 0; i < values.length; i++) {
            bytes[at + i] = (byte) values[i];
        }
        return bytes;
    }

    private static Case level(String findings, String from, String to) {
        return source(findings, changed(LEVEL, from, to));
    }

    private static Case model(String findings, String from, String to) {
        return source(findings, changed(MODEL, from, to));
    }

    private static Case source(String findings, String text) {
        return new Case(findings, bench -> Bench.check(bench.write("a.modw", text)), true);
    }

    /** A mistake that only a source can make. */
    private static Case text(String findings, String sound, String from, String to) {
        return file(findings, "a.modw", changed(sound, from, to).getBytes(UTF_8));
    }

    private static Case file(String findings, String name, byte[] content) {
        return new Case(findings, bench -> Bench.check(bench.write(name, content)), false);
    }

    private static Case xml(String findings, String from, String to) {
        return new Case(
                findings,
                bench -> {
                    String sound =
                            new String(Bench.asset(bench.write("a.modw", LEVEL)).encode(Form.XML), UTF_8);
                    return Bench.check(bench.write("a.xml", changed(sound, from, to)));
                },
                false);
    }

    private static Case binary(String findings, String source, UnaryOperator<byte[]> damage) {
        return new Case(
                findings,
                bench -> {
                    Asset asset = Bench.asset(bench.write("a.modw", source));
                    return Bench.check(
                            bench.write("a." + asset.binaryForm(), damage.apply(asset.encode(asset.binaryForm()))));
                },
                false);
    }

    private static Case packed(String findings, String name, UnaryOperator<byte[]> damage) {
        return new Case(
                findings,
                bench -> {
                    Path dat = bench.pack("asset TxtC a { Pages @b } embedded asset IGPA b {}", Platform.WINDOWS);
                    try {
                        byte[] bytes = Files.readAllBytes(dat);
                        return Bench.check(bench.write("other/" + name, damage.apply(bytes)));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                false);
    }

    private static Case image(String findings, byte[] file) {
        return new Case(findings, bench -> Bench.check(bench.write("a.tga", file)), false);
    }

    private static Case mod(String findings, String name, String text) {
        return new Case(
                findings,
                bench -> {
                    bench.write("a.modw", LEVEL);
                    bench.write(name, text);
                    return Bench.check(bench.folder());
                },
                false);
    }

    private static Case converted(String findings, String text) {
        return new Case(
                findings,
                bench -> {
                    Input input = Bench.input(bench.write("a.modw", text));
                    List<Exception> failures = new ArrayList<>();
                    new Outputs(bench.folder(), false, file -> false, (file, failure) -> failures.add(failure))
                            .convert(input, Form.ONI);
                    assertThat(failures).isEmpty();
                    return input.findings().all();
                },
                false);
    }
}
