/** Geometry that belongs to no game. Results are the same bits on every platform and JDK. */
@NullMarked
package org.modwright.geometry;

import org.jspecify.annotations.NullMarked;
