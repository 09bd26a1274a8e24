package org.modwright.geometry.render;

import java.util.Arrays;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;

/**
 * Triangles or lines in world space, corner by corner, with the light worked into their colours. Every number is
 * finite. It is compared by identity, so that it can be the key of a graphics card's copy; its arrays never change.
 */
public final class Shape {
    public enum Kind {
        TRIANGLES,
        LINES
    }

    private final Kind kind;
    private final Paint paint;
    private final float[] positions;
    private final float[] uvs;
    private final int[] colours;
    private final Bounds bounds;

    private Shape(Builder builder) {
        kind = builder.kind;
        paint = builder.paint;
        positions = Arrays.copyOf(builder.positions, 3 * builder.count);
        uvs = Arrays.copyOf(builder.uvs, 2 * builder.count);
        colours = Arrays.copyOf(builder.colours, builder.count);
        float[] min = Arrays.copyOf(positions, 3);
        float[] max = min.clone();
        for (int i = 0; i < positions.length; i++) {
            min[i % 3] = Math.min(min[i % 3], positions[i]);
            max[i % 3] = Math.max(max[i % 3], positions[i]);
        }
        bounds = new Bounds(Vector.of(min), Vector.of(max));
    }

    private Shape(Shape shape, Paint paint) {
        kind = shape.kind;
        this.paint = paint;
        positions = shape.positions;
        uvs = shape.uvs;
        colours = shape.colours;
        bounds = shape.bounds;
    }

    public static Builder triangles(Paint paint) {
        return new Builder(Kind.TRIANGLES, paint);
    }

    public static Builder lines() {
        return new Builder(Kind.LINES, Paint.SOLID);
    }

    /** The same arrays, drawn another way. */
    public Shape withPaint(Paint other) {
        return other.equals(paint) ? this : new Shape(this, other);
    }

    public Kind kind() {
        return kind;
    }

    public Paint paint() {
        return paint;
    }

    public int cornerCount() {
        return colours.length;
    }

    /** The x, y and z of each corner. */
    public float[] positions() {
        return positions;
    }

    /** The u and v of each corner; v is 0 at the first row of the image. */
    public float[] uvs() {
        return uvs;
    }

    /** Each corner's colour, as {@code 0xAARRGGBB}. */
    public int[] colours() {
        return colours;
    }

    public Bounds bounds() {
        return bounds;
    }

    /** Collects corners. A triangle or line with a corner that is nowhere is left out. */
    public static final class Builder {
        private final Kind kind;
        private final Paint paint;
        private float[] positions = new float[0];
        private float[] uvs = new float[0];
        private int[] colours = new int[0];
        private int count;
        private boolean isSound = true;

        private Builder(Kind kind, Paint paint) {
            this.kind = kind;
            this.paint = paint;
        }

        public Builder add(int colour, Vector... corners) {
            for (Vector corner : corners) {
                add(corner, 0, 0, colour);
            }
            return this;
        }

        public Builder add(Vector corner, float u, float v, int colour) {
            if (count == colours.length) {
                colours = Arrays.copyOf(colours, 2 * count + 24);
                positions = Arrays.copyOf(positions, 3 * colours.length);
                uvs = Arrays.copyOf(uvs, 2 * colours.length);
            }
            put(3 * count, corner.x());
            put(3 * count + 1, corner.y());
            put(3 * count + 2, corner.z());
            uvs[2 * count] = Float.isFinite(u) ? u : 0;
            uvs[2 * count + 1] = Float.isFinite(v) ? v : 0;
            colours[count++] = colour;
            int corners = kind == Kind.LINES ? 2 : 3;
            if (!isSound && count % corners == 0) {
                count -= corners;
                isSound = true;
            }
            return this;
        }

        private void put(int at, double coordinate) {
            positions[at] = (float) coordinate;
            isSound &= Float.isFinite(positions[at]);
        }

        public Shape build() {
            return new Shape(this);
        }
    }
}
