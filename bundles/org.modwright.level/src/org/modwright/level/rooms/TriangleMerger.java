package org.modwright.level.rooms;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;

/** Undoes what an exporter did: joins the triangles of one plane into polygons that are as large as stay convex. */
final class TriangleMerger {
    private static final double THICKNESS = 0.1;

    /** Corners this near are one. */
    private static final double WELD = 1.0 / 64;

    private record Seam(int first, int second, Vector from, Vector to) {
        double length() {
            return to.minus(from).length();
        }
    }

    private final List<Piece> pieces;
    private final int[] leaders;
    private final List<Set<Integer>> keptApart = new ArrayList<>();

    private TriangleMerger(List<Piece> triangles) {
        pieces = new ArrayList<>(triangles);
        leaders = IntStream.range(0, triangles.size()).toArray();
        triangles.forEach(triangle -> keptApart.add(new HashSet<>()));
    }

    /** @param isBorder whether the edge between two points must remain one */
    static List<Piece> merge(List<Piece> triangles, BiPredicate<Vector, Vector> isBorder) {
        if (triangles.size() < 2) {
            return triangles;
        }
        TriangleMerger merger = new TriangleMerger(triangles);
        List<Seam> open = new ArrayList<>();
        for (Seam seam : seamsOf(triangles)) {
            if (isBorder.test(seam.from, seam.to)) {
                merger.keptApart.get(seam.first).add(seam.second);
                merger.keptApart.get(seam.second).add(seam.first);
            } else {
                open.add(seam);
            }
        }
        // The longest first, since those are the diagonals of quads.
        open.sort(Comparator.comparingDouble(seam -> -seam.length()));
        int before;
        do {
            before = open.size();
            open = open.stream().filter(seam -> !merger.join(seam)).toList();
        } while (open.size() < before);
        return IntStream.range(0, triangles.size())
                .filter(index -> merger.leaders[index] == index)
                .mapToObj(merger.pieces::get)
                .toList();
    }

    private static List<Seam> seamsOf(List<Piece> triangles) {
        Map<List<Vector>, Integer> owners = new HashMap<>();
        List<Seam> seams = new ArrayList<>();
        for (int index = 0; index < triangles.size(); index++) {
            List<Vector> outline = triangles.get(index).outline();
            for (int corner = 0; corner < outline.size(); corner++) {
                Vector from = outline.get(corner);
                Vector to = outline.get((corner + 1) % outline.size());
                Integer other = owners.get(List.of(welded(to), welded(from)));
                if (other != null) {
                    seams.add(new Seam(other, index, from, to));
                }
                owners.put(List.of(welded(from), welded(to)), index);
                owners.put(List.of(welded(to), welded(from)), index);
            }
        }
        return seams;
    }

    private static Vector welded(Vector point) {
        return new Vector(
                Math.rint(point.x() / WELD) + 0.0,
                Math.rint(point.y() / WELD) + 0.0,
                Math.rint(point.z() / WELD) + 0.0);
    }

    private int leaderOf(int triangle) {
        int at = triangle;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }

    /** Whether the seam is gone. */
    private boolean join(Seam seam) {
        int first = Math.min(leaderOf(seam.first), leaderOf(seam.second));
        int second = Math.max(leaderOf(seam.first), leaderOf(seam.second));
        if (first == second) {
            return true;
        }
        List<Vector> a = pieces.get(first).outline();
        List<Vector> b = pieces.get(second).outline();
        List<Vector> larger = Outlines.area(a) < Outlines.area(b) ? b : a;
        Plane plane =
                Outlines.planeThrough(larger.get(0), Outlines.normalOf(larger).unitOr(Vector.Y));
        List<Vector> corners = Stream.concat(a.stream(), b.stream()).toList();
        if (corners.stream().anyMatch(corner -> Math.abs(plane.valueAt(corner)) > THICKNESS)
                || keptApart.get(second).stream().anyMatch(other -> leaderOf(other) == first)) {
            return false;
        }
        List<Vector> hull = Outlines.hull(corners, plane.normal());
        if (Outlines.area(hull) > Outlines.area(a) + Outlines.area(b) + WELD * seam.length()) {
            return false;
        }
        leaders[second] = first;
        keptApart.get(first).addAll(keptApart.get(second));
        pieces.set(first, new Piece(hull, pieces.get(first).face()));
        return true;
    }
}
