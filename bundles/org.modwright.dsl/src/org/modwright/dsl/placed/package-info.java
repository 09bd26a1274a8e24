/** What lowering, decompiling and the editors share about placed objects. */
@NullMarked
package org.modwright.dsl.placed;

import org.jspecify.annotations.NullMarked;
