package org.modwright.level.rooms;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
import org.modwright.level.TooLargeException;
import org.modwright.level.Work;
import org.modwright.level.akev.Tile;
import org.modwright.level.rules.WorldRules;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.environment.PathGrids;
import org.modwright.oni.model.environment.EnvironmentFactory;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomFlag;
import org.modwright.oni.model.terms.GunkFlag;

/** The rooms of a level and the portals between them, before they are numbered into an AKEV's lists. */
public final class RoomPlan {
    public static final int MOST_PLANES = 0xFFFF;

    /** @param height square to the floor */
    record Prism(Floor floor, Bounds box, double height) {}

    private final List<Prism> prisms;
    private final List<Portal> portals;
    private final List<Grid> grids;

    RoomPlan(List<Prism> prisms, List<Portal> portals, IntFunction<Grid> painter, Work work) throws TooLargeException {
        int planes = prisms.stream()
                .mapToInt(prism -> prism.floor.sides().size() + 2)
                .sum();
        if (planes > MOST_PLANES) {
            throw new TooLargeException(
                    WorldRules.TOO_MANY_ROOMS,
                    "the " + prisms.size() + " rooms have " + planes + " sides, floors and ceilings, but a level holds "
                            + MOST_PLANES);
        }
        this.prisms = prisms;
        this.portals = portals;
        grids = work.next("painting path grids").map(prisms.size(), painter);
    }

    /** From the model of rooms, or if that has no floor, from the scenery. Either way, steps become climbable. */
    public static RoomPlan of(Scenery scenery, RoomModel model, Work work) throws TooLargeException {
        Steps.clearUnderRamps(scenery);
        return model.hasFloor()
                ? new DrawnRooms(scenery, model).plan(work)
                : new DerivedRooms(scenery, work.next("deriving rooms")).plan(work);
    }

    public int roomCount() {
        return prisms.size();
    }

    public List<Portal> portals() {
        return portals;
    }

    /** Ghost, or at the foot or the head of a slope StairsUp or StairsDown. */
    public int kindOf(Portal portal) {
        for (int room : new int[] {portal.first(), portal.second()}) {
            Floor floor = prisms.get(room).floor;
            if (floor.isSloped()) {
                double halfway =
                        (floor.bounds().min().y() + floor.bounds().max().y()) / 2;
                return portal.bottom() > halfway ? GunkFlag.STAIRS_DOWN_VALUE : GunkFlag.STAIRS_UP_VALUE;
            }
        }
        return GunkFlag.GHOST_VALUE;
    }

    /** The lowest and the highest corner of each room. */
    public float[] boxes() {
        float[] boxes = new float[6 * prisms.size()];
        for (int room = 0; room < prisms.size(); room++) {
            prisms.get(room).box.min().store(boxes, 6 * room);
            prisms.get(room).box.max().store(boxes, 6 * room + 3);
        }
        return boxes;
    }

    /** The planes that close a room in, facing out. */
    public List<Plane> hullOf(int room) {
        Prism prism = prisms.get(room);
        Plane floor = prism.floor.plane();
        List<Plane> hull = new ArrayList<>(prism.floor.sides());
        hull.add(new Plane(floor.normal(), floor.offset() - prism.height));
        hull.add(floor.flipped());
        return hull;
    }

    /** With all but its tree and its sides. */
    public Room modelOf(int index) {
        Prism prism = prisms.get(index);
        Grid grid = grids.get(index);
        Room room = EnvironmentFactory.eINSTANCE.createRoom();
        room.setRoomId(index);
        room.setNodeId(index);
        room.setChildRoom(-1);
        room.setSiblingRoom(-1);
        room.setGridXTiles(grid.width());
        room.setGridZTiles(grid.depth());
        room.setGrid(PathGrids.compress(grid.tiles()));
        room.setGridSize(room.getGrid().length);
        room.setGridDebug(new byte[0]);
        room.setTileSize(Tile.WIDTH);
        room.setGridXOffset(-Grid.MARGIN);
        room.setGridZOffset(-Grid.MARGIN);
        room.setBoundingBox(Meshes.box(prism.box));
        room.setFlags(RoomFlag.ROOM_VALUE | (prism.floor.isSloped() ? RoomFlag.STAIRS_VALUE : 0));
        room.setFloor(floatsOf(prism.floor.plane()));
        room.setHeight(Vector.round(prism.height));
        return room;
    }

    public static float[] floatsOf(Plane plane) {
        float[] floats = {0, 0, 0, Vector.round(plane.offset())};
        plane.normal().store(floats, 0);
        return floats;
    }
}
