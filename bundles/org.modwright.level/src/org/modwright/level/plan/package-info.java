/** What a level is compiled from, whichever source said it. */
@NullMarked
package org.modwright.level.plan;

import org.jspecify.annotations.NullMarked;
