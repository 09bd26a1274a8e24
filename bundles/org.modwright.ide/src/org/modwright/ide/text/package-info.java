/** What the server needs to know of a text, in offsets and whichever language it is in. */
@NullMarked
package org.modwright.ide.text;

import org.jspecify.annotations.NullMarked;
