package org.modwright.geometry.scene;

import java.util.HashMap;
import java.util.Map;
import org.modwright.geometry.Vector;

/** Vertex normals that can be relied on. */
public final class Normals {
    private static final double UNIT_TOLERANCE = 1e-5;

    private Normals() {}

    /** Every normal at length 1. One that is absent or has no direction follows the faces that meet at its position. */
    public static Mesh completed(Mesh mesh) {
        return mesh.withVertices(
                mesh.positions(),
                of(mesh, mesh.positions(), mesh.normals()),
                mesh.uvs(),
                mesh.morphs().stream()
                        .map(morph -> new Mesh.Morph(
                                morph.name(), morph.positions(), of(mesh, morph.positions(), morph.normals())))
                        .toList());
    }

    private static float[] of(Mesh mesh, float[] positions, float[] given) {
        float[] normals = given.length == 0 ? new float[positions.length] : given.clone();
        Map<Vector, Vector> sums = Map.of();
        for (int at = 0; at < normals.length; at += 3) {
            Vector normal = Vector.at(normals, at);
            if (Math.abs(normal.length() - 1) <= UNIT_TOLERANCE) {
                continue;
            }
            normal = normal.unitOr(Vector.ZERO);
            if (normal.equals(Vector.ZERO)) {
                sums = sums.isEmpty() ? sumsByPosition(mesh, positions) : sums;
                normal = sums.getOrDefault(Vector.at(positions, at), Vector.Y).unitOr(Vector.Y);
            }
            normal.store(normals, at);
        }
        return normals;
    }

    private static Map<Vector, Vector> sumsByPosition(Mesh mesh, float[] positions) {
        Map<Vector, Vector> sums = new HashMap<>();
        int[] triangles = mesh.triangles();
        for (int at = 0; at < triangles.length; at += 3) {
            Vector a = Vector.at(positions, triangles[at] * 3);
            Vector b = Vector.at(positions, triangles[at + 1] * 3);
            Vector c = Vector.at(positions, triangles[at + 2] * 3);
            for (Vector corner : new Vector[] {a, b, c}) {
                sums.merge(corner, Vector.normalOf(a, b, c), Vector::plus);
            }
        }
        return sums;
    }
}
