/** Takes a level apart into what it can be compiled from. */
@NullMarked
package org.modwright.level.unpack;

import org.jspecify.annotations.NullMarked;
