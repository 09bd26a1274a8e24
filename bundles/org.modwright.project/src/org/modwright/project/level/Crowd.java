package org.modwright.project.level;

import java.util.List;
import java.util.function.IntPredicate;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.StoredWorld;
import org.modwright.oni.Limits;
import org.modwright.oni.environment.QuadTable;
import org.modwright.oni.model.environment.Room;

/**
 * The most quads that lie in one room. A room is convex, so they can all be in view at once; what is seen through its
 * openings comes on top.
 *
 * @param room its index, if there are any quads
 */
record Crowd(int room, int quads) {
    /** Walls lie on a room's box, give or take. */
    private static final Vector MARGIN = new Vector(1, 1, 1);

    static Crowd largest(List<Room> rooms, QuadTable table, IntPredicate isCounted) {
        List<Bounds> boxes = rooms.stream()
                .map(room -> StoredWorld.boundsOf(room).grownBy(MARGIN))
                .toList();
        Squares squares = new Squares(table.middles(isCounted));
        Crowd largest = new Crowd(0, 0);
        for (int index = 0; index < boxes.size(); index++) {
            int count = squares.countIn(boxes.get(index));
            largest = count > largest.quads() ? new Crowd(index, count) : largest;
        }
        return largest;
    }

    /** Points, sorted into the squares of a map that covers the game's world. Those beyond it are in the outermost. */
    private static final class Squares {
        private static final int SIDE = 256;
        private static final int WIDTH = 2 * Limits.REACH / SIDE;

        private final float[] points;

        /** For each square its first point, and for each point the next in its square; each as 1 more than its offset, or 0 for none. */
        private final int[] first = new int[SIDE * SIDE];

        private final int[] next;

        Squares(float[] points) {
            this.points = points;
            next = new int[points.length / 3];
            for (int at = 0; at < points.length; at += 3) {
                int square = lineOf(points[at]) * SIDE + lineOf(points[at + 2]);
                next[at / 3] = first[square];
                first[square] = at + 1;
            }
        }

        private static int lineOf(double coordinate) {
            return Math.max(0, Math.min(SIDE - 1, (int) (coordinate / WIDTH + SIDE / 2.0)));
        }

        int countIn(Bounds box) {
            Vector min = box.min();
            Vector max = box.max();
            int count = 0;
            for (int column = lineOf(min.x()); column <= lineOf(max.x()); column++) {
                for (int row = lineOf(min.z()); row <= lineOf(max.z()); row++) {
                    for (int at = first[column * SIDE + row] - 1; at >= 0; at = next[at / 3] - 1) {
                        if (points[at] >= min.x()
                                && points[at] <= max.x()
                                && points[at + 1] >= min.y()
                                && points[at + 1] <= max.y()
                                && points[at + 2] >= min.z()
                                && points[at + 2] <= max.z()) {
                            count++;
                        }
                    }
                }
            }
            return count;
        }
    }
}
