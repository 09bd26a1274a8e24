package org.modwright.level.world;

import org.modwright.core.finding.Place;

/**
 * All that an AKEV is made from.
 *
 * @param place where findings about the level as a whole are reported
 * @param scenery what is seen and felt, baked objects included. A polygon with a portal's flag is a portal
 * @param rooms upright polygons are portals and the others floors, whatever their surface. If there is no floor, rooms
 *     and portals are derived from the scenery
 */
public record WorldInput(Place place, PolygonList scenery, PolygonList rooms) {
    /** With nothing in it yet. */
    public WorldInput(Place place) {
        this(place, new PolygonList(), new PolygonList());
    }
}
