package org.modwright.oni.environment;

import java.util.Arrays;
import java.util.Optional;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;
import org.modwright.oni.model.environment.Room;

/** A room's grid of where the AI can walk. */
public final class PathGrids {
    /** From clear to impassable, in the colours of OniSplit's grid images, which modders know. */
    private static final int[] COLOURS = {
        0xFFFFFF, 0x90EE90, 0xADD8E6, 0x87CEFA, 0x00FF00, 0x0000FF, 0x000080, 0x008000, 0xFFA500, 0xFF0000
    };

    private static final int UNKNOWN = 0xFF00FF;
    private static final int LONGEST_SIDE = 1024;

    private PathGrids() {}

    /** A pixel for each tile, with x across and z down. Nothing if the room has no grid. */
    public static Optional<Image> imageOf(Room room) {
        int width = room.getGridXTiles();
        int height = room.getGridZTiles();
        byte[] runs = room.getGrid();
        if (runs.length == 0 || Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            return Optional.empty();
        }
        byte[] tiles = expand(runs);
        int[] pixels = new int[width * height];
        for (int at = 0; at < Math.min(pixels.length, tiles.length); at++) {
            pixels[at] = Image.OPAQUE | (tiles[at] < COLOURS.length ? COLOURS[tiles[at]] : UNKNOWN);
        }
        return Optional.of(new Image(width, height, pixels));
    }

    /** A byte for each tile, however many the runs make; but it stops once no grid could be that large. */
    public static byte[] expand(byte[] runs) {
        byte[] tiles = new byte[1024];
        int done = 0;
        for (int at = 0; at < runs.length && done <= LONGEST_SIDE * LONGEST_SIDE; at++) {
            byte value = (byte) (runs[at] & 0xF);
            int length = runs[at] >> 4 & 0xF;
            if (length == 0 && at + 1 < runs.length) {
                length = runs[++at] & 0xFF;
            }
            if (done + length > tiles.length) {
                tiles = Arrays.copyOf(tiles, 2 * tiles.length);
            }
            Arrays.fill(tiles, done, done + length, value);
            done += length;
        }
        return Arrays.copyOf(tiles, done);
    }

    public static byte[] compress(byte[] tiles) {
        byte[] runs = new byte[tiles.length];
        int size = 0;
        int at = 0;
        while (at < tiles.length) {
            int length = 1;
            while (length < 0xFF && at + length < tiles.length && tiles[at + length] == tiles[at]) {
                length++;
            }
            if (length <= 0xF) {
                runs[size++] = (byte) (length << 4 | tiles[at]);
            } else {
                runs[size++] = tiles[at];
                runs[size++] = (byte) length;
            }
            at += length;
        }
        return Arrays.copyOf(runs, size);
    }

    /** How far across the grid a point is, from 0 to 1. */
    public static float u(Room room, Vector point) {
        double tiles = (point.x() - room.getBoundingBox().getMin()[0]) / room.getTileSize();
        return (float) ((tiles - room.getGridXOffset()) / room.getGridXTiles());
    }

    /** How far down the grid a point is, from 0 to 1. */
    public static float v(Room room, Vector point) {
        double tiles = (point.z() - room.getBoundingBox().getMin()[2]) / room.getTileSize();
        return (float) ((tiles - room.getGridZOffset()) / room.getGridZTiles());
    }
}
