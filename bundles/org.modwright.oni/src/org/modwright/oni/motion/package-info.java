/** The animations of characters: their parts on disk, what follows from them, and the poses that they make. */
@NullMarked
package org.modwright.oni.motion;

import org.jspecify.annotations.NullMarked;
