/** Reads and writes any struct as XML in OniSplit's manner. */
@NullMarked
package org.modwright.schema.xml;

import org.jspecify.annotations.NullMarked;
