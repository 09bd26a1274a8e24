package org.modwright.project.level;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.modwright.level.walk.Ways;
import org.modwright.oni.environment.QuadTable;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomArray;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.scene.LinkTargets;

/** What is worked out from an environment alone. It is kept while the objects in it are edited. */
final class Terrain {
    private final Environment world;
    private final LinkTargets targets;
    private final List<Room> rooms;
    private final QuadTable quads;
    private @Nullable Ways ways;
    private @Nullable Crowd drawn;
    private @Nullable Crowd transparent;

    Terrain(Environment world, LinkTargets targets) {
        this.world = world;
        this.targets = targets;
        rooms = targets.find(world.getRooms(), RoomArray.class)
                .<List<Room>>map(RoomArray::getRooms)
                .orElse(List.of());
        quads = new QuadTable(world, targets);
    }

    int quadCount() {
        return quads.count();
    }

    Ways ways() {
        if (ways == null) {
            ways = new Ways(world, targets);
        }
        return ways;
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
