/** COLLADA 1.4 and 1.5. */
@NullMarked
package org.modwright.geometry.format.collada;

import org.jspecify.annotations.NullMarked;
