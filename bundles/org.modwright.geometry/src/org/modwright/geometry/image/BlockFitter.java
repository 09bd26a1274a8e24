package org.modwright.geometry.image;

import java.util.Arrays;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;

/**
 * Chooses the two colours of a DXT1 block. It starts from several guesses, moves each to the least-squares fit of the
 * codes that it gives, and then tries the neighbours of the best.
 */
final class BlockFitter {
    /** How far each code lies from the first colour towards the second. */
    private static final double[] FOUR_STEPS = {0, 1, 1.0 / 3, 2.0 / 3};

    private static final double[] THREE_STEPS = {0, 1, 0.5};
    private static final int[] CHANNEL_MASKS = {0xF800, 0x7E0, 0x1F};
    private static final int MOST_ROUNDS = 4;

    private record Fit(int first, int second, int codes, int error) {
        boolean hasFour() {
            return first > second;
        }

        Fit orBetter(Fit other) {
            return other.error < error ? other : this;
        }
    }

    private final int[] block;

    private BlockFitter(int[] block) {
        this.block = block;
    }

    /** The eight bytes of the block, the first lowest. */
    static long fit(int[] block) {
        Fit best = new BlockFitter(block).best();
        return (long) best.codes() << 32 | (long) best.second() << 16 | best.first();
    }

    private Fit best() {
        int one = 0;
        int other = 0;
        int farthest = 0;
        for (int i = 0; i < Dxt.PIXELS; i++) {
            for (int j = 0; j < i; j++) {
                int distance = distance(block[i], block[j]);
                if (distance > farthest) {
                    farthest = distance;
                    one = i;
                    other = j;
                }
            }
        }
        int from = rounded(vectorOf(block[one]));
        int to = rounded(vectorOf(block[other]));
        Bounds box = Bounds.around(
                Arrays.stream(block).mapToObj(BlockFitter::vectorOf).toList());
        Fit best = refined(assign(from, to, true))
                .orBetter(refined(assign(from, to, false)))
                .orBetter(refined(assign(rounded(box.min()), rounded(box.max()), true)));
        for (int round = 0; round < MOST_ROUNDS && best.error() > 0; round++) {
            Fit nudged = bestNeighbour(best);
            if (nudged.equals(best)) {
                break;
            }
            best = nudged;
        }
        return best;
    }

    private Fit bestNeighbour(Fit fit) {
        Fit best = fit;
        for (int mask : CHANNEL_MASKS) {
            for (int step = -1; step <= 1; step += 2) {
                best = best.orBetter(assign(nudged(best.first(), mask, step), best.second(), fit.hasFour()));
                best = best.orBetter(assign(best.first(), nudged(best.second(), mask, step), fit.hasFour()));
            }
        }
        return best;
    }

    private static int nudged(int colour, int mask, int step) {
        int channel = (colour & mask) + step * Integer.lowestOneBit(mask);
        return channel < 0 || channel > mask ? colour : (colour & ~mask) | channel;
    }

    private Fit refined(Fit start) {
        Fit fit = start;
        for (int round = 0; round < MOST_ROUNDS && fit.error() > 0; round++) {
            Fit next = leastSquares(fit);
            if (next.error() >= fit.error()) {
                break;
            }
            fit = next;
        }
        return fit;
    }

    private Fit leastSquares(Fit fit) {
        double[] steps = fit.hasFour() ? FOUR_STEPS : THREE_STEPS;
        double nearSquared = 0;
        double farSquared = 0;
        double mixed = 0;
        Vector nearSum = Vector.ZERO;
        Vector farSum = Vector.ZERO;
        for (int i = 0; i < Dxt.PIXELS; i++) {
            double far = steps[fit.codes() >> (2 * i) & 3];
            double near = 1 - far;
            nearSquared += near * near;
            farSquared += far * far;
            mixed += near * far;
            Vector colour = vectorOf(block[i]);
            nearSum = nearSum.plus(colour.times(near));
            farSum = farSum.plus(colour.times(far));
        }
        double determinant = nearSquared * farSquared - mixed * mixed;
        if (determinant < 1e-6) {
            return fit;
        }
        return assign(
                rounded(nearSum.times(farSquared).minus(farSum.times(mixed)).times(1 / determinant)),
                rounded(farSum.times(nearSquared).minus(nearSum.times(mixed)).times(1 / determinant)),
                fit.hasFour());
    }

    /** The order of the two colours is what tells a reader how many lie between them. */
    private Fit assign(int one, int other, boolean wantsFour) {
        int first = wantsFour ? Math.max(one, other) : Math.min(one, other);
        int second = one + other - first;
        int[] palette = Dxt.palette(first, second, first > second);
        int usable = first > second ? 4 : 3;
        int codes = 0;
        int error = 0;
        for (int i = 0; i < Dxt.PIXELS; i++) {
            int best = Integer.MAX_VALUE;
            for (int code = 0; code < usable; code++) {
                best = Math.min(best, distance(block[i], palette[code]) << 2 | code);
            }
            codes |= (best & 3) << (2 * i);
            error += best >> 2;
        }
        return new Fit(first, second, codes, error);
    }

    private static int distance(int one, int other) {
        int red = (one >> 16 & 0xFF) - (other >> 16 & 0xFF);
        int green = (one >> 8 & 0xFF) - (other >> 8 & 0xFF);
        int blue = (one & 0xFF) - (other & 0xFF);
        return red * red + green * green + blue * blue;
    }

    private static Vector vectorOf(int colour) {
        return new Vector(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF);
    }

    private static int rounded(Vector colour) {
        return scaled(colour.x(), 31) << 11 | scaled(colour.y(), 63) << 5 | scaled(colour.z(), 31);
    }

    private static int scaled(double channel, int top) {
        return Math.max(0, Math.min(top, (int) (channel * top / 255 + 0.5)));
    }
}
