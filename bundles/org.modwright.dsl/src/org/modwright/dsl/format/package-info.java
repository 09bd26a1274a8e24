/** Lays sources out. */
@NullMarked
package org.modwright.dsl.format;

import org.jspecify.annotations.NullMarked;
