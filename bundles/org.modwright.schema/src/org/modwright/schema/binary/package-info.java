/** Reads and writes any struct as its layout says. */
@NullMarked
package org.modwright.schema.binary;

import org.jspecify.annotations.NullMarked;
