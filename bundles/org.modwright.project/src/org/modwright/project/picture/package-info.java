/** Assets as things to look at and point at. */
@NullMarked
package org.modwright.project.picture;

import org.jspecify.annotations.NullMarked;
