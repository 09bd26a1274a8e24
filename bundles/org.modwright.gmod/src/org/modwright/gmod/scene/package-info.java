/** Golgotha's models as scenes, and scenes as its models. */
@NullMarked
package org.modwright.gmod.scene;

import org.jspecify.annotations.NullMarked;
