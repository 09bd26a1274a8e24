package org.modwright.core.finding;

import java.util.List;

/** A fix in a form that an editor can carry out. Each front end turns it into an edit of its own kind of source. */
public interface Repair {
    /** Replace what was written at the finding's place by one of the choices. */
    record Respell(String written, List<String> choices) implements Repair {}

    /** Text to put in a place, which may be in another file than the finding. */
    record Change(Place place, String text) {}

    /** Make these changes to one file, which the finding's fix describes. */
    record Rewrite(List<Change> changes) implements Repair {
        public static Rewrite of(Place place, String text) {
            return new Rewrite(List.of(new Change(place, text)));
        }
    }
}
