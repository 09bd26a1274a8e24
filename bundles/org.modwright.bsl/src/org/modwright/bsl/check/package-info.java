/** What the scripts of one folder mean, and the rules on that. */
@NullMarked
package org.modwright.bsl.check;

import org.jspecify.annotations.NullMarked;
