package org.modwright.oni;

/** The sizes of the game's tables, which are the same in every {@link Engine}. */
public final class Limits {
    public static final int CONSOLES = 32;
    public static final int CHARACTERS = 128;
    public static final int WEAPONS = 64;
    public static final int POWER_UPS = 64;
    public static final int LIVE_OBJECTS = 40;
    public static final int PATROL_POINTS = 64;
    public static final int TALK_LINES = 10;
    public static final int MELEE_TECHNIQUES = 32;
    public static final int VOLUMES_AT_A_POINT = 4;
    public static final int CLASSES_OF_A_VARIANT = 32;
    public static final int MESHES_OF_AN_OBJECT = 8;
    public static final int MESH_POINTS = 2047;
    public static final int CLIPPING_POINTS = 60;
    public static final int MESH_FACES = 4095;
    public static final int VISIBLE_QUADS = 8192;
    public static final int VISIBLE_TRANSPARENT_QUADS = 2048;

    /** How far the world reaches from the origin along each axis. */
    public static final int REACH = 4096;

    private Limits() {}
}
