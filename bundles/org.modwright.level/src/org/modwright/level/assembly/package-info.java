/** Puts a level together: scenery, baked objects and textures. */
@NullMarked
package org.modwright.level.assembly;

import org.jspecify.annotations.NullMarked;
