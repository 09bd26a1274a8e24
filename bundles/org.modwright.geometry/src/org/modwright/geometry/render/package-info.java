/** Display lists, and what draws them and points into them. Space is right-handed, with y up. */
@NullMarked
package org.modwright.geometry.render;

import org.jspecify.annotations.NullMarked;
