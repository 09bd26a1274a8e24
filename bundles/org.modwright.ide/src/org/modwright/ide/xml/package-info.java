/** Editor services for XML, over a scanner that survives half-typed text. */
@NullMarked
package org.modwright.ide.xml;

import org.jspecify.annotations.NullMarked;
