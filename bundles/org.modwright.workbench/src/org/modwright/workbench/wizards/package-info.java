/** The ways to get a project: new, from an example, from imported files, or a folder as it is. */
@NullMarked
package org.modwright.workbench.wizards;

import org.jspecify.annotations.NullMarked;
