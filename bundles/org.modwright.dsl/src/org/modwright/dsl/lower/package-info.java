/** Turns what a person wrote into file models. */
@NullMarked
package org.modwright.dsl.lower;

import org.jspecify.annotations.NullMarked;
