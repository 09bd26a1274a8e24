/** The application: its start and end, its window, menus and perspective, and the welcome page. */
@NullMarked
package org.modwright.workbench.app;

import org.jspecify.annotations.NullMarked;
