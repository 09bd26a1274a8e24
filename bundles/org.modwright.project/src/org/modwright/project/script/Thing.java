package org.modwright.project.script;

import java.util.function.Supplier;
import org.modwright.core.finding.Place;

/**
 * A place where a level gives something an id or a name, or uses one.
 *
 * @param prefix what scripts put before the stored value: an object's name, for the tags of its particles
 * @param value as it is stored
 * @param where asked only when the place is needed, since finding it in a source is slow
 * @param room how many bytes of text its field holds
 */
public record Thing(Subject subject, String prefix, String value, String detail, Supplier<Place> where, int room) {
    public Place place() {
        return where.get();
    }

    /** As scripts write it. */
    public String name() {
        return prefix + value;
    }
}
