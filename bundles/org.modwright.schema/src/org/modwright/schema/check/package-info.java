/** Checking and comparing file models, whatever they were read from. */
@NullMarked
package org.modwright.schema.check;

import org.jspecify.annotations.NullMarked;
