/** The types of the language, and the engine's own commands and variables. */
@NullMarked
package org.modwright.bsl.builtin;

import org.jspecify.annotations.NullMarked;
