/**
 * The scene that every game's geometry and every model file is turned into. Axes are right-handed with +y up, corners
 * run counter-clockwise seen from the front, and (0, 0) is the top left of a texture. Nothing is changed once it is
 * made, arrays included, so parts may be shared and cached by identity.
 */
@NullMarked
package org.modwright.geometry.scene;

import org.jspecify.annotations.NullMarked;
