/** The language's tokens, and its syntax errors in plain words. */
@NullMarked
package org.modwright.dsl.syntax;

import org.jspecify.annotations.NullMarked;
