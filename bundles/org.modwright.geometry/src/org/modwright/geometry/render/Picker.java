package org.modwright.geometry.render;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.modwright.geometry.Vector;

/** Finds what is drawn at a point of the screen. */
public final class Picker {
    /** A line is hit from this many pixels away. */
    private static final double REACH = 4;

    /** A face with less alpha than this is clicked through, if there is anything behind it. */
    private static final int FAINT = 0x80;

    /** The distance is from the eye. */
    public record Hit(int item, Layer layer, Vector point, double distance) {}

    private final View view;
    private final Ray ray;
    private final double nearest;
    private @Nullable Hit solid;
    private @Nullable Hit faint;

    private Picker(View view, Ray ray) {
        this.view = view;
        this.ray = ray;
        nearest = view.camera().near() / ray.direction().dot(view.camera().forward());
    }

    public static Optional<Hit> pick(DisplayList list, View view, double x, double y) {
        Picker picker = new Picker(view, view.rayAt(x, y));
        for (Batch batch : list.batches()) {
            boolean isLines = batch.shape().kind() == Shape.Kind.LINES;
            for (int corner = 0; corner < batch.shape().cornerCount(); corner += isLines ? 2 : 3) {
                if (isLines) {
                    picker.tryLine(batch, corner);
                } else {
                    picker.tryTriangle(batch, corner);
                }
            }
        }
        return Optional.ofNullable(picker.solid == null ? picker.faint : picker.solid);
    }

    private void tryTriangle(Batch batch, int corner) {
        Shape shape = batch.shape();
        Vector a = Vector.at(shape.positions(), 3 * corner).minus(ray.origin());
        Vector b = Vector.at(shape.positions(), 3 * corner + 3).minus(ray.origin());
        Vector c = Vector.at(shape.positions(), 3 * corner + 6).minus(ray.origin());
        Vector sides = new Vector(
                b.cross(c).dot(ray.direction()),
                c.cross(a).dot(ray.direction()),
                a.cross(b).dot(ray.direction()));
        double sum = sides.x() + sides.y() + sides.z();
        Vector weights = sides.times(1 / sum);
        double distance = a.dot(b.cross(c)) / sum;
        boolean isInside = weights.x() >= 0 && weights.y() >= 0 && weights.z() >= 0;
        if (isInside && distance >= nearest && (sum < 0 || shape.paint().twoSided())) {
            Hit hit = new Hit(batch.item(), batch.layer(), ray.at(distance), distance);
            int alpha = alphaAt(shape, corner, weights);
            if (alpha >= FAINT) {
                solid = nearer(solid, hit);
            } else if (alpha > 0 && shape.paint().blend() != Paint.Blend.CUTOUT) {
                faint = nearer(faint, hit);
            }
        }
    }

    private static int alphaAt(Shape shape, int corner, Vector weights) {
        if (shape.paint().blend() == Paint.Blend.OPAQUE) {
            return 0xFF;
        }
        int colour = shape.colours()[corner];
        Sampler texture = shape.paint().texture();
        if (texture != null) {
            float[] uvs = shape.uvs();
            int at = 2 * corner;
            double u = weights.dot(new Vector(uvs[at], uvs[at + 2], uvs[at + 4]));
            double v = weights.dot(new Vector(uvs[at + 1], uvs[at + 3], uvs[at + 5]));
            colour = Light.multiply(colour, texture.sample(texture.levelFor(0, 0), u, v));
        }
        return colour >>> 24;
    }

    private void tryLine(Batch batch, int corner) {
        Vector from = Vector.at(batch.shape().positions(), 3 * corner);
        Vector along = Vector.at(batch.shape().positions(), 3 * corner + 3).minus(from);
        Vector point = from.plus(along.times(
                Math.max(0, Math.min(1, ray.nearestAlong(from, along).orElse(0)))));
        double distance = point.minus(ray.origin()).dot(ray.direction());
        double reach = REACH * distance / view.focalLength();
        if (distance >= nearest && point.minus(ray.at(distance)).length() <= reach) {
            // A line that lies on a floor wins over the floor, which beside the line may be a little nearer.
            solid = nearer(solid, new Hit(batch.item(), batch.layer(), point, distance - 3 * reach));
        }
    }

    private static Hit nearer(@Nullable Hit best, Hit hit) {
        return best == null || hit.distance() < best.distance() ? hit : best;
    }
}
