/** glTF 2, as text and as one binary file. */
@NullMarked
package org.modwright.geometry.format.gltf;

import org.jspecify.annotations.NullMarked;
