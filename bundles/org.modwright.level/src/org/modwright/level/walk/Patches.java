package org.modwright.level.walk;

import java.util.Objects;
import org.modwright.geometry.IntList;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.Tile;
import org.modwright.oni.environment.PathGrids;
import org.modwright.oni.model.environment.Room;

/** The walkable tiles of one room, numbered by the patch that they form. A room without a sound grid is one patch. */
final class Patches {
    static final int NONE = -1;
    private static final int UNNUMBERED = -2;

    private final byte[] tiles;
    private final int[] patches;
    private final int width;
    private final int depth;
    private final double tileSize;
    private final double west;
    private final double north;
    private int count;

    Patches(Room room) {
        width = room.getGridXTiles();
        depth = room.getGridZTiles();
        tileSize = room.getTileSize();
        west = room.getBoundingBox().getMin()[0] + room.getGridXOffset() * tileSize;
        north = room.getBoundingBox().getMin()[2] + room.getGridZOffset() * tileSize;
        byte[] expanded = PathGrids.expand(Objects.requireNonNullElse(room.getGrid(), new byte[0]));
        tiles = width > 0 && expanded.length == (long) width * depth && tileSize > 0 ? expanded : new byte[0];
        patches = new int[tiles.length];
        for (int at = 0; at < tiles.length; at++) {
            patches[at] = Tile.of(tiles[at]).isWalkable() ? UNNUMBERED : NONE;
        }
        IntList open = new IntList();
        for (int seed = 0; seed < tiles.length; seed++) {
            if (patches[seed] == UNNUMBERED) {
                open.add(seed);
                while (!open.isEmpty()) {
                    floodRow(open.removeLast(), open);
                }
                count++;
            }
        }
    }

    /** Numbers the stretch that a tile is in, and opens those that touch it in the rows before and after. */
    private void floodRow(int tile, IntList open) {
        if (patches[tile] != UNNUMBERED) {
            return;
        }
        int rowStart = tile - tile % width;
        int from = tile;
        while (from > rowStart && patches[from - 1] == UNNUMBERED) {
            from--;
        }
        int to = from;
        while (to < rowStart + width && patches[to] == UNNUMBERED) {
            patches[to++] = count;
        }
        openStretches(from - width, to - width, open);
        openStretches(from + width, to + width, open);
    }

    private void openStretches(int from, int to, IntList open) {
        for (int at = Math.max(from, 0); at < to && at < patches.length; at++) {
            if (patches[at] == UNNUMBERED && (at == from || patches[at - 1] != UNNUMBERED)) {
                open.add(at);
            }
        }
    }

    int count() {
        return tiles.length == 0 ? 1 : count;
    }

    /** Beyond the grid is danger. */
    Tile tileAt(Vector point) {
        int at = indexOf(column(point), row(point));
        return tiles.length == 0 ? Tile.CLEAR : at == NONE ? Tile.DANGER : Tile.of(tiles[at]);
    }

    /** That of the nearest walkable tile within some number of tiles, or {@link #NONE}. */
    int near(Vector point, int reach) {
        if (tiles.length == 0) {
            return 0;
        }
        int nearest = NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int z = row(point) - reach; z <= row(point) + reach; z++) {
            for (int x = column(point) - reach; x <= column(point) + reach; x++) {
                int at = indexOf(x, z);
                double dx = west + (x + 0.5) * tileSize - point.x();
                double dz = north + (z + 0.5) * tileSize - point.z();
                if (at != NONE && patches[at] != NONE && dx * dx + dz * dz < least) {
                    least = dx * dx + dz * dz;
                    nearest = patches[at];
                }
            }
        }
        return nearest;
    }

    private int column(Vector point) {
        return tileOf(point.x() - west);
    }

    private int row(Vector point) {
        return tileOf(point.z() - north);
    }

    private int tileOf(double distance) {
        return (int) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.floor(distance / tileSize)));
    }

    private int indexOf(int x, int z) {
        return x >= 0 && z >= 0 && x < width && z < depth ? z * width + x : NONE;
    }
}
