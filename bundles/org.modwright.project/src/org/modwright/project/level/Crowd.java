package org.modwright.project.level;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.StoredWorld;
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
        Vector[] middles = IntStream.range(0, table.count())
                .filter(isCounted)
                .mapToObj(table::corners)
                .filter(corners -> !corners.isEmpty())
                .map(corners -> corners.get(0).plus(corners.get(2)).times(0.5))
                .sorted(Comparator.comparingDouble(Vector::x))
                .toArray(Vector[]::new);
        Crowd largest = new Crowd(0, 0);
        for (int index = 0; index < rooms.size(); index++) {
            Bounds box = StoredWorld.boundsOf(rooms.get(index)).grownBy(MARGIN);
            int first = Arrays.binarySearch(middles, box.min(), (middle, corner) -> middle.x() < corner.x() ? -1 : 1);
            int count = 0;
            for (int at = -first - 1;
                    at < middles.length && middles[at].x() <= box.max().x();
                    at++) {
                Vector middle = middles[at];
                if (middle.z() >= box.min().z()
                        && middle.z() <= box.max().z()
                        && middle.y() >= box.min().y()
                        && middle.y() <= box.max().y()) {
                    count++;
                }
            }
            largest = count > largest.quads() ? new Crowd(index, count) : largest;
        }
        return largest;
    }
}
