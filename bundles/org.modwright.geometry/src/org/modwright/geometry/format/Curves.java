package org.modwright.geometry.format;

import java.util.Arrays;
import org.modwright.core.finding.Place;
import org.modwright.geometry.scene.ModelRules;

/** What the animation curves of glTF and COLLADA have in common. */
public final class Curves {
    /** Motions are sampled at every frame, so a key at an absurd time would never be reached. */
    private static final int MOST_SECONDS = 3600;

    private Curves() {}

    public static void checkTimes(float[] times, Place place, Object subject) throws BadModelException {
        if (times.length == 0) {
            throw new BadModelException(place, subject + " has no keys");
        }
        for (int i = 0; i < times.length; i++) {
            if (!Float.isFinite(times[i]) || (i > 0 && times[i] < times[i - 1])) {
                throw new BadModelException(place, subject + " has times that do not rise, at key " + i);
            }
        }
        if (times[times.length - 1] > MOST_SECONDS) {
            throw new BadModelException(
                    ModelRules.TOO_LARGE,
                    place,
                    subject + " runs for " + ModelText.join(times[times.length - 1]) + " seconds; at most "
                            + MOST_SECONDS + " are read");
        }
    }

    /** The last key that is not after the time, or else the first. */
    public static int keyBefore(float[] times, double time) {
        int found = Arrays.binarySearch(times, (float) time);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    public static double bezier(double from, double out, double in, double to, double t) {
        double rest = 1 - t;
        return rest * rest * (rest * from + 3 * t * out) + t * t * (3 * rest * in + t * to);
    }
}
