/** Which declaration a name means. */
@NullMarked
package org.modwright.dsl.scoping;

import org.jspecify.annotations.NullMarked;
