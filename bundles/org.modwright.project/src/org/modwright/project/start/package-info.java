/** The files that a new mod, level or model starts from. */
@NullMarked
package org.modwright.project.start;

import org.jspecify.annotations.NullMarked;
