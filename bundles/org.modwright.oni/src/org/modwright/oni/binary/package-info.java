/** The .oni container. */
@NullMarked
package org.modwright.oni.binary;

import org.jspecify.annotations.NullMarked;
