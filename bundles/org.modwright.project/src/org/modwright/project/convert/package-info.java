/** Conversions between the game's files and those of other programs: images, models and sounds. */
@NullMarked
package org.modwright.project.convert;

import org.jspecify.annotations.NullMarked;
