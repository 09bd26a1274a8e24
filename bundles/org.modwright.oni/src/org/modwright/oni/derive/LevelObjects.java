package org.modwright.oni.derive;

import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectFlag;

/** The conventions of an OBOA's numbers. */
public final class LevelObjects {
    /** The game gives this script id no meaning; it is unused only because no script asks for it. */
    public static final int UNUSED_SCRIPT_ID = 65535;

    /** All-zero entries that both Bungie's importer and OniSplit append. */
    public static final int USUAL_SPARES = 32;

    /** Added to a door's id to mark its second leaf. */
    public static final int SECOND_LEAF = 0x1000;

    private LevelObjects() {}

    public static boolean hasScriptId(LevelObject object) {
        return object.getScriptId() != UNUSED_SCRIPT_ID && object.getScriptId() != -1;
    }

    public static boolean has(LevelObject object, ObjectFlag flag) {
        return (object.getFlags() & flag.getValue()) != 0;
    }

    public static boolean isDoorLeaf(LevelObject object) {
        return object.getDoorId() != 0;
    }

    public static boolean isSpare(LevelObject object) {
        return !has(object, ObjectFlag.IN_USE) && object.getGeometry().isNone() && !isDoorLeaf(object);
    }

    /** The id of the door that a leaf belongs to. */
    public static int doorOf(int doorId) {
        return doorId & ~SECOND_LEAF;
    }

    public static boolean isValidDoorId(int doorId) {
        return doorOf(doorId) > 0 && doorOf(doorId) < SECOND_LEAF;
    }

    public static String doorLeafName(int doorId) {
        return "door_" + doorId;
    }
}
