package org.modwright.level.world;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_NEIGHBOUR;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_SIDE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_TREE_NODE;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.modwright.geometry.Plane;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Table;
import org.modwright.level.rooms.Portal;
import org.modwright.level.rooms.RoomPlan;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.EnvironmentFactory;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomArray;
import org.modwright.schema.layout.Link;

/** Writes rooms, their trees and their neighbours. */
final class RoomEncoder {
    private static final int END = -1;

    private RoomEncoder() {}

    static void addTo(Environment world, RoomPlan plan, int firstPortalQuad, ToIntFunction<float[]> planes) {
        RoomArray array = EnvironmentFactory.eINSTANCE.createRoomArray();
        List<Room> rooms =
                IntStream.range(0, plan.roomCount()).mapToObj(plan::modelOf).toList();
        addTrees(world, plan, rooms, planes);
        addNeighbours(world, plan.portals(), rooms, firstPortalQuad);
        array.getRooms().addAll(rooms);
        world.setRooms(new Link.Local(array));
    }

    /** A convex room is a chain of planes. */
    private static void addTrees(Environment world, RoomPlan plan, List<Room> rooms, ToIntFunction<float[]> planes) {
        List<List<Plane>> hulls =
                IntStream.range(0, rooms.size()).mapToObj(plan::hullOf).toList();
        Table nodes =
                Table.empty(ROOM_TREE_NODE, hulls.stream().mapToInt(List::size).sum());
        int node = 0;
        for (int room = 0; room < rooms.size(); room++) {
            rooms.get(room).setTree(node);
            for (Plane plane : hulls.get(room)) {
                nodes.set(node, Columns.ROOM_PLANE, planes.applyAsInt(RoomPlan.floatsOf(plane)));
                nodes.set(node, Columns.BACK, node + 1);
                nodes.set(node++, Columns.FRONT, END);
            }
            nodes.set(node - 1, Columns.BACK, END);
        }
        world.setRoomTrees(nodes.link());
    }

    /** The game reads nothing of a side but its neighbours, so one side holds all those of a room. */
    private static void addNeighbours(Environment world, List<Portal> portals, List<Room> rooms, int firstQuad) {
        int[] counts = new int[rooms.size()];
        for (Portal portal : portals) {
            counts[portal.first()]++;
            counts[portal.second()]++;
        }
        Table sides = Table.empty(
                ROOM_SIDE, (int) IntStream.of(counts).filter(count -> count > 0).count());
        int[] next = new int[rooms.size()];
        for (int room = 0, side = 0, taken = 0; room < rooms.size(); taken += counts[room++]) {
            next[room] = taken;
            rooms.get(room).setFirstSide(side);
            if (counts[room] > 0) {
                sides.set(side, Columns.FIRST_NEIGHBOUR, taken);
                sides.set(side++, Columns.END_NEIGHBOUR, taken + counts[room]);
            }
            rooms.get(room).setEndSide(side);
        }
        Table neighbours = Table.empty(ROOM_NEIGHBOUR, 2 * portals.size());
        for (int index = 0; index < portals.size(); index++) {
            Portal portal = portals.get(index);
            for (int room : new int[] {portal.first(), portal.second()}) {
                neighbours.set(next[room], Columns.NEIGHBOUR_ROOM, portal.first() + portal.second() - room);
                neighbours.set(next[room]++, Columns.PORTAL, firstQuad + index);
            }
        }
        world.setRoomSides(sides.link());
        world.setRoomNeighbours(neighbours.link());
    }
}
