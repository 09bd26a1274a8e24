/** Sounds and subtitles in the files that other programs use. */
@NullMarked
package org.modwright.oni.media;

import org.jspecify.annotations.NullMarked;
