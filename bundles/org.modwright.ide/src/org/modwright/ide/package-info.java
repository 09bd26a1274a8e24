/** The language server: one front, in the protocol's terms, for .modw and for XML. */
@NullMarked
package org.modwright.ide;

import org.jspecify.annotations.NullMarked;
