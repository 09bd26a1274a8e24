/** Drawing with OpenGL. LWJGL finds its natives through its own class loader, so all its jars are nested in this bundle. */
@NullMarked
package org.modwright.gl;

import org.jspecify.annotations.NullMarked;
