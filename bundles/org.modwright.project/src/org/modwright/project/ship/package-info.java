/** A mod on its way to players: Anniversary Edition packages, plug-ins, and the conflicts among packages. */
@NullMarked
package org.modwright.project.ship;

import org.jspecify.annotations.NullMarked;
