/** The editor of binaries: their structure as a tree, beside their bytes. */
@NullMarked
package org.modwright.workbench.inspector;

import org.jspecify.annotations.NullMarked;
