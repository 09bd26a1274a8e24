/** Trying a mod in the game, and taking it out again. */
@NullMarked
package org.modwright.project.play;

import org.jspecify.annotations.NullMarked;
