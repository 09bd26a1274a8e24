package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.testing.TestData;

/** Files of our own making, with what the reference data lacks. */
class RoundTripTest {
    static final String LEGACY_LEVEL = """
            level retail {
              environment AKEVretail
              door 1 { geometry leaf set DoorGunkId 77 set SourceFile "door.env" }
              character thug : ONCCthug { set DeathCounterVariable "count" set ScriptFlags 3 set DropHypos 2 }
              set Markers @markers  set Flags @flags  set LegacyTriggers @boxes  set SkyHeight 12.5
              set ScriptTriggers @triggers  set SpawnFlags @spawns  set LegacyDoors @doors
              set UnusedBytes "20:7a7a 124:adde*322"
            }
            embedded mesh leaf {
              texture TXMPdoor  vertex (0, 0, 0) vertex (1, 0, 0) vertex (0, 1, 0)  triangle 0 1 2
              set Flags [cull_back_faces, diffuse]  set Animation @GMANflap
            }
            embedded asset ONMA markers { Markers [{ Name "caf\\xe9" Position (1, 2, 3) Direction (0, 0, 1) }] }
            embedded asset ONFA flags { UsedElements 1 Elements [{ Position (4, 5, 6) Facing 1.5707964 FlagId 7 Imported 1 }, {}] }
            embedded asset ONTA boxes {
              UsedCount 1
              Triggers [{
                Corners [{ X 1.5 }, { Y 2 }, { Z 3 }, {}, {}, {}, {}, { X -1 }]
                Faces [{ Corners [0, 1, 2, 3] }, {}, {}, {}, {}, { Corners [4, 5, 6, 7] }]
                FacePlanes [{ A 1 D -2 }, {}, {}, {}, {}, {}]  FaceProjections [1, 2, 3, 1, 2, 40000]
                SizeY 8  RotationW 1  TriggerId 9
              }]
            }
            embedded asset AITR triggers { Elements [{ TriggerId 2 FlagId 7 HorizontalRadius 30.5 Reference "thug" }] }
            embedded asset ONSA spawns { FlagIds [7, 7, -1] }
            embedded asset OBDC doors { Elements [{ DoorId 1 Animation @OBANslide OpenKey 3 SquaredRadius 900 InvisibilityBits 0xffffffff }] }
            """;

    @TempDir
    Path folder;

    @Test
    void aLevelWithAllTheLegacyPartsLosesNothing() throws Exception {
        Bench bench = new Bench(folder);
        Path source = bench.write("retail.modw", LEGACY_LEVEL);
        assertThat(Bench.check(source)).isEmpty();
        Asset level = bench.byWayOf(Form.ONI, Bench.asset(source));
        assertThat(level.summary().get("instances").toString())
                .contains("ONMA=1", "ONFA=1", "ONTA=1", "AITR=1", "ONSA=1", "OBDC=1");
        bench.assertLossless(level);
        assertThat(text(level, Form.XML))
                .contains(
                        "skyHeight=\"12.5\"",
                        "sourceFile=\"door.env\"",
                        "<Offset_003C>1070141403<",
                        "bytes=\"636166e9\"");
    }

    @Test
    void whatAPersonWroteIsWhatTheDecompilerWrites() throws Exception {
        String source = """
                level yard {
                  environment AKEVyard

                  object crate {
                    script 13
                    geometry M3GMcrate
                    physics newton
                    at (35, 4, -12) facing 30 scale 1.5
                    particle dust : env_dust at (0, 1, 0) facing -45
                  }

                  door 1 second {
                    geometry door_4097_mesh
                    at (8, 14, 60) facing 180
                  }

                  quads door 1 { 120 to 131, 7 }
                }

                embedded mesh door_4097_mesh {
                  texture "TXMPsteel door"

                  vertex (0, 0, 0) uv (0, 1) // 0
                  vertex (4, 0, 0) uv (1, 1)
                  vertex (4, 2, -8) uv (1, 0)
                  vertex (0, 2, -8) uv (0, 0)

                  quad 0 1 2 3
                }
                """;
        Bench bench = new Bench(folder);
        assertThat(text(bench.byWayOf(Form.ONI, Bench.asset(bench.write("a.modw", source))), Form.MODW))
                .isEqualTo(source);
    }

    @Test
    void coloursWideFlagsAndPartsAreWrittenAsAPersonWould() throws Exception {
        for (String source : List.of(
                "asset TRIG a {\n  Color (255, 128, 0)\n}\n",
                "asset FILM a {\n  Frames [\n    {\n      PressedKeys [block, fire3, 0x8000000000000000]\n    }\n  ]\n}\n",
                "asset TMRA a {\n  Links [@TRAMKONidle]\n}\n",
                "asset _3CLA a {\n  Colors [(1, 0.5, 0)]\n}\n",
                "asset DOOR a {\n  AISoundType none\n}\n",
                "asset SNDD_Mac a {\n  DataSize 2\n  Data \"00ff\"\n}\n",
                "asset AGDB a {\n  Quads [\n    {\n      ObjectName \"wall\"\n    }\n  ]\n}\n")) {
            Bench bench = new Bench(folder);
            Asset binary = bench.byWayOf(Form.ONI, Bench.asset(bench.write("a.modw", source)));
            assertThat(text(bench.byWayOf(Form.XML, binary), Form.MODW)).isEqualTo(source);
        }
    }

    @Test
    void aVeryLongListIsWrittenAsItsBytes() throws Exception {
        Bench bench = new Bench(folder);
        Asset numbers = Bench.asset(bench.write("a.modw", "asset IDXA a { Indices [" + "258, ".repeat(9000) + "-1] }"));
        Asset rows =
                Bench.asset(bench.write("b.modw", "asset AGQR b { Quads [" + "{ Texture 3 }, ".repeat(1100) + "{}] }"));
        assertThat(text(numbers, Form.MODW)).contains("\"0201000002010000").endsWith("ffffffff\"\n  ]\n}\n");
        assertThat(text(rows, Form.MODW)).contains("\"0300000003000000");
        bench.assertLossless(numbers);
        bench.assertLossless(rows);
        assertThat(Bench.check(bench.write("a.modw", "asset IDXA a { Indices [\"0102\"] }")))
                .singleElement()
                .matches(finding -> finding.message().contains("needs 4 bytes for each item"));
    }

    @Test
    void theExamplesLoseNothing() throws Exception {
        for (Path source : TestData.find(TestData.home().resolve("examples"), ".*\\.modw")) {
            for (Asset asset : Bench.input(source).assets()) {
                new Bench(folder).assertLossless(asset);
            }
        }
    }

    @Test
    void everyListOfAModelHolds65535ItemsAndNoMore() throws Exception {
        String point = "(0, 0, 0) ";
        record Limit(String count, String before, String item, String after) {}
        for (Limit limit : List.of(
                new Limit("vertices", "animation a { frame {", point, "} }"),
                new Limit("frames", "animation a {", "frame { (1, 2, 3) } ", "}"),
                new Limit("animations", "", "animation a { frame { (1, 2, 3) } } ", ""),
                new Limit("faces", "animation a { frame {" + point.repeat(3) + "} }", "triangle 0 1 2 ", ""),
                new Limit("mounts", "", "mount a at (1, 2, 3) ", ""),
                new Limit("textureAnimations", "", "pan 0 speed 1 ", ""))) {
            Bench bench = new Bench(folder);
            String text = "gmod big {" + limit.before() + limit.item().repeat(65535) + "%s" + limit.after() + "}";
            Asset model = bench.byWayOf(Form.GMOD, Bench.asset(bench.write("big.modw", text.formatted(""))));
            assertThat(model.summary()).containsEntry(limit.count(), 65535);
            bench.assertLossless(model);
            assertThat(Bench.check(bench.write("big.modw", text.formatted(limit.item()))))
                    .anyMatch(finding -> finding.message().contains("65536 items"));
        }
    }

    @Test
    void aModelsNameHolds65535BytesAndNoMore() throws Exception {
        Bench bench = new Bench(folder);
        String text = "gmod a { mount " + "n".repeat(65535) + "%s at (0, 0, 0) }";
        bench.assertLossless(Bench.asset(bench.write("a.modw", text.formatted(""))));
        assertThat(Bench.input(bench.write("a.modw", text.formatted("n"))).assets())
                .isEmpty();
    }

    private static String text(Asset asset, Form form) {
        return new String(asset.encode(form), UTF_8);
    }
}
