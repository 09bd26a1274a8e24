/** Oni's meshes, bodies and animations as scenes, and scenes as those. */
@NullMarked
package org.modwright.oni.scene;

import org.jspecify.annotations.NullMarked;
