package org.modwright.schema.layout;

import java.util.Objects;

/** Compares the values of fields. */
public final class Items {
    private Items() {}

    /** Floats are the same only if their bits are: 0 is not -0, and one NaN is not another. */
    public static boolean same(Object first, Object second) {
        if (!(first instanceof float[] a && second instanceof float[] b)) {
            return Objects.deepEquals(first, second);
        }
        if (a.length != b.length) {
            return false;
        }
        for (int i = 0; i < a.length; i++) {
            if (Float.floatToRawIntBits(a[i]) != Float.floatToRawIntBits(b[i])) {
                return false;
            }
        }
        return true;
    }
}
