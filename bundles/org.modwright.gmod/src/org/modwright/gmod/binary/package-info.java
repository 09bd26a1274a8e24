/** The .gmod file. Its texts and lists have no fixed size, so its codec is written by hand. */
@NullMarked
package org.modwright.gmod.binary;

import org.jspecify.annotations.NullMarked;
