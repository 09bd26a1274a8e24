/** What a source means by what it leaves out. Lowering and decompiling both work from this. */
@NullMarked
package org.modwright.dsl.defaults;

import org.jspecify.annotations.NullMarked;
