/** The .modw language: its Xtext services, and the way in for the rest of the product. */
@NullMarked
package org.modwright.dsl;

import org.jspecify.annotations.NullMarked;
