/** Runs while the command is packaged, and is no part of it. */
@NullMarked
package org.modwright.packaging;

import org.jspecify.annotations.NullMarked;
