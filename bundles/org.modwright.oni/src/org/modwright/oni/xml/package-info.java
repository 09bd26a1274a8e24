/** OniSplit's XML dialect. */
@NullMarked
package org.modwright.oni.xml;

import org.jspecify.annotations.NullMarked;
