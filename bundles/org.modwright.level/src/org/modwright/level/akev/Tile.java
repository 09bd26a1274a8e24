package org.modwright.level.akev;

/** What a path grid says of one square. */
public enum Tile {
    CLEAR(0),
    NEAR_WALL(1),
    BORDER_1(2),
    BORDER_2(3),
    SEMI_PASSABLE(4),
    BORDER_3(5),
    BORDER_4(6),
    STAIRS(7),
    DANGER(8),
    IMPASSABLE(9);

    /** In world units. */
    public static final int WIDTH = 4;

    /** The most that the game's search handles along each side of a grid. */
    public static final int MOST_A_SIDE = 200;

    private static final Tile[] BY_VALUE = values();

    private final byte value;

    Tile(int value) {
        this.value = (byte) value;
    }

    /** A value that the game does not know is impassable. */
    public static Tile of(int value) {
        return BY_VALUE[Math.min(value, IMPASSABLE.value)];
    }

    public byte value() {
        return value;
    }

    public boolean isWalkable() {
        return value < DANGER.value;
    }
}
