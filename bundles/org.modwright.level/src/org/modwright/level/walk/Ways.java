package org.modwright.level.walk;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.geometry.Vector;
import org.modwright.level.Phases;
import org.modwright.level.Work;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Gunk;
import org.modwright.level.akev.RoomFinder;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.akev.Tile;
import org.modwright.oni.model.environment.RoomFlag;

/**
 * Where the AI can walk in any AKEV, sound or not: over the tiles of rooms, and through their passages, with every door
 * open. A point is where feet stand.
 */
public final class Ways {
    /** Feet may be a little under the floor of their room. */
    private static final Vector LIFT = Vector.Y;

    /** In tiles: how far from a wall or an edge a character finds back onto the grid. */
    private static final int FOOTING = 2;

    private static final double SAMPLE_SPACING = Tile.WIDTH / 2.0;
    private static final int MOST_SAMPLES = 2 * Tile.MOST_A_SIDE;

    private final StoredWorld world;
    private final RoomFinder finder;
    private final List<Patches> rooms;

    /** For each room, the number that its first patch has among all. */
    private final int[] starts;

    /** For each patch, another that it is joined to. One that names itself stands for all that lead to it. */
    private final int[] leaders;

    public Ways(StoredWorld world) {
        this.world = world;
        finder = new RoomFinder(world);
        rooms = Work.onAllCores(Phases.NONE).map(world.rooms.size(), room -> new Patches(world.rooms.get(room)));
        starts = new int[rooms.size() + 1];
        for (int room = 0; room < rooms.size(); room++) {
            starts[room + 1] = starts[room] + rooms.get(room).count();
        }
        leaders = IntStream.range(0, starts[rooms.size()]).toArray();
        for (int room = 0; room < rooms.size(); room++) {
            for (int row : world.neighboursOf(world.rooms.get(room))) {
                int other = world.neighbours.get(row, Columns.NEIGHBOUR_ROOM);
                int portal = world.neighbours.get(row, Columns.PORTAL);
                List<Vector> base = world.baseOf(portal);
                if (isOpen(room) && isOpen(other) && !base.isEmpty() && (world.flags(portal) & Gunk.PORTAL) != 0) {
                    join(room, other, base.get(0), base.get(1));
                }
            }
        }
    }

    private boolean isOpen(int room) {
        return room >= 0
                && room < rooms.size()
                && StoredWorld.has(world.rooms.get(room), RoomFlag.ROOM)
                && !StoredWorld.has(world.rooms.get(room), RoomFlag.NO_AI);
    }

    private void join(int room, int other, Vector from, Vector to) {
        int samples = (int) Math.min(MOST_SAMPLES, Math.ceil(to.minus(from).length() / SAMPLE_SPACING));
        for (int sample = 0; sample < samples; sample++) {
            Vector point = from.plus(to.minus(from).times((sample + 0.5) / samples));
            int here = patchAtPassage(room, point);
            int there = patchAtPassage(other, point);
            if (here != Patches.NONE && there != Patches.NONE) {
                leaders[leaderOf(starts[room] + here)] = leaderOf(starts[other] + there);
            }
        }
    }

    /** Where a floor ends at a passage, rounding may leave danger on the tile under it. */
    private int patchAtPassage(int room, Vector point) {
        Tile tile = rooms.get(room).tileAt(point);
        return rooms.get(room).near(point, tile == Tile.DANGER ? 1 : 0);
    }

    private int leaderOf(int patch) {
        int at = patch;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }

    /** The index of the room that the game takes the point to be in. */
    public OptionalInt roomAt(Vector feet) {
        return finder.roomAt(feet.plus(LIFT));
    }

    /** What the grid of its room says there. Nothing if it is in no room. */
    public Optional<Tile> tileAt(Vector feet) {
        OptionalInt room = roomAt(feet);
        return room.isEmpty()
                ? Optional.empty()
                : Optional.of(rooms.get(room.getAsInt()).tileAt(feet));
    }

    /**
     * Whether no walkable tile is near enough to find back onto, and obstacles are close on two opposite sides. A grid has
     * only the faces of a thick wall, and what lies between them is danger.
     */
    public boolean isWalledIn(Vector feet) {
        int room = roomAt(feet).orElse(Patches.NONE);
        return isOpen(room)
                && rooms.get(room).near(feet, FOOTING) == Patches.NONE
                && Stream.of(Vector.X, Vector.Z)
                        .anyMatch(axis -> meetsObstacle(room, feet, axis) && meetsObstacle(room, feet, axis.times(-1)));
    }

    private boolean meetsObstacle(int room, Vector from, Vector direction) {
        return IntStream.rangeClosed(0, FOOTING)
                .anyMatch(tiles ->
                        rooms.get(room).tileAt(from.plus(direction.times(tiles * Tile.WIDTH))) == Tile.IMPASSABLE);
    }

    /** False also if either is in no room, or more than two tiles from any that is walkable. */
    public boolean leads(Vector from, Vector to) {
        int zone = zoneAt(from);
        return zone != Patches.NONE && zone == zoneAt(to);
    }

    /** The rooms of which some part can be walked to. */
    public BitSet roomsReachedFrom(Vector feet) {
        int zone = zoneAt(feet);
        BitSet reached = new BitSet();
        for (int room = 0; room < rooms.size(); room++) {
            for (int patch = starts[room]; patch < starts[room + 1]; patch++) {
                if (leaderOf(patch) == zone) {
                    reached.set(room);
                }
            }
        }
        return reached;
    }

    private int zoneAt(Vector feet) {
        int room = roomAt(feet).orElse(Patches.NONE);
        int patch = isOpen(room) ? rooms.get(room).near(feet, FOOTING) : Patches.NONE;
        return patch == Patches.NONE ? Patches.NONE : leaderOf(starts[room] + patch);
    }
}
