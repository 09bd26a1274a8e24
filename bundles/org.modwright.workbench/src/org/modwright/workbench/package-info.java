/** What every part of the workbench uses: its ids, icons and ways of waiting and of reporting a failure. */
@NullMarked
package org.modwright.workbench;

import org.jspecify.annotations.NullMarked;
