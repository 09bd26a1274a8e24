package org.modwright.level.rooms;

import java.util.Arrays;
import org.modwright.geometry.Bounds;
import org.modwright.level.akev.Tile;

/** The tiles of one room, while they are painted. Tile 0 starts at the lowest corner of the room's box. */
final class Grid {
    /** The tiles before the box, and after it. */
    static final int MARGIN = 2;

    private final int width;
    private final int depth;
    private final byte[] tiles;

    /** With no floor anywhere. */
    Grid(Bounds box) {
        width = tilesAcross(box.max().x() - box.min().x());
        depth = tilesAcross(box.max().z() - box.min().z());
        tiles = new byte[width * depth];
        Arrays.fill(tiles, Tile.DANGER.value());
    }

    static int tilesAcross(double extent) {
        return (int) (extent / Tile.WIDTH) + 1 + 2 * MARGIN;
    }

    int width() {
        return width;
    }

    int depth() {
        return depth;
    }

    byte[] tiles() {
        return tiles;
    }

    int lastX() {
        return width - MARGIN - 1;
    }

    int lastZ() {
        return depth - MARGIN - 1;
    }

    boolean has(int x, int z) {
        return x >= -MARGIN && z >= -MARGIN && x <= lastX() && z <= lastZ();
    }

    boolean is(int x, int z, Tile tile) {
        return has(x, z) && tiles[(z + MARGIN) * width + x + MARGIN] == tile.value();
    }

    void set(int x, int z, Tile tile) {
        tiles[(z + MARGIN) * width + x + MARGIN] = tile.value();
    }

    /** Grades the clear tiles around walls and around danger, so that the AI keeps its distance. */
    void addMargins() {
        surround(Tile.IMPASSABLE, Tile.SEMI_PASSABLE);
        surround(Tile.DANGER, Tile.BORDER_4);
        surround(Tile.BORDER_4, Tile.BORDER_3);
        surround(Tile.BORDER_3, Tile.BORDER_2);
        surround(Tile.BORDER_2, Tile.BORDER_1);
        surround(Tile.SEMI_PASSABLE, Tile.NEAR_WALL);
    }

    private void surround(Tile inner, Tile margin) {
        byte wanted = inner.value();
        for (int at = 0; at < tiles.length; at++) {
            if (tiles[at] == wanted) {
                int x = at % width;
                shade(x > 0 ? at - 1 : at, margin);
                shade(x < width - 1 ? at + 1 : at, margin);
                shade(at >= width ? at - width : at, margin);
                shade(at + width < tiles.length ? at + width : at, margin);
            }
        }
    }

    private void shade(int at, Tile margin) {
        if (tiles[at] == Tile.CLEAR.value()) {
            tiles[at] = margin.value();
        }
    }
}
