package org.modwright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A level as OniSplit wants it, with a little of everything. It takes the example's model, classes and objects. */
final class RehearsedLevel {
    private static final String MASTER = """
            <Oni><Level Name="yard" SharedPath=".">
              <Environment>
                <Model>
                  <Import Path="models/pump_house.dae">
                    <Node Id="porch"><ScriptId>1</ScriptId><GunkFlags>NoDecals</GunkFlags></Node>
                  </Import>
                  <Import Path="lift.dae">
                    <Node Id="lift"><ScriptId>2</ScriptId><Animation Name="up"><End>9</End></Animation></Node>
                  </Import>
                </Model>
                <Rooms><Import Path="rooms.obj" /></Rooms>
                <Textures>
                  <Texture Name="pump_glass"><Format>bgra4444</Format><GunkFlags>TwoSided</GunkFlags></Texture>
                </Textures>
              </Environment>
              <Objects>
                <Import>xml/BINACJBOCharacter.xml</Import>
                <Import>xml/BINACJBOConsole.xml</Import>
                <Import>xml/BINACJBODoor.xml</Import>
                <Import>xml/BINACJBOFlag.xml</Import>
                <Import>xml/BINACJBOPatrol Path.xml</Import>
                <Import>placed/BINACJBOFurniture.xml</Import>
                <Import>placed/BINACJBONeutral.xml</Import>
                <Import>placed/BINACJBOParticle.xml</Import>
                <Import>placed/BINACJBOPowerUp.xml</Import>
                <Import>placed/BINACJBOSound.xml</Import>
                <Import>placed/BINACJBOTrigger Volume.xml</Import>
                <Import>placed/BINACJBOWeapon.xml</Import>
                <Import>props.xml</Import>
              </Objects>
              <Films><Import>FILMwalk.xml</Import></Films>
              <Cameras><Camera Path="lift.dae"><Animation Name="view" /></Camera></Cameras>
            </Level></Oni>""";

    private static final String PLACED = """
            placed {
              furniture : OFGAshelf { at (3, 0, 3) }
              talk chat {}
              particle steam : env_steam {}
              powerup : hypo {}
              sound : hum { radius 5 to 9 }
              trigger_volume first { size (5, 5, 5) on entry entered }
              trigger_volume second { size (5, 5, 5) on entry entered }
              weapon : ONWCpistol {}
            }
            asset OFGA shelf { Parts [{ Geometry @M3GMhoist_deck }] }
            """;

    private static final String PROPS = """
            <Oni>
              <Physics><Object Name="deck">
                <ScriptId>3</ScriptId><Flags>NoCollision</Flags><Physics>Newton</Physics>
                <Position>0 1 0</Position><Rotation>0 9 0</Rotation><Scale>2</Scale><Geometry>hoist_deck</Geometry>
                <Particles><Particle><Class>env_steam</Class><Transform>%1$s</Transform></Particle></Particles>
              </Object></Physics>
              <Corpses><Corpse><Class>guard</Class><Transforms>%2$s</Transforms></Corpse></Corpses>
            </Oni>""";

    private static final String UNMOVED = "1 0 0 0 1 0 0 0 1 0 0 0";
    private static final int BODY_PARTS = 19;

    private static final String FILM = """
            <Oni><FILM>
              <Position>0 0 0</Position><Facing>0</Facing><DesiredFacing>0</DesiredFacing>
              <HeadFacing>0</HeadFacing><HeadPitch>0</HeadPitch><FrameCount>9</FrameCount>
              <Animations><Link /><Link /></Animations>
              <Frames><Frame><Time>0</Time><MouseDelta>0 0</MouseDelta><Keys>Forward</Keys></Frame></Frames>
            </FILM></Oni>""";

    /** A triangle that rises. */
    private static final String LIFT = """
            <COLLADA>
              <source id="times"><float_array>0 1</float_array></source>
              <sampler id="rise"><input semantic="INPUT" source="#times"/><input semantic="OUTPUT" source="#times"/></sampler>
              <channel source="#rise" target="lift/move.Y"/>
              <geometry id="deck"><mesh>
                <source id="points"><float_array>0 0 0 0 0 1 1 0 0</float_array></source>
                <triangles><input semantic="POSITION" source="#points"/><p>0 1 2</p></triangles>
              </mesh></geometry>
              <library_visual_scenes><visual_scene>
                <node id="lift"><translate sid="move">0 0 0</translate><instance_geometry url="#deck"/></node>
              </visual_scene></library_visual_scenes>
            </COLLADA>""";

    /** Two floors, and the portal between them. */
    private static final String ROOMS = """
            v -9 0 0
            v -9 0 9
            v 0 0 9
            v 0 0 0
            v 9 0 9
            v 9 0 0
            v 0 20 9
            v 0 20 0
            f 1 2 3 4
            f 4 3 5 6
            f 4 3 7 8
            """;

    private RehearsedLevel() {}

    /** Gives the master file. */
    static Path writeInto(Path work) throws IOException {
        Files.writeString(work.resolve("rooms.obj"), ROOMS);
        Files.writeString(work.resolve("lift.dae"), LIFT);
        Files.writeString(work.resolve("FILMwalk.xml"), FILM);
        Files.writeString(
                work.resolve("props.xml"),
                PROPS.formatted(UNMOVED, ("<Matrix>" + UNMOVED + "</Matrix>").repeat(BODY_PARTS)));
        return Files.writeString(work.resolve("yard.xml"), MASTER);
    }

    /** Gives a source that the master needs built, with its XML, into the folder {@code placed}. */
    static Path writeObjectsInto(Path work) throws IOException {
        return Files.writeString(work.resolve("placed.modw"), PLACED);
    }
}
