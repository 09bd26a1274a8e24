/** Reading and writing files so that nothing is lost or half written. */
@NullMarked
package org.modwright.core.io;

import org.jspecify.annotations.NullMarked;
