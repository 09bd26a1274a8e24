package org.modwright.level.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Scene;
import org.modwright.level.akev.Table;
import org.modwright.level.unpack.LevelParts;
import org.modwright.level.unpack.Unbaking;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.environment.DoorFrameArray;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.EnvironmentFactory;
import org.modwright.oni.model.environment.PlaneArray;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomArray;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** What Bungie's importer makes, and neither OniSplit nor we do. */
class UnbakingTest {
    private static final int LEAF = -1;

    @Test
    void aRoomWithACornerBecomesTwoWithAPortal() {
        assertThat(roomsOf(new float[] {1, 0, 0, -20, 0, 0, 1, -16}, 0, LEAF, 1, 1, LEAF, LEAF))
                .containsExactly(
                        "room_0 [0, 0, 0] [20, 0, 40]",
                        "room_1 [20, 0, 0] [40, 0, 16]",
                        "portal_0 [20, 0, 0] [20, 20, 16]");
    }

    @Test
    void aFloorThatRisesAtOneEndIsStillOneRoom() {
        // The ramp starts at x = 30.
        assertThat(roomsOf(new float[] {0.6f, -0.8f, 0, -18}, 0, LEAF, LEAF))
                .containsExactly("room_0 [0, 0, 0] [40, 0, 40]");
    }

    @Test
    void theLossOfDoorFramesIsReported() {
        DoorFrameArray frames = EnvironmentFactory.eINSTANCE.createDoorFrameArray();
        frames.getFrames().add(StructLayout.blank(EnvironmentFactory.eINSTANCE.createDoorFrame()));
        Environment world = StructLayout.blank(EnvironmentFactory.eINSTANCE.createEnvironment());
        world.setDoorFrames(new Link.Local(frames));
        Findings findings = new Findings();
        unbake(world, findings);
        assertThat(findings.all())
                .singleElement()
                .matches(finding -> finding.message().startsWith("the table of 1 door frame is lost"));
    }

    /** Of one room in a box of 40 by 20 by 40, given the plane, back and front of each node. */
    private static List<String> roomsOf(float[] planes, int... tree) {
        Room room = StructLayout.blank(EnvironmentFactory.eINSTANCE.createRoom());
        room.getBoundingBox().setMax(new float[] {40, 20, 40});
        RoomArray rooms = EnvironmentFactory.eINSTANCE.createRoomArray();
        rooms.getRooms().add(room);
        PlaneArray pool = EnvironmentFactory.eINSTANCE.createPlaneArray();
        pool.setPlanes(planes);
        Environment world = StructLayout.blank(EnvironmentFactory.eINSTANCE.createEnvironment());
        world.setRooms(new Link.Local(rooms));
        world.setPlanes(new Link.Local(pool));
        world.setRoomTrees(Table.of(ROOM_TREE_NODE, tree).link());
        return unbake(world, new Findings()).rooms().stream()
                .map(node -> {
                    Bounds box = new Scene("", 1, List.of(node)).bounds();
                    return node.name() + " " + rounded(box.min()) + " " + rounded(box.max());
                })
                .toList();
    }

    private static LevelParts unbake(Environment world, Findings findings) {
        Sourced<OniFile> level = new Sourced<>(
                OniFiles.of("ONLVa", List.of(StructLayout.blank(LevelFactory.eINSTANCE.createLevel()))),
                new Origins(Source.ofBinary("a")));
        return Unbaking.of(level, world, List.of(), name -> Optional.empty(), findings);
    }

    private static List<Long> rounded(Vector point) {
        return List.of(Math.round(point.x()), Math.round(point.y()), Math.round(point.z()));
    }
}
