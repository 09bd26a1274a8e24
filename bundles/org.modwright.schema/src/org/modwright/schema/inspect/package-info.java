/** A binary file's model as a tree whose nodes know their bytes. */
@NullMarked
package org.modwright.schema.inspect;

import org.jspecify.annotations.NullMarked;
