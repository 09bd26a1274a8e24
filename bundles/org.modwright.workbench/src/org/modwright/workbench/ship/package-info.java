/** Trying a mod in the game, and publishing it. */
@NullMarked
package org.modwright.workbench.ship;

import org.jspecify.annotations.NullMarked;
