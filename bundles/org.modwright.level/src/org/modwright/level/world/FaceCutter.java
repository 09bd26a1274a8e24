package org.modwright.level.world;

import java.util.Objects;
import org.modwright.geometry.IntList;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Polygons;
import org.modwright.level.akev.Cube;
import org.modwright.level.faces.Shapes;

/** Brings one mesh into the world, and reduces it to flat, convex faces that have an area. */
final class FaceCutter {
    /** The numbers for each face: four vertices, of which a triangle repeats the third, and the material. */
    static final int WIDTH = 5;

    /** A quad whose corners are farther than this off its plane becomes two triangles. */
    private static final double MOST_BEND = 0.02;

    private static final double MOST_BEND_PAIRED = 0.001;

    /** Of twice the area. */
    private static final double LEAST_AREA = 1e-7;

    private static final double TRACE = 1e-9;

    private final PolygonList.Part part;
    private final float[] points;
    private final Shapes trial = new Shapes(1);
    private final IntList faces;
    private int strayVertex = Mesh.NO_VERTEX;
    private int strayMaterial;

    FaceCutter(PolygonList.Part part) {
        this.part = part;
        Mesh mesh = part.mesh();
        points = moved(mesh.positions(), part.toWorld());
        faces = new IntList(WIDTH * mesh.faceCount());
        boolean isMirrored = part.toWorld().determinant() < 0;
        int[] given = mesh.faces();
        for (int face = 0; face < mesh.faceCount(); face++) {
            int material = mesh.faceMaterials()[face];
            int at = Mesh.FACE_WIDTH * face;
            int d = given[at + 3] == Mesh.NO_VERTEX ? given[at + 2] : given[at + 3];
            if (part.surfaces()[material] != null && areInWorld(given, at, material)) {
                addQuad(
                        given[at],
                        isMirrored ? d : given[at + 1],
                        given[at + 2],
                        isMirrored ? given[at + 1] : d,
                        material);
            }
        }
        if (part.pairsTriangles()) {
            pairTriangles();
        }
    }

    PolygonList.Part part() {
        return part;
    }

    float[] points() {
        return points;
    }

    IntList faces() {
        return faces;
    }

    /** The first that is not finite or lies outside the world, or {@link Mesh#NO_VERTEX}. */
    int strayVertex() {
        return strayVertex;
    }

    Surface straySurface() {
        return Objects.requireNonNull(part.surfaces()[strayMaterial]);
    }

    private static float[] moved(float[] positions, Matrix by) {
        float[] moved = new float[positions.length];
        Vector[] ways = {Vector.X, Vector.Y, Vector.Z};
        for (int axis = 0; axis < 3; axis++) {
            double x = by.x().dot(ways[axis]);
            double y = by.y().dot(ways[axis]);
            double z = by.z().dot(ways[axis]);
            double origin = by.origin().dot(ways[axis]);
            for (int at = 0; at < positions.length; at += 3) {
                double coordinate = positions[at] * x + positions[at + 1] * y + positions[at + 2] * z + origin;
                // A quarter turn leaves a trace where there should be 0.
                moved[at + axis] = coordinate > -TRACE && coordinate < TRACE ? 0 : (float) coordinate;
            }
        }
        return moved;
    }

    private boolean areInWorld(int[] given, int at, int material) {
        for (int corner = at; corner < at + Mesh.FACE_WIDTH && given[corner] != Mesh.NO_VERTEX; corner++) {
            for (int axis = 0; axis < 3; axis++) {
                float coordinate = points[3 * given[corner] + axis];
                if (!(coordinate >= -Cube.REACH && coordinate <= Cube.REACH)) {
                    if (strayVertex == Mesh.NO_VERTEX) {
                        strayVertex = given[corner];
                        strayMaterial = material;
                    }
                    return false;
                }
            }
        }
        return true;
    }

    private void addQuad(int a, int b, int c, int d, int material) {
        if (isSamePoint(c, d) || isSamePoint(d, a)) {
            addTriangle(a, b, c, material);
        } else if (isSamePoint(a, b) || isSamePoint(b, c)) {
            addTriangle(a, c, d, material);
        } else if (isSound(a, b, c, d, MOST_BEND)) {
            add(a, b, c, d, material);
        } else if (isFolded(a, b, c, d) && !isFolded(b, c, d, a)) {
            addTriangle(b, c, d, material);
            addTriangle(b, d, a, material);
        } else {
            addTriangle(a, b, c, material);
            addTriangle(a, c, d, material);
        }
    }

    private void addTriangle(int a, int b, int c, int material) {
        if (squaredSize(a, b, c) > LEAST_AREA * LEAST_AREA) {
            add(a, b, c, c, material);
        }
    }

    private void add(int a, int b, int c, int d, int material) {
        faces.add(a);
        faces.add(b);
        faces.add(c);
        faces.add(d);
        faces.add(material);
    }

    private boolean isSamePoint(int a, int b) {
        return points[3 * a] == points[3 * b]
                && points[3 * a + 1] == points[3 * b + 1]
                && points[3 * a + 2] == points[3 * b + 2];
    }

    private boolean isSound(int a, int b, int c, int d, double mostBend) {
        trial.set(0, points, a, b, c, d);
        return trial.hasArea(0) && (trial.fillsBox(0) || (trial.flaw(0) <= mostBend && !isFolded(a, b, c, d)));
    }

    private boolean isFolded(int a, int b, int c, int d) {
        return Polygons.isFolded(points, 3 * a, 3 * b, 3 * c, 3 * d);
    }

    /** The square of twice the area. */
    private double squaredSize(int a, int b, int c) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            double shadow = shadow(a, b, c, axis);
            sum += shadow * shadow;
        }
        return sum;
    }

    private double shadow(int a, int b, int c, int axis) {
        int u = axis == 2 ? 0 : axis + 1;
        int v = axis == 0 ? 2 : axis - 1;
        return ((double) points[3 * b + u] - points[3 * a + u]) * ((double) points[3 * c + v] - points[3 * a + v])
                - ((double) points[3 * b + v] - points[3 * a + v]) * ((double) points[3 * c + u] - points[3 * a + u]);
    }

    /** Joins triangles across the longest edge of one of them, which becomes the diagonal on which a quad is drawn. */
    private void pairTriangles() {
        int[] old = faces.toArray();
        Edges cornerFacing = new Edges(old.length / WIDTH * 3);
        for (int at = 0; at < old.length; at += WIDTH) {
            for (int corner = 0; corner < 3 && old[at + 2] == old[at + 3]; corner++) {
                cornerFacing.put(old[at + (corner + 1) % 3], old[at + (corner + 2) % 3], at + corner);
            }
        }
        faces.clear();
        boolean[] isTaken = new boolean[old.length / WIDTH];
        for (int at = 0; at < old.length; at += WIDTH) {
            if (isTaken[at / WIDTH]) {
                continue;
            }
            isTaken[at / WIDTH] = true;
            int tip = facingLongestEdge(old, at);
            int a = old[at + (tip + 2) % 3];
            int b = old[at + tip];
            int c = old[at + (tip + 1) % 3];
            int other = old[at + 2] == old[at + 3] ? cornerFacing.get(a, c) : Edges.NONE;
            if (other != Edges.NONE
                    && !isTaken[other / WIDTH]
                    && old[other / WIDTH * WIDTH + 4] == old[at + 4]
                    && isSound(a, b, c, old[other], MOST_BEND_PAIRED)) {
                isTaken[other / WIDTH] = true;
                add(a, b, c, old[other], old[at + 4]);
            } else {
                add(old[at], old[at + 1], old[at + 2], old[at + 3], old[at + 4]);
            }
        }
    }

    private int facingLongestEdge(int[] corners, int at) {
        int tip = 0;
        double longest = 0;
        for (int corner = 0; corner < 3; corner++) {
            double length = Vector.at(points, 3 * corners[at + (corner + 1) % 3])
                    .minus(Vector.at(points, 3 * corners[at + (corner + 2) % 3]))
                    .length();
            if (length > longest) {
                longest = length;
                tip = corner;
            }
        }
        return tip;
    }
}
