package org.modwright.level.rooms;

import java.util.List;
import org.modwright.geometry.Plane;

/**
 * Spots of the lattice that lie about in one plane.
 *
 * @param free those on which a character can stand
 * @param rim the others, which a room should take in all the same
 * @param cuts upright planes that it lies behind
 */
@SuppressWarnings("ArrayRecordComponent")
record Region(Plane plane, int[] free, int[] rim, List<Plane> cuts) {}
