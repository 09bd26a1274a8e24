/** What follows from what a modder states. Sources leave these values out, so a change here changes what they build. */
@NullMarked
package org.modwright.oni.derive;

import org.jspecify.annotations.NullMarked;
