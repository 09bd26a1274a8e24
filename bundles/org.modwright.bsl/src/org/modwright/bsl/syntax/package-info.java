/** Tokens, parsing and layout: all that the engine decides while it loads a script. */
@NullMarked
package org.modwright.bsl.syntax;

import org.jspecify.annotations.NullMarked;
