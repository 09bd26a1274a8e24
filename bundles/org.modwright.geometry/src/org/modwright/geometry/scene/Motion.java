package org.modwright.geometry.scene;

import java.util.List;

/**
 * How one node moves in one animation. Between keys it moves and turns evenly, and beyond them it stands still.
 *
 * @param clip the name of the animation, which all nodes that move together share
 * @param keys at least one, in rising order of time
 */
public record Motion(String clip, List<Key> keys) {
    public record Key(double seconds, Placement placement) {}

    public Motion {
        keys = List.copyOf(keys);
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
