/** Model files, as scenes: what the formats share, and the way in for callers. */
@NullMarked
package org.modwright.geometry.format;

import org.jspecify.annotations.NullMarked;
