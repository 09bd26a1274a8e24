/** Texts, and the numbers and names in them. */
@NullMarked
package org.modwright.core.text;

import org.jspecify.annotations.NullMarked;
