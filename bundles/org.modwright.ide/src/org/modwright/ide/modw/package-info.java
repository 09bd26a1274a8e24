/** Editor services for .modw, over Xtext's parse tree and grammar. */
@NullMarked
package org.modwright.ide.modw;

import org.jspecify.annotations.NullMarked;
