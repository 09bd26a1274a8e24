package org.modwright.geometry.render;

import java.util.List;
import java.util.stream.Stream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;

/**
 * An eye that looks at a target. Angles are in degrees.
 *
 * @param yaw where the eye stands: 0 on the target's +z side, 90 on its +x side
 * @param pitch how far the eye looks down
 */
public record Camera(Vector target, double distance, double yaw, double pitch) {
    /** From the bottom of the picture to its top. */
    private static final double FIELD_OF_VIEW = 45;

    public static final Camera USUAL = new Camera(Vector.ZERO, 100, 35, 30);

    static final double HALF_HEIGHT = StrictMath.tan(StrictMath.toRadians(FIELD_OF_VIEW / 2));
    private static final double MARGIN = 1.06;

    public Camera {
        distance = Math.max(1e-3, Math.min(1e9, distance));
        pitch = Math.max(-90, Math.min(90, pitch));
    }

    public Vector eye() {
        return target.minus(forward().times(distance));
    }

    public Vector forward() {
        return turn().apply(new Vector(0, 0, -1));
    }

    public Vector right() {
        return turn().apply(Vector.X);
    }

    public Vector up() {
        return turn().apply(Vector.Y);
    }

    /** Nothing nearer to the eye than this is drawn. */
    public double near() {
        return distance / 500;
    }

    /** Goes round the target. */
    public Camera orbited(double byYaw, double byPitch) {
        return new Camera(target, distance, (yaw + byYaw) % 360, pitch + byPitch);
    }

    /** Looks around from where it stands. */
    public Camera turned(double byYaw, double byPitch) {
        return orbited(byYaw, byPitch).standingAt(eye());
    }

    /** Looking the same way, from another point. */
    public Camera standingAt(Vector point) {
        return moved(point.minus(eye()));
    }

    /** Goes towards the target with a factor below 1, and away from it with one above. */
    public Camera zoomed(double factor) {
        return new Camera(target, distance * factor, yaw, pitch);
    }

    /** Slides so that the target follows a mouse that went right and down by these parts of the picture's height. */
    public Camera panned(double across, double down) {
        double height = 2 * HALF_HEIGHT * distance;
        return flown(-across * height, down * height, 0);
    }

    /** Moves along its own axes, in world units. */
    public Camera flown(double toRight, double upwards, double ahead) {
        return moved(
                right().times(toRight).plus(up().times(upwards)).plus(forward().times(ahead)));
    }

    /** From the same side, near enough for the list to fill a picture whose width is so many times its height. */
    public Camera framing(DisplayList list, double aspect) {
        Bounds all = list.bounds();
        Vector middle = all.min().plus(all.max()).times(0.5);
        Vector right = right().times(MARGIN / (HALF_HEIGHT * aspect));
        Vector up = up().times(MARGIN / HALF_HEIGHT);
        Vector forward = forward();
        // How far back the eye must be for the right, left, top and bottom edge of the picture to clear everything.
        List<Vector> edges = Stream.of(right, right.times(-1), up, up.times(-1))
                .map(side -> side.minus(forward))
                .toList();
        double[] needed = new double[edges.size()];
        for (Batch batch : list.batches()) {
            float[] positions = batch.shape().positions();
            for (int at = 0; at < positions.length; at += 3) {
                Vector offset = Vector.at(positions, at).minus(middle);
                for (int edge = 0; edge < needed.length; edge++) {
                    needed[edge] = Math.max(needed[edge], offset.dot(edges.get(edge)));
                }
            }
        }
        Vector centred = middle.plus(right.times((needed[0] - needed[1]) / 2 / right.dot(right)))
                .plus(up.times((needed[2] - needed[3]) / 2 / up.dot(up)));
        double back = Math.max(needed[0] + needed[1], needed[2] + needed[3]) / 2;
        double radius = all.max().minus(middle).length();
        return new Camera(centred, radius > 0 ? Math.max(back, radius) : distance, yaw, pitch);
    }

    private Camera moved(Vector by) {
        return new Camera(target.plus(by), distance, yaw, pitch);
    }

    private Rotation turn() {
        return Rotation.about(Vector.X, -pitch).then(Rotation.about(Vector.Y, yaw));
    }
}
