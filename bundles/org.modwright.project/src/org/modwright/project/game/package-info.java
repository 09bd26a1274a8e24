/** The installed game as a library of names, which is only ever read. */
@NullMarked
package org.modwright.project.game;

import org.jspecify.annotations.NullMarked;
