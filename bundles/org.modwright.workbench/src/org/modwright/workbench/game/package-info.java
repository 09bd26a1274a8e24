/** The installed game: where it is, and a browser of what it holds. */
@NullMarked
package org.modwright.workbench.game;

import org.jspecify.annotations.NullMarked;
