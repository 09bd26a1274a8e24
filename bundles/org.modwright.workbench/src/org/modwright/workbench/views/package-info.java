/** The views beside the editors. */
@NullMarked
package org.modwright.workbench.views;

import org.jspecify.annotations.NullMarked;
