package org.modwright.oni.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.modwright.oni.model.motion.CharacterAnimation;

/**
 * Turns quaternion keys into fewer Euler keys: a key goes if the blend of those around it comes within half a degree.
 * The arithmetic is in floats, and the angles are OniSplit's to the last bit.
 */
public final class Thinning {
    /** The least product of two unit quaternions that are half a degree apart. */
    private static final float NEAR = (float) StrictMath.cos(Degrees.toRadians(0.25f));
    /** The sine of the turn about y beyond which the other two turns are taken for one. */
    private static final float POLE = 0.999f;

    private Thinning() {}

    public static boolean appliesTo(CharacterAnimation move) {
        return !Timeline.isOverlay(move) && move.getKeepQuaternions() == 0;
    }

    static Keys of(Keys quaternions) {
        List<float[]> keys = quaternions.all();
        List<float[]> thinned = new ArrayList<>();
        int first = 0;
        while (first < keys.size()) {
            int next = first + 1;
            while (next + 1 < keys.size() && next - first < Keys.LONGEST && areRedundant(keys, first, next + 1)) {
                next++;
            }
            thinned.add(eulerKey(Keys.framesOf(keys.get(first)) + next - first - 1, keys.get(first)));
            first = next;
        }
        return new Keys(false, thinned);
    }

    /** Of the keys between two others. Only keys of one frame are merged. */
    private static boolean areRedundant(List<float[]> keys, int first, int last) {
        return IntStream.range(first, last).allMatch(index -> Keys.framesOf(keys.get(index)) == 1)
                && IntStream.range(first + 1, last).noneMatch(index -> {
                    float[] blend = blend(keys.get(first), keys.get(last), (index - first) / (float) (last - first));
                    return Math.abs(dot(blend, keys.get(index))) < NEAR;
                });
    }

    private static float[] blend(float[] from, float[] to, float share) {
        float near = dot(from, to) < 0 ? -share : share;
        float[] blend = new float[from.length];
        for (int i = 1; i < blend.length; i++) {
            blend[i] = (1 - share) * from[i] + near * to[i];
        }
        float toUnit = 1 / (float) Math.sqrt(dot(blend, blend));
        for (int i = 1; i < blend.length; i++) {
            blend[i] *= toUnit;
        }
        return blend;
    }

    private static float dot(float[] one, float[] other) {
        return one[1] * other[1] + one[2] * other[2] + one[3] * other[3] + one[4] * other[4];
    }

    /** A stored quaternion is the inverse of the turn, whose angles are therefore its roll, pitch and yaw negated. */
    private static float[] eulerKey(int frames, float[] key) {
        float x = key[1];
        float y = key[2];
        float z = key[3];
        float w = key[4] + 0f;
        float sine = sineOfPitch(key);
        if (Math.abs(sine) > POLE) {
            float side = -Math.signum(sine);
            return new float[] {frames, side * Degrees.of(2 * StrictMath.atan2(x, w)), side * 90, 0};
        }
        double roll = StrictMath.atan2(2 * (w * x + y * z), 1 - 2 * (x * x + y * y));
        double yaw = StrictMath.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z));
        return new float[] {frames, -Degrees.of(roll), -Degrees.of(StrictMath.asin(sine)), -Degrees.of(yaw)};
    }

    private static float sineOfPitch(float[] key) {
        return 2 * (key[4] * key[2] - key[1] * key[3]);
    }

    /** Near a quarter turn about y, OniSplit gives the turn about x the wrong sign. */
    public static boolean mirrors(float[] key) {
        return sineOfPitch(key) < -POLE && Math.abs(key[1] * key[4]) > 1 - POLE;
    }
}
