/** The commands of the menus that work on a text or a name. */
@NullMarked
package org.modwright.workbench.commands;

import org.jspecify.annotations.NullMarked;
