/** The language server in this process: what it is told of the workspace, and what it reports. */
@NullMarked
package org.modwright.workbench.language;

import org.jspecify.annotations.NullMarked;
