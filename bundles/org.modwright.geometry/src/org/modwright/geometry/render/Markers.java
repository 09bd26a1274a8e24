package org.modwright.geometry.render;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;

/** Shapes that stand for things that have no geometry. Each is drawn in the frame given, and faces its +z. */
public final class Markers {
    private static final int CIRCLE_STEPS = 32;

    /** The corners of a box's sides, counter-clockwise from outside; bits 0, 1 and 2 choose the high x, y and z. */
    private static final int[][] SIDES = {
        {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}
    };

    private static final Paint BOTH_SIDES = new Paint(null, Paint.Blend.OPAQUE, true);

    private Markers() {}

    /** Eight faces round the origin. */
    public static Shape diamond(Matrix frame, double radius, int colour) {
        Shape.Builder shape = Shape.triangles(BOTH_SIDES);
        for (int face = 0; face < 8; face++) {
            Vector tips = cornerOf(new Bounds(new Vector(-1, -1, -1), new Vector(1, 1, 1)), face)
                    .times(radius);
            int lit = Light.on(colour, frame.turn(tips));
            shape.add(
                    lit,
                    frame.apply(Vector.X.times(tips.x())),
                    frame.apply(Vector.Y.times(tips.y())),
                    frame.apply(Vector.Z.times(tips.z())));
        }
        return shape.build();
    }

    /** A pole with a pennant that points ahead, and an arrowhead at its foot. */
    public static List<Shape> flag(Matrix frame, double height, int colour) {
        Matrix unit = Matrix.scaling(new Vector(height, height, height)).then(frame);
        Shape cloth = Shape.triangles(BOTH_SIDES)
                .add(colour, points(unit, 0, 1, 0, 0, 0.6, 0, 0, 0.8, 0.5))
                .build();
        Shape pole = Shape.lines().add(colour, points(unit, 0, 0, 0, 0, 1, 0)).build();
        return List.of(cloth, pole, arrowhead(frame, height / 2, colour));
    }

    /** Lies just above the floor. */
    public static Shape arrowhead(Matrix frame, double length, int colour) {
        Matrix unit = Matrix.scaling(new Vector(length, length, length)).then(frame);
        return Shape.triangles(BOTH_SIDES)
                .add(colour, points(unit, 0, 0.05, 0.8, 0.4, 0.05, -0.2, -0.4, 0.05, -0.2))
                .build();
    }

    /** Alpha in the colour lets the background through. */
    public static Shape block(Matrix frame, Bounds box, int colour) {
        Shape.Builder shape = Shape.triangles(colour >>> 24 == 0xFF ? BOTH_SIDES : Paint.VEIL);
        for (int[] side : SIDES) {
            Vector[] quad = new Vector[side.length];
            Arrays.setAll(quad, corner -> frame.apply(cornerOf(box, side[corner])));
            int lit = Light.on(colour, Vector.normalOf(quad[0], quad[1], quad[2]));
            shape.add(lit, quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]);
        }
        return shape.build();
    }

    /** The twelve edges of a box. */
    public static Shape outline(Matrix frame, Bounds box, int colour) {
        Shape.Builder shape = Shape.lines();
        for (int corner = 0; corner < 8; corner++) {
            for (int bit = 1; bit < 8; bit *= 2) {
                if ((corner & bit) == 0) {
                    shape.add(colour, frame.apply(cornerOf(box, corner)), frame.apply(cornerOf(box, corner | bit)));
                }
            }
        }
        return shape.build();
    }

    /** A circle about y. */
    public static Shape ring(Matrix frame, double radius, int colour) {
        return path(
                IntStream.rangeClosed(0, CIRCLE_STEPS)
                        .mapToObj(step -> Rotation.about(Vector.Y, 360.0 * step / CIRCLE_STEPS))
                        .map(turn -> frame.apply(turn.apply(Vector.X.times(radius))))
                        .toList(),
                colour);
    }

    /** A line through points of the world. */
    public static Shape path(List<Vector> points, int colour) {
        Shape.Builder shape = Shape.lines();
        for (int i = 1; i < points.size(); i++) {
            shape.add(colour, points.get(i - 1), points.get(i));
        }
        return shape.build();
    }

    private static Vector[] points(Matrix frame, double... coordinates) {
        Vector[] points = new Vector[coordinates.length / 3];
        Arrays.setAll(
                points,
                i -> frame.apply(new Vector(coordinates[3 * i], coordinates[3 * i + 1], coordinates[3 * i + 2])));
        return points;
    }

    static Vector cornerOf(Bounds box, int corner) {
        return new Vector(
                ((corner & 1) == 0 ? box.min() : box.max()).x(),
                ((corner & 2) == 0 ? box.min() : box.max()).y(),
                ((corner & 4) == 0 ? box.min() : box.max()).z());
    }
}
