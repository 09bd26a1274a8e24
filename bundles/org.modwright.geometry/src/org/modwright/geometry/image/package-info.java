/** Images, the ways in which pixels are stored, and image files. */
@NullMarked
package org.modwright.geometry.image;

import org.jspecify.annotations.NullMarked;
