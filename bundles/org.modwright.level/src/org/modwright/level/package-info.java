/** What all parts of the level compiler share. */
@NullMarked
package org.modwright.level;

import org.jspecify.annotations.NullMarked;
