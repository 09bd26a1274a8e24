package org.modwright.geometry.render;

import java.util.Arrays;
import org.modwright.geometry.image.Image;

/** Colours runs of pixels of one triangle; it is loaded again for the next. */
final class Shader {
    /** For this many pixels of a row, one mipmap serves, and the light changes evenly. */
    private static final int STRETCH = 16;

    private static final int NEARLY_SOLID = 0xE8;

    private static final int SUM = 0;
    private static final int U = 3;
    private static final int V = 6;
    private static final int SECOND = 9;
    private static final int THIRD = 12;

    private final Frame frame;

    /** Five values as a x + b y + c. The others, over the first, are u, v and the weights of two corners. */
    private final double[] values = new double[15];

    private final int[] colours = new int[3];
    private Paint paint = Paint.SOLID;
    private boolean isEven;
    private int tint;

    Shader(Frame frame) {
        this.frame = frame;
    }

    void load(Triangle triangle, Shape shape, int corner, int highlight) {
        paint = shape.paint();
        tint = highlight;
        System.arraycopy(shape.colours(), corner, colours, 0, 3);
        isEven = colours[0] == colours[1] && colours[1] == colours[2];
        float[] uvs = shape.uvs();
        int at = 2 * corner;
        for (int i = 0; i < 3; i++) {
            double first = triangle.planes[i];
            double second = triangle.planes[3 + i];
            double third = triangle.planes[6 + i];
            values[SUM + i] = first + second + third;
            values[U + i] = first * uvs[at] + second * uvs[at + 2] + third * uvs[at + 4];
            values[V + i] = first * uvs[at + 1] + second * uvs[at + 3] + third * uvs[at + 5];
            values[SECOND + i] = second;
            values[THIRD + i] = third;
        }
    }

    /** Writes the colours of a run of a row into an array, with the row's first pixel at an offset. */
    void shade(int row, int left, int right, int[] out, int offset) {
        double y = row + 0.5;
        Sampler texture = paint.texture();
        int from = left;
        while (from < right) {
            int to = Math.min(right, from + STRETCH);
            if (texture == null) {
                Arrays.fill(out, offset + from, offset + to, -1);
            } else {
                sample(texture, y, from, to, out, offset);
            }
            int first = isEven ? colours[0] : colourAt(from + 0.5, y);
            int last = isEven || to - from < 3 ? first : colourAt(to - 0.5, y);
            int step = first == last ? 0 : 256 / (to - from - 1);
            for (int x = from; x < to; x++) {
                out[offset + x] =
                        tinted(Light.multiply(out[offset + x], Sampler.mix(first, last, (x - from) * step)), tint);
            }
            from = to;
        }
    }

    private void sample(Sampler texture, double y, int from, int to, int[] out, int offset) {
        double middle = (from + to) / 2.0;
        double scale = 1 / valueAt(SUM, middle, y);
        Image level = texture.levelFor(step(U, middle, y, scale), step(V, middle, y, scale));
        double sum = valueAt(SUM, from + 0.5, y);
        double u = valueAt(U, from + 0.5, y);
        double v = valueAt(V, from + 0.5, y);
        for (int x = from; x < to; x++) {
            scale = 1 / sum;
            out[offset + x] = texture.sample(level, u * scale, v * scale);
            sum += values[SUM];
            u += values[U];
            v += values[V];
        }
    }

    /** How much a value changes from a pixel to the next, across or down. */
    private double step(int value, double x, double y, double scale) {
        double here = valueAt(value, x, y) * scale;
        double across = Math.abs(values[value] - here * values[SUM]);
        double down = Math.abs(values[value + 1] - here * values[SUM + 1]);
        return (across > down ? across : down) * scale;
    }

    private int colourAt(double x, double y) {
        double second = valueAt(SECOND, x, y);
        double third = valueAt(THIRD, x, y);
        double sum = valueAt(SUM, x, y);
        return Sampler.mix(
                Sampler.mix(colours[0], colours[1], share(second / (sum - third))), colours[2], share(third / sum));
    }

    private static int share(double part) {
        return Math.max(0, Math.min(256, (int) (256 * part)));
    }

    private double valueAt(int value, double x, double y) {
        return values[value] * x + values[value + 1] * y + values[value + 2];
    }

    /** Puts a colour over a pixel that is farther away, as the paint says. */
    void blend(int at, int colour, float nearness) {
        int alpha = colour >>> 24;
        int share = alpha + (alpha >> 7);
        if (paint.blend() == Paint.Blend.ALPHA) {
            frame.colours[at] = Sampler.mix(frame.colours[at], colour, share) | Image.OPAQUE;
            // Faces that cut through each other have no right order, so their solid parts must hide what is behind.
            frame.nearness[at] = alpha >= NEARLY_SOLID ? nearness : frame.nearness[at];
        } else if (paint.blend() == Paint.Blend.ADD) {
            frame.colours[at] = sum(frame.colours[at], Sampler.mix(0, colour, share));
        } else if (alpha >= 0x80) {
            frame.colours[at] = colour | Image.OPAQUE;
            frame.nearness[at] = nearness;
        }
    }

    private static int sum(int one, int other) {
        int sum = Image.OPAQUE;
        for (int mask = 0xFF; mask != Image.OPAQUE; mask <<= 8) {
            sum |= Math.min(mask, (one & mask) + (other & mask));
        }
        return sum;
    }

    /** Its alpha stays. */
    static int tinted(int colour, int tint) {
        return tint == 0 ? colour : (colour & Image.OPAQUE) | (Sampler.mix(colour, tint, tint >>> 24) & ~Image.OPAQUE);
    }
}
