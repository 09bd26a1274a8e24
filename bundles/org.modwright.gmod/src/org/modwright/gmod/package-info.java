/** Golgotha's models: what their numbers mean, and what follows from them. */
@NullMarked
package org.modwright.gmod;

import org.jspecify.annotations.NullMarked;
