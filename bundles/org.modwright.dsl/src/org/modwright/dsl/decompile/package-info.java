/** Writes file models as sources: short where they are ordinary, and field by field where they are not. */
@NullMarked
package org.modwright.dsl.decompile;

import org.jspecify.annotations.NullMarked;
