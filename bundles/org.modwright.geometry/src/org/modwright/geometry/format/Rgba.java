package org.modwright.geometry.format;

/** Colours as model files give them: red, green, blue and perhaps alpha, each from 0 to 1. */
public final class Rgba {
    private static final int[] SHIFTS = {16, 8, 0, 24};

    private Rgba() {}

    /** 0xAARRGGBB. What is not given is full. */
    public static int pack(float[] values, int offset, int count) {
        int colour = 0;
        for (int i = 0; i < SHIFTS.length; i++) {
            float part = i < count ? values[offset + i] : 1;
            colour |= (part >= 1 ? 255 : part > 0 ? (int) (part * 255 + 0.5) : 0) << SHIFTS[i];
        }
        return colour;
    }

    public static float[] unpack(int... colours) {
        float[] values = new float[colours.length * SHIFTS.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (colours[i / SHIFTS.length] >>> SHIFTS[i % SHIFTS.length] & 0xFF) / 255f;
        }
        return values;
    }
}
