package org.modwright.level.rooms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.Tile;

/** Puts portals wherever a step on the lattice leads from one room into another. */
final class PortalFinder {
    private static final double HEIGHT = 20;

    /** How far a portal may lie from the steps that it stands for. */
    private static final double MOST_DEVIATION = 2.5;

    private record Pair(int first, int second) {}

    /** The middle of the edge between two squares, and the way in which that edge runs. */
    private record Crossing(Vector point, Vector along) {}

    private final List<Portal> portals = new ArrayList<>();

    private PortalFinder() {}

    /** @param rooms that of each spot, or {@link Lattice#NONE} */
    static List<Portal> find(Lattice lattice, int[] rooms) {
        Map<Pair, List<Crossing>> crossings = new LinkedHashMap<>();
        for (int spot = 0; spot < rooms.length; spot++) {
            for (int way = Lattice.EAST; way <= Lattice.SOUTH && rooms[spot] != Lattice.NONE; way += 2) {
                int next = lattice.neighbour(spot, way);
                if (next != Lattice.NONE && rooms[next] != Lattice.NONE && rooms[next] != rooms[spot]) {
                    Vector point = new Vector(
                            (Footprint.middleOf(lattice.x(spot)) + Footprint.middleOf(lattice.x(next))) / 2,
                            (lattice.height(spot) + lattice.height(next)) / 2,
                            (Footprint.middleOf(lattice.z(spot)) + Footprint.middleOf(lattice.z(next))) / 2);
                    Pair pair = new Pair(Math.min(rooms[spot], rooms[next]), Math.max(rooms[spot], rooms[next]));
                    crossings
                            .computeIfAbsent(pair, fresh -> new ArrayList<>())
                            .add(new Crossing(point, way == Lattice.EAST ? Vector.Z : Vector.X));
                }
            }
        }
        PortalFinder finder = new PortalFinder();
        crossings.forEach(finder::addRuns);
        return finder.portals;
    }

    private void addRuns(Pair pair, List<Crossing> crossings) {
        List<Crossing> left = new ArrayList<>(crossings);
        while (!left.isEmpty()) {
            List<Crossing> run = new ArrayList<>(List.of(left.remove(0)));
            for (int i = 0; i < run.size(); i++) {
                Crossing member = run.get(i);
                left.removeIf(other -> level(member, other).length() <= Tile.WIDTH && run.add(other));
            }
            addStraight(pair, run);
        }
    }

    private void addStraight(Pair pair, List<Crossing> run) {
        Crossing from = farthestFrom(run.get(0), run);
        Crossing to = farthestFrom(from, run);
        Vector along = level(from, to).unitOr(from.along);
        Bounds box = Bounds.around(run.stream().map(Crossing::point).toList());
        boolean isStraight =
                run.stream().allMatch(each -> level(from, each).cross(along).length() <= MOST_DEVIATION);
        if (isStraight && box.max().y() - box.min().y() <= Scenery.STEP) {
            Vector start = new Vector(from.point.x(), box.min().y(), from.point.z());
            Vector overhang = along.times(Tile.WIDTH / 2.0 - 0.1);
            List<Vector> corners = Portal.standingOn(
                    start.minus(overhang), start.plus(level(from, to)).plus(overhang), HEIGHT);
            portals.add(new Portal(corners, pair.first, pair.second));
        } else {
            run.sort(Comparator.comparingDouble(each -> each.point.dot(along)));
            addRuns(pair, run.subList(0, run.size() / 2));
            addRuns(pair, run.subList(run.size() / 2, run.size()));
        }
    }

    private static Crossing farthestFrom(Crossing start, List<Crossing> run) {
        return Collections.max(
                run, Comparator.comparingDouble(each -> level(start, each).length()));
    }

    private static Vector level(Crossing from, Crossing to) {
        return new Vector(to.point.x() - from.point.x(), 0, to.point.z() - from.point.z());
    }
}
