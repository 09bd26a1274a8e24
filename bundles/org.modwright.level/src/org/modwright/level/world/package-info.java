/** Compiles polygons, room floors and portals into an AKEV. */
@NullMarked
package org.modwright.level.world;

import org.jspecify.annotations.NullMarked;
