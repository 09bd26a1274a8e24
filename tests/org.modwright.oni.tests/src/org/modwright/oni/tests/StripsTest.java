package org.modwright.oni.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.modwright.oni.derive.Strips;
import org.modwright.oni.derive.Strips.Triangle;

class StripsTest {
    @Test
    void everySecondTriangleOfAStripIsTurnedOver() {
        List<int[]> strips = Strips.split(new int[] {0x80000003, 0, 2, 1});
        assertThat(Strips.trianglesOf(strips.get(0))).containsExactly(new Triangle(3, 0, 2), new Triangle(2, 0, 1));
    }

    @Test
    void neighboursAreJoinedWhicheverCornerTheyStartAt() {
        assertThat(Strips.join(List.of(new Triangle(0, 1, 2), new Triangle(0, 2, 3), new Triangle(7, 8, 9))))
                .containsExactly(new int[] {1, 2, 0, 3}, new int[] {7, 8, 9});
    }

    @Test
    void joiningKeepsEveryTriangleItsPlaceAndItsWinding() {
        Random random = new Random(3);
        List<Triangle> triangles = new ArrayList<>();
        for (int i = 0; i < 5000; i++) {
            triangles.add(new Triangle(random.nextInt(4), random.nextInt(4), random.nextInt(4)));
        }
        List<int[]> strips = Strips.split(Strips.pack(Strips.join(triangles)));
        List<Triangle> again = strips.stream()
                .flatMap(strip -> Strips.trianglesOf(strip).stream())
                .toList();
        assertThat(strips.size()).isLessThan(triangles.size());
        assertThat(again).hasSameSizeAs(triangles);
        for (int i = 0; i < again.size(); i++) {
            Triangle t = triangles.get(i);
            assertThat(again.get(i)).isIn(t, new Triangle(t.b(), t.c(), t.a()), new Triangle(t.c(), t.a(), t.b()));
        }
    }
}
