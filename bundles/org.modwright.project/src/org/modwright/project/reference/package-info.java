/** The schemas and reference pages that follow from the layouts and the rules. */
@NullMarked
package org.modwright.project.reference;

import org.jspecify.annotations.NullMarked;
