package org.modwright.oni.derive;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Triangle strips. The points 0 1 2 3 4 make the triangles 0 1 2, 2 1 3 and 2 3 4. */
public final class Strips {
    /** Set in the index that starts a strip. */
    public static final int START = 0x80000000;

    /** Counter-clockwise, seen from the front. */
    public record Triangle(int a, int b, int c) {
        Triangle rotated() {
            return new Triangle(b, c, a);
        }
    }

    private Strips() {}

    public static List<Triangle> trianglesOf(int[] strip) {
        List<Triangle> triangles = new ArrayList<>();
        for (int i = 2; i < strip.length; i++) {
            int odd = i % 2;
            triangles.add(new Triangle(strip[i - 2 + odd], strip[i - 1 - odd], strip[i]));
        }
        return triangles;
    }

    /** Cuts stored indices into strips, without the start bits. */
    public static List<int[]> split(int[] indices) {
        List<int[]> strips = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= indices.length; end++) {
            if (end == indices.length || (indices[end] & START) != 0) {
                strips.add(IntStream.range(start, end)
                        .map(i -> indices[i] & ~START)
                        .toArray());
                start = end;
            }
        }
        return strips;
    }

    public static int[] pack(List<int[]> strips) {
        return strips.stream()
                .flatMapToInt(strip -> IntStream.range(0, strip.length).map(i -> i == 0 ? strip[i] | START : strip[i]))
                .toArray();
    }

    /** Joins each triangle to the strip before it where they share the right edge. Their order is kept. */
    public static List<int[]> join(List<Triangle> triangles) {
        List<int[]> strips = new ArrayList<>();
        int next = 0;
        while (next < triangles.size()) {
            Triangle first = triangles.get(next);
            int[] longest = grow(first, triangles, next + 1);
            for (Triangle start : List.of(first.rotated(), first.rotated().rotated())) {
                int[] strip = grow(start, triangles, next + 1);
                longest = strip.length > longest.length ? strip : longest;
            }
            strips.add(longest);
            next += longest.length - 2;
        }
        return strips;
    }

    private static int[] grow(Triangle start, List<Triangle> triangles, int from) {
        List<Integer> strip = new ArrayList<>(List.of(start.a(), start.b(), start.c()));
        for (Triangle triangle : triangles.subList(from, triangles.size())) {
            int odd = strip.size() % 2;
            int a = strip.get(strip.size() - 2 + odd);
            int b = strip.get(strip.size() - 1 - odd);
            int before = strip.size();
            for (Triangle turned :
                    List.of(triangle, triangle.rotated(), triangle.rotated().rotated())) {
                if (turned.a() == a && turned.b() == b && strip.size() == before) {
                    strip.add(turned.c());
                }
            }
            if (strip.size() == before) {
                break;
            }
        }
        return strip.stream().mapToInt(Integer::intValue).toArray();
    }
}
