package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.io.SafeFiles;
import org.modwright.oni.model.game.Film;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CharacterSetup;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.schema.layout.Link;
import org.modwright.testing.TestData;

/** What OniSplit drops from a master file, and the forms that other versions of it wrote. */
class MasterFileTest {
    private static final String SCENERY = "<Import Path='models/env.dae' />";

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheSmallLevel() throws IOException {
        Path input = TestData.shared("oni/cases/level-small/input");
        for (Path file : TestData.find(input, "(models|images|shared)/.+")) {
            SafeFiles.write(folder.resolve(input.relativize(file).toString()), Files.readAllBytes(file));
        }
    }

    @Test
    void movingObjectsKeepTheirPhysicsParticlesAndNames() throws IOException {
        write("physics.xml", """
                <Oni><Physics><Object Name="both">
                  <ScriptId>30</ScriptId><Import Url="models/props.dae" />
                </Object></Physics></Oni>""");
        BuiltLevel level = build(SCENERY + """
                <Import Path="models/props.dae"><Node Id="lift">
                  <ScriptId>10</ScriptId><Physics>Static</Physics>
                  <Particles><Particle><Class>spark</Class><Tag>tip</Tag></Particle></Particles>
                </Node></Import>
                <Object><Name>keg</Name><ScriptId>20</ScriptId><Geometry>stub_barrel</Geometry></Object>""", "", "<Objects><Import>physics.xml</Import></Objects>");
        assertThat(level.objects())
                .map(object -> object.getName() + " " + object.getScriptId() + " " + object.getPhysicsType())
                .containsExactly("lift 10 1", "keg 20 0", "both 30 0", "both 31 0");
        assertThat(level.objects()
                        .get(0)
                        .getParticle()
                        .target(ParticleArray.class)
                        .orElseThrow()
                        .getParticles())
                .map(Particle::getTag)
                .containsExactly("tip");
    }

    @Test
    void texturesTakeTheDefaultsAndCameraClipsTheirNames() throws IOException {
        BuiltLevel level = build(
                SCENERY,
                "<Textures Format='bgr555' MaxSize='8'><Texture Name='floor'><Format>ARGB8888</Format><GunkFlags>TwoSided</GunkFlags></Texture></Textures>",
                """
                <Cameras><Camera Path="models/camera.dae">
                  <Animation Name="near"><End>4</End></Animation><Animation Name="far"><End>9</End></Animation>
                </Camera></Cameras>""");
        Texture wall = level.root("TXMPwall_1", Texture.class);
        assertThat(List.of(wall.getFormat(), wall.getWidth())).containsExactly(PixelFormat.BGR555_VALUE, 8);
        assertThat(level.root("TXMPfloor", Texture.class).getFormat()).isEqualTo(PixelFormat.RGBA_VALUE);
        assertThat(level.root("OBANnear", ObjectAnimation.class).getFrameCount())
                .isEqualTo(5);
        assertThat(level.root("OBANfar", ObjectAnimation.class).getFrameCount()).isEqualTo(10);
        assertThat(level.files).containsKeys("OBANintro_anim", "TXMP_marker_ghost");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkInACircleHidesNothingOfTheSharedFolder() throws IOException {
        Files.createSymbolicLink(folder.resolve("shared/again"), folder.resolve("shared"));
        assertThat(build(SCENERY + "<Object><Geometry>stub_barrel</Geometry></Object>", "", "").files)
                .containsKey("M3GMstub_barrel");
    }

    @Test
    void everyFileOfRoomsCounts() throws IOException {
        write("west.obj", "v -20 0 0\nv -20 0 20\nv 0 0 20\nv 0 0 0\nf 1 2 3 4\n");
        write("east.obj", "v 0 0 0\nv 0 0 20\nv 20 0 20\nv 20 0 0\nv 0 25 0\nv 0 25 20\nf 1 2 3 4\nf 1 2 6\nf 1 6 5\n");
        assertThat(build(
                                "<Import>west.obj</Import><Import>east.obj</Import>",
                                "<Rooms><Import>west.obj</Import><Import Path='east.obj' /></Rooms>",
                                "")
                        .passages())
                .hasSize(2);
    }

    @Test
    void charactersProfilesAndExportedFilmsAreBuilt() throws IOException {
        write("cast.xml", """
                <Oni><Characters><Character>
                  <Name>clerk</Name><ScriptId>0</ScriptId><FlagId>7</FlagId><Flags /><Team>Neutral</Team><Class>ONCCclerk</Class>
                  <Scripts><Spawn /><Die /><Combat /><Alarm /><Hurt /><Defeated /><OutOfAmmo /><NoPath /></Scripts>
                  <Weapon /><Ammo>0</Ammo>
                </Character></Characters></Oni>""");
        write(
                "flags.xml",
                "<Oni><Objects><FLAG><OSD><FlagId>7</FlagId><Notes>desk</Notes></OSD></FLAG></Objects></Oni>");
        Path profiles = TestData.shared("oni/cases/bina-profiles/input");
        Files.copy(profiles.resolve("BINACJBOCombat.xml"), folder.resolve("combat.xml"));
        Files.copy(profiles.resolve("BINACJBOMelee Profile.xml"), folder.resolve("melee.xml"));
        Files.copy(TestData.shared("oni/cases/level-small/expected/xml/FILMwalk_in.xml"), folder.resolve("walk.xml"));
        BuiltLevel level = build(SCENERY, "", """
                <Films><Import>walk.xml</Import></Films>
                <Objects><Import>cast.xml</Import><Import>flags.xml</Import><Import>combat.xml</Import><Import>melee.xml</Import></Objects>""");
        assertThat(level.level()
                        .getCharacters()
                        .target(CharacterArray.class)
                        .orElseThrow()
                        .getCharacters())
                .map(CharacterSetup::getName)
                .containsExactly("clerk");
        assertThat(level.root("BINACJBOCombat", ObjectCollection.class).getObjects())
                .isNotEmpty();
        assertThat(level.root("BINACJBOMelee Profile", ObjectCollection.class).getObjects())
                .isNotEmpty();
        assertThat(folder.resolve("out/BINACJBOFlag.oni"))
                .content(StandardCharsets.ISO_8859_1)
                .contains("desk");
        assertThat(Run.of("diff", folder.resolve("walk.xml"), folder.resolve("out/FILMwalk.oni"))
                        .out())
                .isEqualTo("No differences.\n");
    }

    @Test
    void olderFormsMeanTheSame() throws IOException {
        write("doors.xml", """
                <Oni><ObjectCollection><Object Type="DOOR">
                  <Header><Position>0 0 5</Position></Header>
                  <OSD><Class>shared/DOORstub_door.oni</Class><DoorId>3</DoorId></OSD>
                </Object></ObjectCollection></Oni>""");
        BuiltLevel level = build(
                "<Import>models/env.dae</Import><Node Id='pillar'><ScriptId>77</ScriptId></Node>",
                "",
                "<Objects><Import Path='doors.xml' /></Objects>");
        assertThat(level.objects()).map(LevelObject::getDoorId).containsExactly(3);
        assertThat(level.quads().stream().map(level::scriptIdOf).distinct()).containsExactlyInAnyOrder(0, 77);
    }

    @Test
    void theGamesOwnRecordingIsAFilm() throws IOException {
        ByteBuffer film = ByteBuffer.allocate(320 + 24).put("KONOKOidle1".getBytes(StandardCharsets.US_ASCII));
        film.putFloat(256, 12).putInt(284, 90).putInt(316, 1).putLong(328, 1).putInt(336, 45);
        Files.write(folder.resolve("run.dat"), film.array());
        Film read =
                build(SCENERY, "", "<Films><Import>run.dat</Import></Films>").root("FILMrun", Film.class);
        assertThat(read.getAnimations().get(0)).isEqualTo(new Link.Named("TRAM", "KONOKOidle1"));
        assertThat(read.getPosition()).containsExactly(12, 0, 0);
        assertThat(List.of(read.getFrameCount(), read.getFrames().get(0).getTime()))
                .containsExactly(90, 45);
    }

    @Test
    void classesThatOniSplitTakesBuildToTheSame() {
        Path input = TestData.shared("oni/cases/level-small/input");
        succeeds("diff", input.resolve("stubs/TURRstub_turret.xml"), input.resolve("shared/TURRstub_turret.oni"));
    }

    private BuiltLevel build(String model, String environment, String level) throws IOException {
        return BuiltLevel.of(
                write(
                        "yard.xml",
                        "<Oni><Level SharedPath='shared'><Environment><Model>" + model + "</Model>" + environment
                                + "</Environment>" + level + "</Level></Oni>"),
                folder.resolve("out"));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
