/** Flat, convex faces in primitive arrays. */
@NullMarked
package org.modwright.level.faces;

import org.jspecify.annotations.NullMarked;
