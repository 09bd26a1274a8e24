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

    /** glTF gives a material's colour as linear light, and the games' images are sRGB. Alpha is the same in both. */
    public static int packLinear(float[] values) {
        float[] encoded = values.clone();
        for (int i = 0; i < Math.min(encoded.length, 3); i++) {
            double part = values[i];
            encoded[i] = (float) (part <= 0.0031308 ? 12.92 * part : 1.055 * StrictMath.pow(part, 1 / 2.4) - 0.055);
        }
        return pack(encoded, 0, encoded.length);
    }

    public static float[] unpackLinear(int colour) {
        float[] values = unpack(colour);
        for (int i = 0; i < 3; i++) {
            double part = values[i];
            values[i] = (float) (part <= 0.04045 ? part / 12.92 : StrictMath.pow((part + 0.055) / 1.055, 2.4));
        }
        return values;
    }
}
