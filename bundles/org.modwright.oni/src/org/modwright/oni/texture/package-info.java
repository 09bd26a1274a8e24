/** Textures as images, and images as textures. */
@NullMarked
package org.modwright.oni.texture;

import org.jspecify.annotations.NullMarked;
