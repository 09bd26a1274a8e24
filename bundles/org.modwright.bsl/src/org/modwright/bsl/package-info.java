/** BSL, Oni's script language: its Xtext services, and a script as the rest of the product sees it. */
@NullMarked
package org.modwright.bsl;

import org.jspecify.annotations.NullMarked;
