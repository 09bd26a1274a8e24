package org.modwright.oni.motion;

import org.modwright.schema.layout.DiskType;

/** The ways in which an animation keeps a number in 16 bits. The arithmetic is in floats, so it rounds as OniSplit's does. */
public enum Steps {
    KEY_DEGREES(DiskType.I16),
    BEARING(DiskType.U16),
    DISTANCE(DiskType.U16),
    OFFSET(DiskType.I16);

    private static final int FINEST = 10_000;

    private final DiskType type;

    Steps(DiskType type) {
        this.type = type;
    }

    private float scaled(float value) {
        return switch (this) {
            case KEY_DEGREES -> value / 180f * 32767.5f;
            case BEARING -> value * 65535f / 360f;
            case DISTANCE, OFFSET -> value * 100f;
        };
    }

    /** What is out of range wraps around, which is right for an angle. */
    int store(float value) {
        return (int) type.valueOf((int) Math.rint(scaled(value)));
    }

    public boolean holds(float value) {
        return store(value) == Math.rint(scaled(value));
    }

    /** The number with the fewest digits that is stored with these low 16 bits. */
    float read(int bits) {
        long stored = type.valueOf(bits);
        double exact = stored / (double) scaled(1);
        for (int scale = 1; ; scale *= 10) {
            float rounded = (float) (Math.rint(exact * scale) / scale) + 0f;
            if (store(rounded) == stored || scale == FINEST) {
                return rounded;
            }
        }
    }

    /** The second value if it is stored as the first is; else the first. */
    float refined(float coarse, float fine) {
        return holds(fine) && store(fine) == store(coarse) ? fine : coarse;
    }
}
