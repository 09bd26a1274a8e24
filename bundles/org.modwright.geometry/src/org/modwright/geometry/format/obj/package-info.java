/** Wavefront OBJ, with its MTL. */
@NullMarked
package org.modwright.geometry.format.obj;

import org.jspecify.annotations.NullMarked;
