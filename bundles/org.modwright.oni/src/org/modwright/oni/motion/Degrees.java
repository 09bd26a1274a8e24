package org.modwright.oni.motion;

/** Angles with OniSplit's factors, which are not each other's inverse. */
final class Degrees {
    private static final float RADIANS_IN_ONE = 0.017453294f;
    private static final float IN_A_RADIAN = 57.295773f;
    private static final int FINEST = 1_000_000;

    private Degrees() {}

    static float toRadians(float degrees) {
        return degrees * RADIANS_IN_ONE;
    }

    static float of(double radians) {
        return (float) radians * IN_A_RADIAN;
    }

    /** A number, with few digits, that {@link #toRadians} turns into this one; or else the nearest. */
    static float behind(float radians) {
        double exact = radians / (double) RADIANS_IN_ONE;
        for (int scale = 1; scale <= FINEST; scale *= 10) {
            float rounded = (float) (Math.rint(exact * scale) / scale);
            if (toRadians(rounded) == radians) {
                return rounded;
            }
        }
        return (float) exact;
    }
}
