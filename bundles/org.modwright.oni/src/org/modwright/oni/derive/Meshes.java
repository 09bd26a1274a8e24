package org.modwright.oni.derive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Strips.Triangle;
import org.modwright.oni.model.base.BaseFactory;
import org.modwright.oni.model.base.Box;
import org.modwright.oni.model.base.Sphere;

/** The normals and bounds of a mesh. */
public final class Meshes {
    private Meshes() {}

    public static List<Vector> points(float[] positions) {
        return Bounds.points(positions, 0, 3);
    }

    public static Box box(Bounds bounds) {
        Box box = BaseFactory.eINSTANCE.createBox();
        box.setMin(bounds.min().toFloats());
        box.setMax(bounds.max().toFloats());
        return box;
    }

    public static Bounds bounds(Box box) {
        return new Bounds(Vector.of(box.getMin()), Vector.of(box.getMax()));
    }

    /** Centred on the mean of the points, as OniSplit's is. */
    public static Sphere sphereAround(List<Vector> points) {
        Vector sum = points.stream().reduce(Vector.ZERO, Vector::plus);
        Sphere sphere = BaseFactory.eINSTANCE.createSphere();
        sphere.setCenter(sum.times(1.0 / Math.max(1, points.size())).toFloats());
        Vector center = Vector.of(sphere.getCenter());
        sphere.setRadius(Vector.round(points.stream()
                .mapToDouble(point -> point.minus(center).length())
                .max()
                .orElse(0)));
        return sphere;
    }

    /** A triangle without area faces up, so that no normal is ever NaN. */
    public static float[] faceNormal(List<Vector> points, Triangle triangle) {
        return areaNormal(points, triangle).unitOr(Vector.Y).toFloats();
    }

    /** For each point, the mean of the normals of the triangles that meet in it, weighted by their areas. */
    public static List<float[]> vertexNormals(List<Vector> points, List<Triangle> triangles) {
        List<Vector> sums = new ArrayList<>(Collections.nCopies(points.size(), Vector.ZERO));
        for (Triangle triangle : triangles) {
            Vector normal = areaNormal(points, triangle);
            for (int corner : new int[] {triangle.a(), triangle.b(), triangle.c()}) {
                if (corner < sums.size()) {
                    sums.set(corner, sums.get(corner).plus(normal));
                }
            }
        }
        return sums.stream().map(sum -> sum.unitOr(Vector.Y).toFloats()).toList();
    }

    private static Vector areaNormal(List<Vector> points, Triangle triangle) {
        return Math.max(triangle.a(), Math.max(triangle.b(), triangle.c())) < points.size()
                ? Vector.normalOf(points.get(triangle.a()), points.get(triangle.b()), points.get(triangle.c()))
                : Vector.ZERO;
    }
}
