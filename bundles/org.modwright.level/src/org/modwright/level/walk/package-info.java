/** Finds rooms and ways in a compiled level, as the AI does. */
@NullMarked
package org.modwright.level.walk;

import org.jspecify.annotations.NullMarked;
