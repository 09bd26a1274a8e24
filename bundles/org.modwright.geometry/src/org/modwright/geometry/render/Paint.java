package org.modwright.geometry.render;

import org.jspecify.annotations.Nullable;

/**
 * How a shape is drawn: its corners' colours, times the texture if there is one.
 *
 * @param twoSided otherwise a triangle is seen only from where its corners run counter-clockwise
 */
public record Paint(@Nullable Sampler texture, Blend blend, boolean twoSided) {
    public static final Paint SOLID = new Paint(null, Blend.OPAQUE, false);
    public static final Paint VEIL = new Paint(null, Blend.ALPHA, true);

    /** What alpha means. The last two are drawn after everything else, farthest first. */
    public enum Blend {
        /** Nothing. */
        OPAQUE,
        /** Below one half is a hole. */
        CUTOUT,
        /** How much of the colour replaces what is behind. */
        ALPHA,
        /** How much of the colour is added to what is behind. */
        ADD
    }
}
