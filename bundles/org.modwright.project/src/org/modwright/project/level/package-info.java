/** The levels of a mod, each as a whole: which files belong to it, whether it can be played, and how near it is to the game's limits. */
@NullMarked
package org.modwright.project.level;

import org.jspecify.annotations.NullMarked;
