package org.modwright.geometry.image;

/** A way to store the pixels of an image as bytes, rows from the top and without padding. */
public sealed interface PixelCodec permits PackedPixels, Dxt {
    /** The bytes that an image of this size takes. */
    int size(int width, int height);

    Image decode(byte[] bytes, int offset, int width, int height);

    byte[] encode(Image image);
}
