/** Makes rooms, portals and path grids, from floors that are given or from the scenery. */
@NullMarked
package org.modwright.level.rooms;

import org.jspecify.annotations.NullMarked;
