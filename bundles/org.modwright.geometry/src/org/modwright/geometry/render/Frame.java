package org.modwright.geometry.render;

/** The buffers of a picture. */
final class Frame {
    final int width;
    final int height;
    final int[] colours;

    /** One over the depth, which changes evenly across a triangle; 0 where nothing is. */
    final float[] nearness;

    Frame(int width, int height) {
        this.width = width;
        this.height = height;
        colours = new int[width * height];
        nearness = new float[width * height];
    }
}
