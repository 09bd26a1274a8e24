package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.level.akev.StoredWorld;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.oni.texture.Textures;
import org.modwright.schema.layout.Link;
import org.modwright.testing.TestData;

/** OniSplit's commands and options that no reference case has. In a call, @ is the test's folder and ~ that of the cases. */
class OniSplitCommandsTest {
    @TempDir
    Path folder;

    private Workshop workshop;

    @BeforeEach
    void buildFiles() throws IOException {
        workshop = new Workshop(folder);
        Workshop.succeeds("build", workshop.write("a.modw", """
                asset TXMP wood { Width 1 Height 1 Pixels "7c00" Format bgr555 }
                asset TXMP spare { Width 1 Height 1 Pixels "1f00" Format bgr555 }
                mesh crate { texture TXMPwood vertex (0, 0, 0) vertex (1, 0, 0) vertex (0, 1, 0) triangle 0 1 2 }
                asset M3GA cargo { Geometries [@M3GMcrate] }
                """), "-o", folder.resolve("oni"));
    }

    private Run call(String line) {
        Stream<String> words = Stream.of(line.split(" "))
                .map(word -> word.contains("~")
                        ? word.replace("~", TestData.shared("oni/cases") + "/")
                        : word.replace("@", folder + "/"));
        return Run.of(Stream.concat(Stream.of("onisplit"), words).toArray());
    }

    private Run succeeds(String line) {
        Run run = call(line);
        assertThat(run.status()).as(line + "\n" + run).isZero();
        assertThat(run.err()).isEmpty();
        return run;
    }

    private List<String> filesIn(String name) throws IOException {
        return Workshop.filesIn(folder.resolve(name));
    }

    private Scene scene(String name) {
        return Models.scene(folder.resolve(name));
    }

    private StoredWorld world(Path file) {
        return new StoredWorld(Models.root(file, Environment.class), LinkTargets.NONE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-extract:xlm @out @oni/*.oni | there is no command '-extract:xlm'; use -extract:xml",
                "-cdump | -cdump is not supported",
                "-extract:xml @out | the call must be: -extract:xml OUT FILES",
                "-extract:xml @out @oni/none*.oni | no file matches",
                "-import @oni @level1_Final.dat | there is no sound to tell the platform by",
                "pack -out @level1_Final.dat -type:xbox @oni | -type: has no value 'xbox'",
                "-create @out -format:jpeg @a.modw | -format: ",
                "-grid:create @a.dae @b.dae | the call must be: -grid:create -out:FOLDER",
                "-room:extract -out:@rooms.txt @a.dae | -out: needs the name of a .dae file",
                "-room:extract -out:@rooms.dae @a.modw | is no kind of model",
                "film2xml @out @a.modw | has errors that keep it from being read",
                "-create:level @out @a.modw | is no master file of a level"
            })
    void aWrongCallEndsWithOneAndSaysWhy(String line, String reason) {
        Run run = call(line);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(reason).doesNotContain("Exception");
    }

    @Test
    void anUnknownOptionIsNamedUnlessTheCallIsSilent() {
        assertThat(succeeds("-extract:xml @out -recurze @oni/M3GA*.oni").out())
                .contains("has no option '-recurze', so that has no effect; it has -recurse");
        assertThat(succeeds("-silent -noexcept -extract:xml @quiet -recurze @oni/M3GA*.oni")
                        .out())
                .isEmpty();
        assertThat(folder.resolve("quiet/M3GAcargo.xml")).exists();
    }

    @Test
    void helpListsCommandsAndValues() {
        assertThat(succeeds("-help").out()).contains("-grid:create", "-dae-scale:X");
        assertThat(succeeds("-help enums").out()).contains("flags GunkFlag", "    Ghost = 0x00000002");
        assertThat(succeeds("-version").out()).startsWith("OniSplit version 0.9.99.2\n");
    }

    @Test
    void pathsAreTakenAsWindowsTakesThem() throws IOException {
        succeeds("extract @out @ONI\\txmp?OOD.*");
        assertThat(filesIn("out")).containsExactly("TXMPwood.tga", "TXMPwood.xml");
    }

    @Test
    void aMistakeOnlyWarnsUnlessItCannotBeEncoded() throws IOException {
        succeeds("-extract:xml @xml @oni/M3GMcrate.oni");
        String sound = Files.readString(folder.resolve("xml/M3GMcrate.xml"));
        workshop.write("bad/M3GMindex.xml", sound.replace("<Int32>2</Int32>", "<Int32>7</Int32>"));
        workshop.write("bad/M3GMword.xml", sound.replace("<Int32>2</Int32>", "<Int32>two</Int32>"));
        Run run = call("create @out @bad/*.xml");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .containsPattern("M3GMindex.xml:\\d+:\\d+: warning")
                .containsPattern("M3GMword.xml:\\d+:\\d+: error");
        assertThat(filesIn("out")).containsExactly("M3GMindex.oni");
    }

    @Test
    void dependenciesAreListedCopiedAndMoved() throws IOException {
        String[] needed = {"M3GAcargo.oni", "M3GMcrate.oni", "TXMPwood.oni"};
        assertThat(succeeds("-deps @oni/M3GAcargo.oni")
                        .out()
                        .lines()
                        .map(line -> Path.of(line).getFileName().toString()))
                .containsExactly(needed);
        succeeds("-copy @copy @oni/M3GAcargo.oni");
        assertThat(filesIn("copy")).containsExactly(needed);
        succeeds("-move @moved @copy/M3GAcargo.oni");
        assertThat(filesIn("moved")).containsExactly(needed);
        assertThat(filesIn("copy")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"-copy, true, true", "-move, true, true", "-move:overwrite, false, false", "-move:delete, false, true"})
    void aDifferentTargetIsKeptUnlessTheCallSaysOtherwise(String command, boolean sourceStays, boolean targetStays)
            throws IOException {
        Path target = workshop.write("out/TXMPwood.oni", "other");
        succeeds(command + " @out @oni/TXMPwood.oni");
        assertThat(Files.exists(folder.resolve("oni/TXMPwood.oni"))).isEqualTo(sourceStays);
        assertThat(Files.size(target) == "other".length()).isEqualTo(targetStays);
    }

    @ParameterizedTest
    @CsvSource({
        "-import:pc @oni @out/level1_Final.dat, 2",
        "-import:ppc @oni @out/level1_Final.dat, 3",
        "pack -out @out/level1_Final.dat -type:nosep @oni/*.oni, 2",
        "pack -out @out/level1_Final.dat -type:macintel @oni, 3"
    })
    void eachWayToPackGivesItsPlatformsFiles(String line, int files) throws IOException {
        succeeds(line);
        assertThat(filesIn("out")).hasSize(files);
        succeeds("-export:wood -export:M3?A* @some @out/level1_Final.dat");
        assertThat(filesIn("some")).containsExactly("M3GAcargo.oni", "TXMPwood.oni");
    }

    @Test
    void aLaterFolderWinsAndASoundTellsThePlatform() throws IOException {
        Files.createDirectory(folder.resolve("later"));
        Files.copy(folder.resolve("oni/TXMPspare.oni"), folder.resolve("later/TXMPwood.oni"));
        succeeds("-import @oni @later ~sndd-aif/expected/oni @out/level1_Final.dat");
        assertThat(folder.resolve("out/level1_Final.sep")).exists();
        succeeds("-export @back @out/level1_Final.dat");
        assertThat(Models.root(folder.resolve("back/TXMPwood.oni"), Texture.class)
                        .getPixels())
                .containsExactly(0x1F, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tga", "png", "dds", "jpg", "bmp", "tif"})
    void aTextureGoesToEachImageAndBack(String extension) throws IOException {
        succeeds("-extract:" + extension + " @out @oni/*.oni");
        assertThat(filesIn("out")).containsExactly("TXMPspare." + extension, "TXMPwood." + extension);
        succeeds("-create:txmp @back -format:bgr555 -nomipmaps @out/TXMPwood.*");
        assertThat(Textures.image(Models.root(folder.resolve("back/TXMPwood.oni"), Texture.class))
                        .pixels())
                .containsExactly(0xFFFF0000);
    }

    @Test
    void imageOptionsReachTheTexture() throws IOException {
        succeeds(
                "-create @out -format:bgra32 -nomipmaps -nouwrap -novwrap -large -envmap:chrome ~txmp-image-kinds/input/wide.tga");
        Texture texture = Models.root(folder.resolve("out/TXMPwide.oni"), Texture.class);
        assertThat(texture.getWidth())
                .isEqualTo(ImageFormat.readStored(
                                Models.bytes(TestData.shared("oni/cases/txmp-image-kinds/input/wide.tga")))
                        .image()
                        .width());
        assertThat(texture.getFormat()).isEqualTo(PixelFormat.RGBA_VALUE);
        assertThat(texture.getEnvMap()).isEqualTo(new Link.Named("TXMP", "chrome"));
        int wraps = TextureFlag.DISABLE_UWRAP_VALUE | TextureFlag.DISABLE_VWRAP_VALUE;
        assertThat(texture.getFlags() & (wraps | TextureFlag.HAS_MIP_MAPS_VALUE))
                .isEqualTo(wraps);
    }

    @Test
    void modelOptionsReachTheMesh() {
        succeeds("-extract:dae @dae @oni/M3GMcrate.oni");
        succeeds("-create:m3gm @out -tex:steel -dae-scale:3 -normals -flat -cel:0.5 @dae/crate.dae");
        Scene made = scene("out/M3GMcrate.oni");
        assertThat(made.materials().get(0).texture()).isEqualTo("steel");
        assertThat(made.placedMeshes().get(0).triangleCount()).isEqualTo(2);
        assertThat(made.bounds().max().x()).isCloseTo(3, within(1e-4));
        assertThat(made.bounds().max().z()).isCloseTo(0.5, within(1e-4));
    }

    @Test
    void forBlenderTheAxesStay() throws IOException {
        succeeds("-extract:dae @dae @oni/M3GMcrate.oni");
        workshop.write(
                "up.dae", Files.readString(folder.resolve("dae/crate.dae")).replace("Y_UP", "Z_UP"));
        succeeds("-create @turned @up.dae");
        succeeds("-create @kept -blender @up.dae");
        assertThat(scene("turned/M3GMup.oni").bounds().max().y()).isCloseTo(0, within(1e-4));
        assertThat(scene("kept/M3GMup.oni").bounds().max().y()).isCloseTo(1, within(1e-4));
    }

    @Test
    void recursionFollowsLinksIntoSearchedFolders() throws IOException {
        Files.createDirectory(folder.resolve("alone"));
        Files.move(folder.resolve("oni/M3GAcargo.oni"), folder.resolve("alone/M3GAcargo.oni"));
        succeeds("-extract:xml @out -recurse -search @oni @alone/M3GAcargo.oni");
        assertThat(filesIn("out")).containsExactly("M3GAcargo.xml", "M3GMcrate.dae", "images/wood.tga");
        succeeds("-create @back @out/M3GAcargo.xml");
        assertThat(filesIn("back")).contains("M3GAcargo.oni", "M3GMcrate.oni");
    }

    @Test
    void movesAreWrittenOnABodyAndReadBack() throws IOException {
        String body = "-anim-body:~trbs-from-dae/expected/oni/TRBSdummy.oni ";
        succeeds("-extract:xml @each " + body + "~tram-keys/expected/oni/TRAMjab.oni");
        assertThat(filesIn("each")).containsExactly("TRAMjab.dae", "TRAMjab.xml");
        succeeds("-extract:xml @all -anim-merge " + body
                + "~tram-keys/expected/oni/TRAMjab.oni ~tram-keys/expected/oni/TRAMtoss.oni");
        assertThat(filesIn("all")).containsExactly("TRAMjab.dae", "TRAMjab.xml", "TRAMtoss.xml");
        succeeds("-create:tram @back @all/*.xml");
        for (String move : List.of("TRAMjab.oni", "TRAMtoss.oni")) {
            assertThat(framesOf(folder.resolve("back/" + move)))
                    .isEqualTo(framesOf(TestData.shared("oni/cases/tram-keys/expected/oni/" + move)));
        }
    }

    private static String framesOf(Path move) {
        return Run.of("info", move, "--format", "json").out().replaceFirst("(?s).*\"frames\" ?: (\\d+).*", "$1");
    }

    @Test
    void anAnimationMovesAMeshOrACamera() throws IOException {
        String slide = "~oban-keys/expected/oni/OBANslide.oni";
        succeeds("-extract:dae @mesh -anim:" + slide + " @oni/M3GMcrate.oni");
        succeeds("-extract:dae @geom -geom:@oni/M3GMcrate.oni " + slide);
        succeeds("-extract:dae @camera -geom:camera " + slide);
        workshop.write(
                "show.xml",
                "<Scene><Node Name='box'><Geometry>oni/M3GMcrate.oni</Geometry><Animation>"
                        + TestData.shared("oni/cases/oban-keys/expected/oni/OBANslide.oni")
                        + "</Animation></Node></Scene>");
        succeeds("-extract:dae @scene @show.xml");
        for (String model : List.of("mesh/crate.dae", "geom/slide.dae", "scene/show.dae")) {
            assertThat(scene(model).nodes())
                    .as(model)
                    .anyMatch(node -> node.mesh() != null && !node.motions().isEmpty());
        }
        assertThat(Files.readString(folder.resolve("camera/slide.dae"))).contains("<instance_camera", "<animation");
    }

    @Test
    void aRecordedFilmBecomesXmlThatCompiles() throws IOException {
        ByteBuffer film = ByteBuffer.allocate(344).put("walk".getBytes(StandardCharsets.US_ASCII));
        film.putFloat(256, 1.5f).putInt(284, 30).putInt(316, 1).putInt(336, 7);
        Files.write(folder.resolve("stroll.dat"), film.array());
        succeeds("film2xml @xml @stroll.dat");
        assertThat(Files.readString(folder.resolve("xml/stroll.xml")))
                .contains(
                        "<Position>1.5 0 0</Position>", "<FrameCount>30</FrameCount>", "TRAMwalk", "<Frame>7</Frame>");
        succeeds("-create @out @xml/stroll.xml");
        assertThat(filesIn("out")).containsExactly("FILMstroll.oni");
    }

    @Test
    void anEnvironmentIsMadeStepByStep() throws IOException {
        String models = "~level-small/input/models/";
        succeeds("-room:extract -out:@draft/rooms.dae " + models + "env.dae");
        assertThat(scene("draft/rooms.dae").placedMeshes()).hasSize(10);
        succeeds("-grid:create -out:@grids " + models + "bnv.dae " + models + "env.dae");
        assertThat(filesIn("grids"))
                .containsExactly(
                        "bnv_bnv.dae",
                        "grids/bnv_grid_000.tga",
                        "grids/bnv_grid_001.tga",
                        "grids/bnv_grid_002.tga",
                        "grids/bnv_grid_003.tga",
                        "markers/_marker_ghost.tga");
        assertThat(succeeds("-create:akev @out -debug " + models + "env.dae @grids/bnv_bnv.dae")
                        .out())
                .contains("-debug is not supported", "the path grids are computed anew");
        assertThat(filesIn("out")).containsExactly("AKEVenv.oni");
        assertThat(world(folder.resolve("out/AKEVenv.oni")).rooms).hasSize(4);
        assertThat(world(folder.resolve("out/AKEVenv.oni")).neighbours.count()).isEqualTo(8);
    }

    @Test
    void anEnvironmentIsExtractedAsModelsThatMakeItAgain() throws IOException {
        succeeds("-extract:dae @dae ~level-small/expected/oni/AKEVsmall.oni");
        assertThat(filesIn("dae").stream().filter(name -> name.endsWith(".dae")))
                .containsExactlyInAnyOrder(
                        "small_bnv.dae",
                        "small_cons.dae",
                        "small_door.dae",
                        "small_env.dae",
                        "small_env_markers.dae",
                        "small_furn.dae",
                        "small_script_100.dae",
                        "small_script_101.dae",
                        "small_trig.dae",
                        "small_turr.dae");
        assertThat(scene("dae/small_furn.dae").nodes().map(Node::name)).containsExactly("furn_12", "furn_13");
        succeeds("-create:akev @out @dae/small_env.dae @dae/*.dae");
        StoredWorld before = world(TestData.shared("oni/cases/level-small/expected/oni/AKEVsmall.oni"));
        StoredWorld after = world(folder.resolve("out/AKEVsmall_env.oni"));
        assertThat(after.quads.count()).isEqualTo(before.quads.count());
        assertThat(after.rooms).hasSameSizeAs(before.rooms);
    }
}
