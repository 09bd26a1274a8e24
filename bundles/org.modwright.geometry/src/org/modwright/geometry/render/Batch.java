package org.modwright.geometry.render;

/**
 * One entry of a display list.
 *
 * @param item the number of the thing that it is part of, which picking gives back
 */
public record Batch(Shape shape, Layer layer, int item) {}
