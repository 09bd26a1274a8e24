package org.modwright.geometry.render;

import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;

/** Draws lines into one thread's rows. */
final class LinePainter {
    /** Lines count as this much nearer than they are, so that one that lies on a face is seen. */
    private static final double LIFT = 1.004;

    private final Frame frame;
    private final Rows rows;
    private final Matrix screen;
    private final double near;
    private final int thickness;

    LinePainter(Frame frame, Rows rows, View view, int thickness) {
        this.frame = frame;
        this.rows = rows;
        this.thickness = thickness;
        screen = view.toScreen();
        near = view.camera().near();
    }

    void draw(Shape shape, int tint) {
        for (int corner = 0; corner < shape.cornerCount(); corner += 2) {
            clip(
                    screen.apply(Vector.at(shape.positions(), 3 * corner)),
                    screen.apply(Vector.at(shape.positions(), 3 * corner + 3)),
                    Shader.tinted(shape.colours()[corner], tint) | Image.OPAQUE);
        }
    }

    private void clip(Vector from, Vector to, int colour) {
        double[] fromInside = margins(from);
        double[] toInside = margins(to);
        double start = 0;
        double end = 1;
        for (int side = 0; side < fromInside.length; side++) {
            double crossing = fromInside[side] / (fromInside[side] - toInside[side]);
            if (fromInside[side] < 0 && toInside[side] < 0) {
                return;
            }
            start = fromInside[side] < 0 ? Math.max(start, crossing) : start;
            end = toInside[side] < 0 ? Math.min(end, crossing) : end;
        }
        if (start <= end) {
            Vector along = to.minus(from);
            walk(flattened(from.plus(along.times(start))), flattened(from.plus(along.times(end))), colour);
        }
    }

    /** How far a point is inside each side of the view. */
    private double[] margins(Vector point) {
        return new double[] {
            point.z() - near,
            point.x(),
            frame.width * point.z() - point.x(),
            point.y(),
            frame.height * point.z() - point.y()
        };
    }

    /** The screen's x and y, and the nearness. */
    private static Vector flattened(Vector point) {
        return new Vector(point.x(), point.y(), LIFT).times(1 / point.z());
    }

    private void walk(Vector from, Vector to, int colour) {
        Vector along = to.minus(from);
        double longest = Math.max(Math.abs(along.x()), Math.abs(along.y()));
        int steps = 1 + (int) Math.min(longest, frame.width + frame.height);
        for (int step = 0; step <= steps; step++) {
            double part = (double) step / steps;
            int left = (int) (from.x() + along.x() * part) - thickness / 2;
            int top = (int) (from.y() + along.y() * part) - thickness / 2;
            dot(left, top, (float) (from.z() + along.z() * part), colour);
        }
    }

    private void dot(int left, int top, float nearness, int colour) {
        int bottom = Math.min(frame.height, top + thickness);
        for (int row = rows.from(Math.max(0, Math.min(top, frame.height))); row < bottom; row = rows.after(row)) {
            for (int x = Math.max(0, left); x < Math.min(frame.width, left + thickness); x++) {
                int at = row * frame.width + x;
                if (nearness > frame.nearness[at]) {
                    frame.nearness[at] = nearness;
                    frame.colours[at] = colour;
                }
            }
        }
    }
}
