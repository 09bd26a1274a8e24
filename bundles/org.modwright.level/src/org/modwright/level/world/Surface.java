package org.modwright.level.world;

import org.modwright.core.finding.Place;
import org.modwright.oni.environment.Quads;

/**
 * What a number of polygons have in common.
 *
 * @param texture the name of a TXMP without the tag, or empty for none
 * @param flags of GunkFlag. Those that follow from the shape are ignored
 * @param scriptId what {@code env_show} and its like call them, or {@link #NO_SCRIPT}
 * @param objectTag the placed object that they are baked from, or {@link Quads#NO_OBJECT}
 * @param name what the modder calls them, such as a node's name; for messages
 * @param place where findings about them are reported
 */
public record Surface(String texture, int flags, int scriptId, int objectTag, String name, Place place) {
    public static final int NO_SCRIPT = 0;

    /** Scenery that no script or object owns. */
    public static Surface of(String texture, int flags, String name, Place place) {
        return new Surface(texture, flags, NO_SCRIPT, Quads.NO_OBJECT, name, place);
    }
}
