/** Pages that are shown among the editors: the welcome page and the schema browser. */
@NullMarked
package org.modwright.workbench.pages;

import org.jspecify.annotations.NullMarked;
