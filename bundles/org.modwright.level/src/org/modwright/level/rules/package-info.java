/** What holds for every AKEV. */
@NullMarked
package org.modwright.level.rules;

import org.jspecify.annotations.NullMarked;
