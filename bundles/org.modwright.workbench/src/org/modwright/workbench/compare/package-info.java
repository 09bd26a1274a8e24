/** Two assets side by side, in the platform's compare editor. */
@NullMarked
package org.modwright.workbench.compare;

import org.jspecify.annotations.NullMarked;
