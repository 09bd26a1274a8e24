package org.modwright.level.faces;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;

/** The corners of faces, with their planes and boxes. A triangle repeats its third corner. */
public final class Shapes {
    /** The floats that the corners of one face take. */
    public static final int WIDTH = 12;

    /** What rounding leaves of a normal's component that was meant to be 0. */
    private static final double NOISE = 1e-6;

    private final float[] corners;
    private final float[] planes;
    private final float[] boxes;
    private final boolean[] fillsBox;

    public Shapes(int count) {
        corners = new float[WIDTH * count];
        planes = new float[4 * count];
        boxes = new float[6 * count];
        fillsBox = new boolean[count];
    }

    public int count() {
        return fillsBox.length;
    }

    /** The arguments after the points are the indices of four of them. */
    public void set(int face, float[] points, int a, int b, int c, int d) {
        int at = WIDTH * face;
        int flatAxes = 0;
        int inner = 0;
        for (int axis = 0; axis < 3; axis++) {
            float p = points[3 * a + axis];
            float q = points[3 * b + axis];
            float r = points[3 * c + axis];
            float s = points[3 * d + axis];
            corners[at + axis] = p;
            corners[at + 3 + axis] = q;
            corners[at + 6 + axis] = r;
            corners[at + 9 + axis] = s;
            float low = lesser(lesser(p, q), lesser(r, s));
            float high = greater(greater(p, q), greater(r, s));
            boxes[6 * face + axis] = low;
            boxes[6 * face + 3 + axis] = high;
            flatAxes += low == high ? 1 : 0;
            inner += (p == q && r == s) || (p == s && q == r) ? 0 : 1;
        }
        fillsBox[face] = flatAxes == 1 && inner == 0 && c != d;
        derivePlane(face);
    }

    // Math.min and Math.max mind NaN and the sign of zero, and are several times slower for it.
    private static float lesser(float a, float b) {
        return a < b ? a : b;
    }

    private static float greater(float a, float b) {
        return a > b ? a : b;
    }

    private void derivePlane(int face) {
        float[] c = corners;
        int at = WIDTH * face;
        double ux = (double) c[at + 6] - c[at];
        double uy = (double) c[at + 7] - c[at + 1];
        double uz = (double) c[at + 8] - c[at + 2];
        double vx = (double) c[at + 9] - c[at + 3];
        double vy = (double) c[at + 10] - c[at + 4];
        double vz = (double) c[at + 11] - c[at + 5];
        double x = uy * vz - uz * vy;
        double y = uz * vx - ux * vz;
        double z = ux * vy - uy * vx;
        if (fillsBox[face] && x + y + z != 0) {
            // The same as setPlane, for the commonest kind of face, without a root or a division.
            int axis = x != 0 ? 0 : y != 0 ? 1 : 2;
            float sign = x + y + z > 0 ? 1 : -1;
            planes[4 * face] = axis == 0 ? sign : 0;
            planes[4 * face + 1] = axis == 1 ? sign : 0;
            planes[4 * face + 2] = axis == 2 ? sign : 0;
            planes[4 * face + 3] = 0f - sign * c[at + axis];
        } else {
            setPlane(face, x, y, z);
        }
    }

    private void setPlane(int face, double x, double y, double z) {
        float[] c = corners;
        int at = WIDTH * face;
        double length = Math.sqrt(x * x + y * y + z * z);
        if (!(length > 0)) {
            Arrays.fill(planes, 4 * face, 4 * face + 4, 0);
            return;
        }
        planes[4 * face] = withoutNoise(x / length);
        planes[4 * face + 1] = withoutNoise(y / length);
        planes[4 * face + 2] = withoutNoise(z / length);
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            sum += planes[4 * face + axis]
                    * ((double) c[at + axis] + c[at + 3 + axis] + c[at + 6 + axis] + c[at + 9 + axis]);
        }
        planes[4 * face + 3] = (float) (-sum / 4) + 0f;
    }

    private static float withoutNoise(double component) {
        return Math.abs(component) < NOISE ? 0 : (float) component;
    }

    /** All corners, which are not to be changed. */
    public float[] corners() {
        return corners;
    }

    /** Four numbers for each face, which are not to be changed. They are 0 for a face without area. */
    public float[] planes() {
        return planes;
    }

    /** The lowest and the highest corner of each face's box, which are not to be changed. */
    public float[] boxes() {
        return boxes;
    }

    public float coordinate(int face, int corner, int axis) {
        return corners[WIDTH * face + 3 * corner + axis];
    }

    public float min(int face, int axis) {
        return boxes[6 * face + axis];
    }

    public float max(int face, int axis) {
        return boxes[6 * face + 3 + axis];
    }

    public float normal(int face, int axis) {
        return planes[4 * face + axis];
    }

    /** Whether it is a rectangle along the axes, which touches whatever its box touches. */
    public boolean fillsBox(int face) {
        return fillsBox[face];
    }

    public Plane plane(int face) {
        return Plane.at(planes, 4 * face);
    }

    public Vector corner(int face, int corner) {
        return Vector.at(corners, WIDTH * face + 3 * corner);
    }

    public boolean isTriangle(int face) {
        int at = WIDTH * face;
        return corners[at + 6] == corners[at + 9]
                && corners[at + 7] == corners[at + 10]
                && corners[at + 8] == corners[at + 11];
    }

    public List<Vector> outline(int face) {
        List<Vector> outline = new ArrayList<>(4);
        for (int corner = 0; corner < (isTriangle(face) ? 3 : 4); corner++) {
            outline.add(corner(face, corner));
        }
        return outline;
    }

    /** The height of the plane of a face that is not upright. */
    public double heightAt(int face, double x, double z) {
        return -(planes[4 * face] * x + planes[4 * face + 2] * z + planes[4 * face + 3]) / planes[4 * face + 1];
    }

    /** How far a corner of one face lies in front of the plane of another. */
    public double distance(int planeFace, int face, int corner) {
        int at = WIDTH * face + 3 * corner;
        return (double) planes[4 * planeFace] * corners[at]
                + (double) planes[4 * planeFace + 1] * corners[at + 1]
                + (double) planes[4 * planeFace + 2] * corners[at + 2]
                + planes[4 * planeFace + 3];
    }

    /** The axis along which the face looks largest. */
    public int mainAxis(int face) {
        float x = Math.abs(normal(face, 0));
        float y = Math.abs(normal(face, 1));
        float z = Math.abs(normal(face, 2));
        return y >= x && y >= z ? 1 : z > x ? 2 : 0;
    }

    /** How far a corner lies outside the edge that follows the next one. It is 0 in a convex face. */
    private double bulgeAt(int face, int corner) {
        int a = WIDTH * face + 3 * corner;
        int b = WIDTH * face + 3 * ((corner + 1) & 3);
        int c = WIDTH * face + 3 * ((corner + 2) & 3);
        double ux = (double) corners[b] - corners[a];
        double uy = (double) corners[b + 1] - corners[a + 1];
        double uz = (double) corners[b + 2] - corners[a + 2];
        double vx = (double) corners[c] - corners[b];
        double vy = (double) corners[c + 1] - corners[b + 1];
        double vz = (double) corners[c + 2] - corners[b + 2];
        double area = (uy * vz - uz * vy) * planes[4 * face]
                + (uz * vx - ux * vz) * planes[4 * face + 1]
                + (ux * vy - uy * vx) * planes[4 * face + 2];
        return area >= 0 ? 0 : -area / Math.sqrt(vx * vx + vy * vy + vz * vz);
    }

    /** The farthest that a corner lies off the plane, or hollows the outline. It is 0 for a sound face. */
    public double flaw(int face) {
        double flaw = 0;
        for (int corner = 0; corner < 4 && !fillsBox[face]; corner++) {
            flaw = Math.max(flaw, Math.max(Math.abs(distance(face, face, corner)), bulgeAt(face, corner)));
        }
        return flaw;
    }

    public boolean hasArea(int face) {
        return planes[4 * face] != 0 || planes[4 * face + 1] != 0 || planes[4 * face + 2] != 0;
    }

    /** Whether the stretch between two points goes through the face, from either side. */
    public boolean isCrossedBy(int face, Vector from, Vector to) {
        Plane plane = plane(face);
        double here = plane.valueAt(from);
        double there = plane.valueAt(to);
        if (here * there > 0 || here == there) {
            return false;
        }
        Vector hit = from.plus(to.minus(from).times(here / (here - there)));
        for (int corner = 0; corner < 4; corner++) {
            Vector next = corner(face, (corner + 1) & 3);
            if (Vector.normalOf(corner(face, corner), next, hit).dot(plane.normal()) < -1e-3) {
                return false;
            }
        }
        return true;
    }
}
