/** Reads OniSplit's master file of a level, and the files that it imports. */
@NullMarked
package org.modwright.level.master;

import org.jspecify.annotations.NullMarked;
