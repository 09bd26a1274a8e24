package org.modwright.core.finding;

import java.util.List;

/** A fix in a form that an editor can carry out. Each front end turns it into an edit of its own kind of source. */
public interface Repair {
    /** Replace what was written at the finding's place by one of the choices. */
    record Respell(String written, List<String> choices) implements Repair {}
}
