/** Editor services for scripts, and the names that cross between scripts and their level. */
@NullMarked
package org.modwright.ide.bsl;

import org.jspecify.annotations.NullMarked;
