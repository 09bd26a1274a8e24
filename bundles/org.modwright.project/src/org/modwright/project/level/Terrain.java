package org.modwright.project.level;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.oni.environment.QuadTable;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomArray;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.scene.LinkTargets;

/** What is worked out from an environment alone. It is kept while the objects in it are edited. */
final class Terrain {
    private final List<Room> rooms;
    private final QuadTable quads;
    private @Nullable Crowd drawn;
    private @Nullable Crowd transparent;

    Terrain(Environment world, LinkTargets targets) {
        rooms = targets.find(world.getRooms(), RoomArray.class)
                .<List<Room>>map(RoomArray::getRooms)
                .orElse(List.of());
        quads = new QuadTable(world, targets);
    }

    static Bounds boundsOf(Room room) {
        return new Bounds(
                Vector.of(room.getBoundingBox().getMin()),
                Vector.of(room.getBoundingBox().getMax()));
    }

    List<Room> rooms() {
        return rooms;
    }

    Crowd drawn() {
        if (drawn == null) {
            drawn = Crowd.largest(rooms, quads, quads::isDrawn);
        }
        return drawn;
    }

    Crowd transparent() {
        if (transparent == null) {
            transparent =
                    Crowd.largest(rooms, quads, quad -> quads.isDrawn(quad) && quads.has(quad, GunkFlag.TRANSPARENT));
        }
        return transparent;
    }
}
