/** Builds the octree and the transparency tree. */
@NullMarked
package org.modwright.level.trees;

import org.jspecify.annotations.NullMarked;
