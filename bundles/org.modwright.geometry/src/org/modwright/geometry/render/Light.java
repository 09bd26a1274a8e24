package org.modwright.geometry.render;

import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;

/** Lamps that are fixed in the world, so that a shape need not be lit again when the camera moves. */
final class Light {
    private static final Vector KEY = new Vector(0.45, 0.75, 0.6).unitOr(Vector.Y);
    private static final Vector FILL = new Vector(-0.8, -0.3, -0.45).unitOr(Vector.Y);

    private Light() {}

    /** The colour of a surface that faces one way. No side is left dark. */
    static int on(int colour, Vector normal) {
        Vector unit = normal.unitOr(Vector.Y);
        double light = 0.64 + 0.4 * Math.max(0, unit.dot(KEY)) + 0.2 * Math.max(0, unit.dot(FILL));
        return Sampler.mix(colour & Image.OPAQUE, colour, (int) (256 * Math.min(1, light)));
    }

    /** Channel by channel, where 255 changes nothing. */
    static int multiply(int one, int other) {
        return (((one >>> 24) * ((other >>> 24) + 1)) >> 8) << 24
                | (((one >> 16 & 0xFF) * ((other >> 16 & 0xFF) + 1)) >> 8) << 16
                | (((one >> 8 & 0xFF) * ((other >> 8 & 0xFF) + 1)) >> 8) << 8
                | ((one & 0xFF) * ((other & 0xFF) + 1)) >> 8;
    }
}
