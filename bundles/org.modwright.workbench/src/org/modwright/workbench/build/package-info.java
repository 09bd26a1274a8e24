/** Projects, and the builder that keeps their outputs up to date. */
@NullMarked
package org.modwright.workbench.build;

import org.jspecify.annotations.NullMarked;
