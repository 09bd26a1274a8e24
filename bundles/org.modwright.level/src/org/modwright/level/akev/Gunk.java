package org.modwright.level.akev;

import org.modwright.oni.model.terms.GunkFlag;

/** Sets of the flags of quads, and the limits of their fields. */
public final class Gunk {
    public static final int PORTAL = GunkFlag.GHOST_VALUE | GunkFlag.STAIRS_UP_VALUE | GunkFlag.STAIRS_DOWN_VALUE;

    /** Neither drawn nor felt, so no tree needs them. */
    public static final int MARKER = PORTAL | GunkFlag.DOOR_FRAME_VALUE;

    public static final int UNDRAWN = MARKER | GunkFlag.INVISIBLE_VALUE;

    /** A character goes through a quad that has any of these. */
    public static final int PASSABLE = MARKER | GunkFlag.NO_COLLISION_VALUE | GunkFlag.NO_CHARACTER_COLLISION_VALUE;

    public static final int PROJECTION = GunkFlag.PROJECTION_BIT0_VALUE | GunkFlag.PROJECTION_BIT1_VALUE;

    /** Those that follow from the shape. */
    public static final int DERIVED =
            GunkFlag.TRIANGLE_VALUE | GunkFlag.HORIZONTAL_VALUE | GunkFlag.VERTICAL_VALUE | PROJECTION;

    /** Below this, the y of a normal is that of a wall. It is the sine of 20 degrees, as for OniSplit. */
    public static final double WALL_SLOPE = 0.3420201;

    /** Above this, the y of a normal is that of a floor that can be walked on. */
    public static final double FLOOR_SLOPE = 0.5;

    /** In place of the index of a texture. */
    public static final int NO_TEXTURE = 0xFFFF;

    /** The game sorts what it draws by a table of this size. */
    public static final int MOST_TEXTURES = 4096;

    private Gunk() {}

    /** The projection bits that leave out an axis. */
    public static int projectionAlong(int axis) {
        return (3 - axis) * GunkFlag.PROJECTION_BIT0_VALUE;
    }
}
