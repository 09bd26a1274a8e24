/** Oni's templates, and the names of their instances. */
@NullMarked
package org.modwright.oni;

import org.jspecify.annotations.NullMarked;
