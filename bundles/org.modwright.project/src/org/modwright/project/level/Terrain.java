package org.modwright.project.level;

import java.util.List;
import org.modwright.core.io.Later;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.Ground;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.walk.Ways;
import org.modwright.oni.Limits;
import org.modwright.oni.environment.QuadTable;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.scene.LinkTargets;

/** What is worked out from an environment alone. It is kept while the objects in it are edited. */
final class Terrain {
    private final List<Room> rooms;
    private final QuadTable quads;
    private final Ground ground;
    private final Later<Ways> ways;
    private final Later<Crowd> drawn;
    private final Later<Crowd> transparent;

    Terrain(Environment environment, LinkTargets targets) {
        // Only this thread may ask for the targets.
        StoredWorld world = new StoredWorld(environment, targets);
        QuadTable table = new QuadTable(environment, targets);
        rooms = world.rooms;
        quads = table;
        ground = new Ground(world);
        ways = new Later<>(() -> new Ways(world));
        drawn = new Later<>(() -> Crowd.largest(world.rooms, table, table::isDrawn));
        transparent = new Later<>(() -> Crowd.largest(
                world.rooms, table, quad -> table.has(quad, GunkFlag.TRANSPARENT) && table.isDrawn(quad)));
    }

    /** Has another core work out what the rules will ask for. */
    void workAhead() {
        if (quads.count() > Limits.VISIBLE_QUADS) {
            List.of(drawn, transparent, ways).forEach(Later::start);
        }
    }

    int quadCount() {
        return quads.count();
    }

    Ground ground() {
        return ground;
    }

    Ways ways() {
        return ways.get();
    }

    List<Room> rooms() {
        return rooms;
    }

    Crowd drawn() {
        return drawn.get();
    }

    Crowd transparent() {
        return transparent.get();
    }

    Bounds boundsOf(int index) {
        return StoredWorld.boundsOf(rooms.get(index));
    }

    String describe(int room) {
        Bounds box = boundsOf(room);
        return "room " + room + " between " + rounded(box.min()) + " and " + rounded(box.max());
    }

    /** For messages. */
    static String rounded(Vector point) {
        return "(" + Math.round(point.x()) + ", " + Math.round(point.y()) + ", " + Math.round(point.z()) + ")";
    }
}
