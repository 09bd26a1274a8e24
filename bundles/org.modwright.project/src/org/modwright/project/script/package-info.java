/** Scripts together with their level: what each names in the other, and the rules on both. */
@NullMarked
package org.modwright.project.script;

import org.jspecify.annotations.NullMarked;
