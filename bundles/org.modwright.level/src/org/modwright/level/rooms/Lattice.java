package org.modwright.level.rooms;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.modwright.geometry.IntList;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
import org.modwright.level.TooLargeException;
import org.modwright.level.Work;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Tile;
import org.modwright.level.faces.Shapes;
import org.modwright.level.rules.WorldRules;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.model.terms.GunkFlag;

/** The floors of the scenery, sampled once a tile. A spot is one floor in one square, which has one for each storey. */
final class Lattice {
    static final int NONE = -1;

    /** Towards -x, +x, -z and +z. */
    static final int WAYS = 4;

    static final int EAST = 1;
    static final int SOUTH = 3;

    /** A step, and what rounding may add to it. */
    static final double STEP = Scenery.STEP + 0.05;

    private static final int FIRST = -Cube.REACH / Tile.WIDTH;
    private static final int SIDE = 1 - 2 * FIRST;
    private static final int MOST_SAMPLES = 30_000_000;

    private final Shapes shapes;

    /** For each square, its first spot. Those of a square go from the top down. */
    private final int[] starts = new int[SIDE * SIDE + 2];

    private final IntList squares = new IntList();

    private final short[] xs;
    private final short[] zs;

    /** The face of each spot, or its complement if the face only grazes the square. */
    private final IntList faces = new IntList();

    private final float[] heights;
    private final int[] neighbours;

    Lattice(Scenery scenery, Work work) throws TooLargeException {
        shapes = scenery.shapes();
        keepOnePerStorey(sample(scenery, work), face -> scenery.has(face, GunkFlag.STAIRS_VALUE));
        xs = new short[count()];
        zs = new short[count()];
        for (int spot = 0; spot < count(); spot++) {
            xs[spot] = (short) (squares.get(spot) % SIDE + FIRST);
            zs[spot] = (short) (squares.get(spot) / SIDE + FIRST);
        }
        heights = new float[count()];
        neighbours = new int[WAYS * count()];
        Arrays.fill(neighbours, NONE);
        for (int spot = 0; spot < count(); spot++) {
            heights[spot] = heightIn(squares.get(spot), faces.get(spot));
            link(spot, EAST, x(spot) + 1, z(spot));
            link(spot, SOUTH, x(spot), z(spot) + 1);
        }
    }

    /** The faces in the order of their squares, whose ends are left in the starts. */
    private int[] sample(Scenery scenery, Work work) throws TooLargeException {
        IntList samples = new IntList();
        Footprint footprint = new Footprint(shapes);
        Footprint.Visitor collector = (face, x, z, coversMiddle) -> {
            samples.add(squareAt(x, z));
            samples.add(coversMiddle ? face : ~face);
            starts[squareAt(x, z) + 2]++;
        };
        for (int face = 0; face < shapes.count(); face++) {
            if (scenery.isFloor(face) && scenery.objectTag(face) == Quads.NO_OBJECT) {
                work.reached(face, shapes.count());
                footprint.each(face, collector);
                if (samples.size() > 2 * MOST_SAMPLES) {
                    throw new TooLargeException(
                            WorldRules.TOO_MANY_ROOMS,
                            "the floors cover more than " + MOST_SAMPLES
                                    + " tiles, too many to derive rooms from; if that is more than was meant, check the model's unit: 10 world units are a metre");
                }
            }
        }
        for (int square = 1; square < starts.length; square++) {
            starts[square] += starts[square - 1];
        }
        int[] sorted = new int[samples.size() / 2];
        for (int at = 0; at < samples.size(); at += 2) {
            sorted[starts[samples.get(at) + 1]++] = samples.get(at + 1);
        }
        return sorted;
    }

    /** Of floors within a step of each other, the highest that covers the middle of the square stands for all; but a ramp does for the steps that touch or pierce it. */
    private void keepOnePerStorey(int[] samples, IntPredicate isRamp) {
        long[] column = new long[16];
        int from = 0;
        for (int square = 0; square < SIDE * SIDE; square++) {
            int size = starts[square + 1] - from;
            starts[square] = count();
            column = column.length < size ? new long[2 * size] : column;
            for (int i = 0; i < size; i++) {
                long depth = Math.round((Cube.REACH - heightIn(square, samples[from + i])) * 1024.0);
                column[i] = depth << 32 | (from + i);
            }
            if (size > 1) {
                Arrays.sort(column, 0, size);
            }
            double storey = Double.POSITIVE_INFINITY;
            for (int i = 0; i < size; i++) {
                int face = samples[(int) column[i]];
                float height = heightIn(square, face);
                if (storey - height > STEP) {
                    storey = height;
                    squares.add(square);
                    faces.add(face);
                } else if (face >= 0
                        && (faces.get(count() - 1) < 0
                                || (isRamp.test(face) && !isRamp.test(faces.get(count() - 1))))) {
                    storey = height;
                    faces.set(count() - 1, face);
                }
            }
            from += size;
        }
        starts[SIDE * SIDE] = count();
    }

    private float heightIn(int square, int sample) {
        int face = sample < 0 ? ~sample : sample;
        double height = shapes.heightAt(
                face, Footprint.middleOf(square % SIDE + FIRST), Footprint.middleOf(square / SIDE + FIRST));
        return (float) (height < shapes.min(face, 1) ? shapes.min(face, 1) : Math.min(height, shapes.max(face, 1)));
    }

    private void link(int spot, int way, int x, int z) {
        double edgeX = (Footprint.middleOf(x(spot)) + Footprint.middleOf(x)) / 2;
        double edgeZ = (Footprint.middleOf(z(spot)) + Footprint.middleOf(z)) / 2;
        double here = shapes.heightAt(face(spot), edgeX, edgeZ);
        for (int other = firstIn(x, z); other < endIn(x, z); other++) {
            if (neighbour(other, way - 1) == NONE
                    && Math.abs(shapes.heightAt(face(other), edgeX, edgeZ) - here) <= STEP) {
                neighbours[WAYS * spot + way] = other;
                neighbours[WAYS * other + way - 1] = spot;
                return;
            }
        }
    }

    private static int squareAt(int x, int z) {
        return (z - FIRST) * SIDE + x - FIRST;
    }

    private static boolean isInWorld(int x, int z) {
        return x >= FIRST && z >= FIRST && x <= -FIRST && z <= -FIRST;
    }

    int count() {
        return squares.size();
    }

    int firstIn(int x, int z) {
        return isInWorld(x, z) ? starts[squareAt(x, z)] : 0;
    }

    int endIn(int x, int z) {
        return isInWorld(x, z) ? starts[squareAt(x, z) + 1] : 0;
    }

    int x(int spot) {
        return xs[spot];
    }

    int z(int spot) {
        return zs[spot];
    }

    float height(int spot) {
        return heights[spot];
    }

    int face(int spot) {
        return hasFloorInMiddle(spot) ? faces.get(spot) : ~faces.get(spot);
    }

    boolean hasFloorInMiddle(int spot) {
        return faces.get(spot) >= 0;
    }

    /** The spot in the next square that is no more than a step higher or lower, or {@link #NONE}. */
    int neighbour(int spot, int way) {
        return neighbours[WAYS * spot + way];
    }

    /**
     * Replaces what is in the list with the seed and all that is reached from it.
     *
     * @param takes is asked about each neighbour of a spot that was taken, and must take none twice, nor the seed
     */
    void flood(int seed, IntList reached, IntPredicate takes) {
        reached.clear();
        reached.add(seed);
        spread(reached, takes);
    }

    /** Likewise from all that are in the list, to which it adds. */
    void spread(IntList reached, IntPredicate takes) {
        spread(reached, Integer.MAX_VALUE, takes);
    }

    /** Likewise, but no more than so many steps. */
    void spread(IntList reached, int steps, IntPredicate takes) {
        for (int step = 0, from = 0; step < steps && from < reached.size(); step++) {
            int to = reached.size();
            stepFrom(reached, from, to, takes);
            from = to;
        }
    }

    private void stepFrom(IntList reached, int from, int to, IntPredicate takes) {
        for (int i = from; i < to; i++) {
            for (int way = 0; way < WAYS; way++) {
                int next = neighbour(reached.get(i), way);
                if (next != NONE && takes.test(next)) {
                    reached.add(next);
                }
            }
        }
    }

    /** How far a spot lies above a plane that is not upright. */
    double heightOver(int spot, Plane plane) {
        Vector up = plane.normal();
        double across = up.x() * Footprint.middleOf(x(spot)) + up.z() * Footprint.middleOf(z(spot));
        return heights[spot] + (across + plane.offset()) / up.y();
    }
}
