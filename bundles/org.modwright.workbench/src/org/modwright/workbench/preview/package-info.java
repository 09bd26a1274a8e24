/** The 3D view, and the preview of a texture. */
@NullMarked
package org.modwright.workbench.preview;

import org.jspecify.annotations.NullMarked;
