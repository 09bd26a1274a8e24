package org.modwright.geometry.scene;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * How one node moves in one animation. Between keys it moves and turns evenly, and beyond them it stands still.
 *
 * @param clip the name of the animation, which all nodes that move together share
 * @param keys at least one, in rising order of time
 */
public record Motion(String clip, List<Key> keys) {
    /** Curves are sampled at this rate, which is also Oni's. */
    public static final int FRAMES_A_SECOND = 60;

    public record Key(double seconds, Placement placement) {}

    public Motion {
        keys = List.copyOf(keys);
    }

    public static double secondsOf(int frame) {
        return (double) frame / FRAMES_A_SECOND;
    }

    /** The nearest frame. */
    public static int frameOf(double seconds) {
        return (int) Math.min(Integer.MAX_VALUE - 1, Math.round(seconds * FRAMES_A_SECOND));
    }

    public Motion map(UnaryOperator<Placement> change) {
        return new Motion(
                clip,
                keys.stream()
                        .map(key -> new Key(key.seconds, change.apply(key.placement)))
                        .toList());
    }

    public double duration() {
        return keys.get(keys.size() - 1).seconds();
    }

    public Placement at(double seconds) {
        int low = 0;
        int high = keys.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (keys.get(middle).seconds() <= seconds) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        Key before = keys.get(low);
        if (low == keys.size() - 1 || seconds <= before.seconds()) {
            return before.placement();
        }
        Key after = keys.get(low + 1);
        double part = (seconds - before.seconds()) / (after.seconds() - before.seconds());
        return before.placement().towards(after.placement(), part);
    }
}
